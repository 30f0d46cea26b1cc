import assert from 'node:assert/strict';
import { renamePatiently } from '../../../src/storage/node-files';

describe('a rename', () => {
  async function triesAfter(...codes) {
    let tries = 0;
    await renamePatiently('a', 'b', () =>
      tries++ < codes.length
        ? Promise.reject(Object.assign(new Error(), { code: codes[tries - 1] }))
        : Promise.resolve(),
    );
    return tries;
  }

  it('is tried again while Windows holds the file', async () => {
    assert.equal(await triesAfter('EPERM', 'EBUSY', 'EACCES'), 4);
  });

  it('fails at once for any other cause', async () => {
    await assert.rejects(triesAfter('ENOSPC'), { code: 'ENOSPC' });
  });
});

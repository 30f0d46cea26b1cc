import assert from 'node:assert/strict';
import { writeGameFile } from '../../src/formats/write-file';
import { openViewer } from '../support/pages/viewer-page';
import { smallWin } from '../support/replay-folder';

describe('Add to my games', () => {
  let page;
  afterEach(() => page.close());
  const button = (name) => page.locator(`vscode-button[aria-label="${name}"]`);
  async function open(record, options) {
    page = await openViewer({ name: 'a.rawvf', bytes: writeGameFile(record, 'rawvf') }, options);
    await button('Play on from here').waitFor();
  }

  it('adds a finished replay, and then says so', async () => {
    await open(smallWin(1));
    const box = await button('Add to my games').boundingBox();
    await button('Add to my games').click();
    await button('Added to my games').waitFor();
    assert.deepEqual(await button('Added to my games').boundingBox(), box);
    assert.notEqual(await button('Added to my games').getAttribute('disabled'), null);
  });

  it('is not offered for an unfinished replay', async () => {
    await open({ ...smallWin(1), events: smallWin(1).events.slice(0, 2) });
    assert.equal(await button('Add to my games').count(), 0);
  });
});

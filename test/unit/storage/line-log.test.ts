import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as v from 'valibot';
import { LineLog } from '../../../src/storage/line-log';
import { NodeFiles } from '../../../src/storage/node-files';
import { useMachine } from '../helpers';

describe('a log', () => {
  const machine = useMachine();
  const entry = (id) => ({ id, text: 'x'.repeat(6400) });
  const open = () => new LineLog(new NodeFiles(machine().root), 'log', v.object({ id: v.number() }));
  const part = (number) => `${machine().root}/log/${number}.jsonl`;
  const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
  const read = async (log) => {
    const ids = [];
    assert.ok(await log.readNew(({ id }) => ids.push(id)));
    return ids;
  };
  // Ten entries fill a part.
  beforeEach(() => open().add(range(0, 45).map(entry)));

  it('gives all the other parts, whichever are missing, and goes on after the last', async () => {
    const texts = range(0, 4).map((number) => fs.readFileSync(part(number)));
    const last = fs.readFileSync(part(4));
    for (let lost = 0; lost < 16; lost++) {
      const isLost = (number) => (lost >> number) & 1;
      texts.forEach((text, at) =>
        isLost(at) ? fs.rmSync(part(at), { force: true }) : fs.writeFileSync(part(at), text),
      );
      fs.writeFileSync(part(4), last);
      const [log, left] = [open(), range(0, 45).filter((id) => !isLost(Math.floor(id / 10)))];
      assert.deepEqual([await read(log), log.problems.length > 0], [left, lost > 0]);
      await log.add([entry(45)]);
      assert.deepEqual([await read(log), await read(open())], [[45], [...left, 45]]);
    }
  });

  it('reads past a part that does not open, and takes it in once it does', async () => {
    fs.renameSync(part(1), part('aside'));
    fs.mkdirSync(part(1));
    const log = open();
    assert.deepEqual(await read(log), [...range(0, 10), ...range(20, 45)]);
    assert.match(log.problems.join(), /1\.jsonl could not be read/);
    fs.rmdirSync(part(1));
    fs.renameSync(part('aside'), part(1));
    assert.deepEqual([await read(log), log.problems], [range(10, 20), []]);
  });

  it('tells of a damaged line, but not of a torn one that was written again', async () => {
    const log = open();
    await read(log);
    fs.appendFileSync(part(4), '{"id":45,"te');
    await log.add([entry(45)]);
    assert.deepEqual([await read(log), log.problems], [[45], []]);
    fs.appendFileSync(part(4), '{"id":4?}\n');
    await read(log);
    assert.match(log.problems.join(), /4\.jsonl has a damaged line/);
  });
});

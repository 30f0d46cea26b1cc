import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Playback } from '../../../src/engine/playback';
import { ArchiveSplitter } from '../../../src/formats/native/archive';
import { readReplay, writeReplay } from '../../../src/formats/native/record-text';
import { writeGameFile } from '../../../src/formats/write-file';
import { resultOf } from '../../../src/statistics/result';
import { rowsOf, throwsProblem } from '../helpers';

const CHALLENGE = fs.readFileSync('test/fixtures/record-v3.minesweeper', 'utf8');
const CLEARED = fs.readFileSync('test/fixtures/record-v3-cleared.minesweeper', 'utf8');

describe('a record of version 3', () => {
  it('holds a rival, and the click that flags round a number', () => {
    const record = readReplay(CHALLENGE);
    assert.deepEqual(record.rival, { name: '小明 <b>', ms: 2500, pace: [0, 2500] });
    assert.deepEqual(rowsOf(Playback.of(record).game), ['01F10']);
    assert.equal(writeReplay(record), CHALLENGE);
  });

  it('plays back with its sweeps, which RAWVF cannot hold', () => {
    const record = readReplay(CLEARED);
    assert.deepEqual(rowsOf(Playback.of(record, 3).game), ['01F11F.']);
    const { won, assisted, clearsObvious } = resultOf(record);
    assert.deepEqual([won, assisted, clearsObvious], [true, false, true]);
    assert.equal(writeReplay(record), CLEARED);
    throwsProblem(() => writeGameFile(record, 'rawvf'), /obvious was cleared/);
  });

  it('passes through an archive whole', () => {
    const splitter = new ArchiveSplitter();
    const replays = [...splitter.add(`Minesweeper archive 2\ngames: 2\n${CHALLENGE}${CLEARED}`), ...splitter.finish()];
    assert.deepEqual(
      replays.map((text) => writeReplay(readReplay(text))),
      [CHALLENGE, CLEARED],
    );
  });

  it('keeps a rival’s name on one line', () => {
    const record = readReplay(CHALLENGE);
    const text = writeReplay({ ...record, rival: { ...record.rival, name: 'A\nobvious: cleared' } });
    assert.deepEqual(readReplay(text), { ...record, rival: { ...record.rival, name: 'A obvious: cleared' } });
  });

  it('refuses a rival or a rule that is damaged', () => {
    for (const pace of ['2 1', '0 2.501', '1 '.repeat(65)])
      throwsProblem(() => readReplay(CHALLENGE.replace('0.000 2.500', pace)), /A pace has 1 to 64 times/);
    for (const pace of ['', '-1', '0.0001', 'soon'])
      throwsProblem(() => readReplay(CHALLENGE.replace('0.000 2.500', pace)), /not a time in seconds/);
    throwsProblem(() => readReplay(CHALLENGE.replace(/rival-time.*\n/, '')), /“rival-time:” is missing/);
    throwsProblem(() => readReplay(CLEARED.replace('obvious: cleared', 'obvious: no')), /must be one of cleared/);
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { Problem, wordProblem } from '../../../src/engine/problem';
import { Random } from '../../../src/engine/random';
import { splitArchive } from '../../../src/formats/native/archive';
import { readReplay } from '../../../src/formats/native/record-text';
import { decodeText } from '../../../src/formats/text/encoding';
import { exportResults, importResults } from '../../../src/jobs/transfer';
import { SAVINGS } from '../formats/samples';
import { throwsProblem, useMachine } from '../helpers';

// Written by the first release: a win, a loss and a game given up. Every later release must read it.
const ARCHIVE = fs.readFileSync('test/fixtures/games-v1.minesweeper-archive', 'utf8');
const goOn = () => true;
const gamesOf = (text) => ({ ...splitArchive(text), replays: splitArchive(text).replays.map(readReplay) });

describe('export and import', () => {
  const machine = useMachine();
  const open = () => machine().startHost().services;
  const importText = (services, text, progress = goOn) => importResults(services, Buffer.from(text), progress);

  it('imports version 1 once, exports it again, and clears it for every window', async () => {
    const [here, there] = [open(), open()];
    const [results, other] = [here.results, there.results];
    assert.deepEqual(await importText(here, ARCHIVE), { added: 3, present: 0, unreadable: 0 });
    assert.deepEqual(await importText(there, ARCHIVE), { added: 0, present: 3, unreadable: 0 });
    const outcomes = (await other.all()).map(({ id, won, ms }) => `${id} ${won} ${ms}`);
    assert.deepEqual(outcomes, ['won true 2500', 'lost false 1000', 'resigned false 1000']);
    assert.equal(await exportResults(other, goOn), ARCHIVE);
    await results.clear();
    assert.deepEqual([await results.all(), await other.all(), machine().list('replays')], [[], [], []]);
    assert.equal((await importText(there, ARCHIVE)).added, 3);
  });

  const damages = [
    ['a damaged move', ARCHIVE.replace('1.000 open 1 3', '1.000 open 9 3'), /Game 2 .*Row 9/],
    ['a damaged first line', ARCHIVE.replace('replay 1\nid: lost', 'rep\nid: lost'), /hold 3 games, but holds 2/],
    ['an unfinished game', ARCHIVE.replace('1.000 resign\n', ''), /Game 3 .*not finished/],
    ['a cut in a game', ARCHIVE.slice(0, -4), /Game 3 .*cut short/],
    ['a cut between games', ARCHIVE.slice(0, ARCHIVE.lastIndexOf('Minesweeper')), /hold 3 games, but holds 2/],
  ];
  for (const [damage, text, pattern] of damages) {
    it(`keeps the other games after ${damage}`, async () => {
      const { firstProblem, ...counts } = await importText(open(), text);
      assert.deepEqual(counts, { added: 2, present: 0, unreadable: 1 });
      assert.match(wordProblem(firstProblem), pattern);
    });
  }

  it('stops when told to', async () => {
    const services = open();
    assert.equal((await importText(services, ARCHIVE, (fraction) => fraction === 0)).added, 1);
    assert.equal(await exportResults(services.results, () => false), undefined);
  });

  it('reads an archive as people save it', () => {
    for (const [way, save] of Object.entries(SAVINGS)) {
      assert.deepEqual(gamesOf(decodeText(Buffer.from(save(ARCHIVE)))), gamesOf(ARCHIVE), way);
    }
  });

  it('refuses other files and unknown versions', () => {
    throwsProblem(() => splitArchive('Hello'), /no archive/);
    throwsProblem(() => splitArchive(ARCHIVE.replace('archive 1', 'archive 2')), /version 2/);
  });

  it('accounts for every game of a mutated archive', async () => {
    const random = new Random(1);
    const services = { ...open(), results: { adopt: () => Promise.resolve(true) } };
    for (let round = 0; round < 500; round++) {
      const bytes = Buffer.from(ARCHIVE);
      bytes[random.below(bytes.length)] = random.below(256);
      const imported = await importResults(services, bytes, goOn).catch((error) => error);
      if (!(imported instanceof Problem)) assert.ok(imported.added >= 2 && imported.added + imported.unreadable >= 3);
    }
  });
});

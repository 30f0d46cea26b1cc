import assert from 'node:assert/strict';
import fs from 'node:fs';
import { MOST_IMPORTED_BYTES } from '../../../src/formats/limits';
import { writeRawvf } from '../../../src/formats/community/replays/rawvf-writer';
import { writeArchiveHead } from '../../../src/formats/native/archive';
import { writeReplay } from '../../../src/formats/native/record-text';
import { importReplays } from '../../../src/jobs/replays/import';
import { importResults } from '../../../src/jobs/transfer';
import { isImported } from '../../../src/statistics/imported';
import { importSummary, problemLines } from '../../../src/wording/import';
import { smallWin } from '../../support/replay-folder';
import { useMachine } from '../helpers';

const MODIFIED = Date.UTC(2020, 1, 2);
const rawvf = (number, player) => writeRawvf({ ...smallWin(number), player });
const isFolder = (node) => typeof node === 'object' && !(node instanceof Uint8Array) && !node.size;

/** A folder is an object, and a file is its text or bytes, or only a size. A name that begins with @ is a link. */
const TREE = {
  list: (folder) =>
    Promise.resolve(
      Object.keys(folder).map((name) => [
        name,
        name[0] === '@' ? 'linked-folder' : isFolder(folder[name]) ? 'folder' : 'file',
      ]),
    ),
  inside: (folder, name) => folder[name],
  stat: (file) => Promise.resolve({ size: file.size ?? file.length, modified: MODIFIED }),
  read: (file) => Promise.resolve(Buffer.from(file)),
};

describe('import of replays', () => {
  const machine = useMachine();
  let services;
  beforeEach(() => void (services = machine().startHost().services));
  const all = async () => (await services.results.read()).all;
  const take = (folder, more) =>
    importReplays(services, {
      tree: TREE,
      chosen: [{ place: folder, name: 'games', kind: 'folder' }],
      progress: () => true,
      choosePlayers: assert.fail,
      ...more,
    });
  const takeArchive = (record) => {
    const bytes = Buffer.from(`${writeArchiveHead(1)}\n${writeReplay(record)}`);
    return importResults(services, { size: bytes.length, pieces: [bytes] }, () => true);
  };

  it('takes each game once, whatever its name, folder or format', async () => {
    const folder = {
      'a.rawvf': rawvf(1),
      inner: { 'COPY.RAWVF.txt': rawvf(1), 'b.minesweeper': writeReplay(smallWin(2)), 'b.rawvf': rawvf(2) },
    };
    assert.equal(importSummary(await take(folder)), 'Games added: 2. Already here: 2.');
    services = machine().startHost().services;
    assert.equal(importSummary(await take(folder)), 'No game was added. Already here: 4.');
    assert.deepEqual(
      (await all()).filter(isImported).map(({ date }) => date),
      [MODIFIED],
    );
  });

  it('knows a game that came in an archive, and the other way round', async () => {
    await takeArchive(smallWin(1));
    const { added, present } = await take({ 'a.rawvf': rawvf(1), 'b.rawvf': rawvf(2) });
    assert.deepEqual([added, present, (await takeArchive(smallWin(2))).present], [1, 1, 1]);
  });

  it('keeps two games of our own apart, even on one board in one time', async () => {
    const again = writeReplay({ ...smallWin(1), id: 'again' });
    const folder = { 'c.rawvf': rawvf(2), 'a.minesweeper': writeReplay(smallWin(1)), 'b.minesweeper': again };
    assert.equal((await take(folder)).added, 3);
  });

  it('reads the binary formats, and gives the same results without the index', async () => {
    const names = fs.readdirSync('test/fixtures/inputs').filter((name) => /\.[me]vf$/.test(name));
    const folder = Object.fromEntries(names.map((name) => [name, fs.readFileSync(`test/fixtures/inputs/${name}`)]));
    const report = await take(folder, { choosePlayers: (players) => Promise.resolve(players) });
    const before = await all();
    assert.deepEqual([report.problems, before.length > 0, before.every(isImported)], [[], true, true]);
    fs.rmSync(`${machine().root}/index-3`, { recursive: true });
    services = machine().startHost().services;
    assert.deepEqual(new Set(await all()), new Set(before));
  });

  it('counts what it passes over, and names what it cannot read', async () => {
    const unfinished = writeReplay({ ...smallWin(2), events: smallWin(2).events.slice(0, 2) });
    const folder = {
      'huge.avf': { size: MOST_IMPORTED_BYTES + 1 },
      'cut.minesweeper': writeReplay(smallWin(3)).slice(0, -4),
      'a.rawvf': rawvf(1),
      'b.minesweeper': unfinished,
      'c.mbf': 'x',
      '._a.rawvf': 'x',
    };
    folder['@loop'] = folder;
    const report = await take(folder);
    assert.equal(
      importSummary(report),
      'Games added: 1. Unfinished replays: 1. Files that are not replays: 2. Links to folders, not followed: 1. Unreadable: 2.',
    );
    assert.deepEqual(problemLines(report), [
      'games/huge.avf: The file is larger than the limit of 16 MB.',
      'games/cut.minesweeper: The file is cut short: its last line should be “end”.',
    ]);
  });

  it('ends in a loop that does not show as a link, and lists only the first problems', async () => {
    const folder = Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`${i}.avf`, '']));
    const report = await take(Object.assign(folder, { loop: folder }));
    assert.deepEqual([report.unreadable, problemLines(report).at(-1)], [331, 'Not listed: 131.']);
  });

  it('asks whose games to take only if several players are named', async () => {
    const folder = { 'a.rawvf': rawvf(1, 'Ann Lee'), 'b.rawvf': rawvf(2, 'ann  LEE'), 'c.rawvf': rawvf(3) };
    const mixed = { ...folder, 'd.rawvf': rawvf(4, 'Bo') };
    assert.equal((await take(mixed, { choosePlayers: () => Promise.resolve(undefined) })).isStopped, true);
    let offered;
    const { added, ofOthers } = await take(mixed, {
      choosePlayers: (all) => Promise.resolve((offered = all).slice(0, 1)),
    });
    assert.deepEqual(
      [offered.map(({ name, games }) => name + games), added, ofOthers],
      [['Ann Lee2', '1', 'Bo1'], 2, 2],
    );
    assert.equal((await take(folder)).added, 1);
  });

  it('keeps what it stored before a stop, and takes the rest next time', async () => {
    const folder = Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`${i}.rawvf`, rawvf(i)]));
    const { added, isStopped } = await take(folder, { progress: (fraction) => fraction < 0.5 });
    assert.deepEqual([isStopped, added > 0 && added < 100, (await all()).length], [true, true, added]);
    assert.equal((await take(folder)).added, 100 - added);
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Problem, wordProblem } from '../../../src/engine/problem';
import { Random } from '../../../src/engine/random';
import { ArchiveSplitter } from '../../../src/formats/native/archive';
import { readReplay } from '../../../src/formats/native/record-text';
import { decodeText } from '../../../src/formats/text/encoding';
import { exportResults, importResults } from '../../../src/jobs/transfer';
import { SAVINGS } from '../formats/samples';
import { throwsProblem, useMachine } from '../helpers';

// Written by the first release: a win, a loss and a game given up. Every later release must read it.
const ARCHIVE = fs.readFileSync('test/fixtures/games-v1.minesweeper-archive', 'utf8');
const REWRITTEN = ARCHIVE.replace('archive 1', 'archive 2').replaceAll('replay 1', 'replay 3');
const goOn = () => true;

function split(text, pieceLength = text.length) {
  const splitter = new ArchiveSplitter();
  const replays = [];
  for (let at = 0; at < text.length; at += pieceLength) replays.push(...splitter.add(text.slice(at, at + pieceLength)));
  return [...replays, ...splitter.finish()];
}

const gamesOf = (text, pieceLength) => split(text, pieceLength).map((replay) => readReplay(replay));

function importText(services, text, progress = goOn, pieceLength = 200) {
  const bytes = Buffer.from(text);
  const pieces = Array.from({ length: Math.ceil(bytes.length / pieceLength) }, (_, i) =>
    bytes.subarray(i * pieceLength, (i + 1) * pieceLength),
  );
  return importResults(services, { size: bytes.length, pieces }, progress);
}

async function exportText(services, progress = goOn) {
  let text = '';
  const write = async (pieces) => {
    for await (const piece of pieces) text += piece;
  };
  const exported = await exportResults(services, write, progress);
  return exported && { ...exported, text };
}

describe('export and import', () => {
  const machine = useMachine();
  const open = () => machine().startHost().services;
  const all = async ({ results }) => (await results.read()).all;
  const damage = (id) => fs.writeFileSync(path.join(machine().root, 'replays', `${id}.minesweeper`), 'nonsense');

  it('imports version 1 once, exports it again, and clears it for every window', async () => {
    const [here, there] = [open(), open()];
    assert.deepEqual(await importText(here, ARCHIVE), {
      added: 3,
      attempts: 0,
      repaired: 0,
      present: 0,
      unreadable: 0,
    });
    assert.deepEqual(await importText(there, ARCHIVE), {
      added: 0,
      attempts: 0,
      repaired: 0,
      present: 3,
      unreadable: 0,
    });
    const outcomes = (await all(there)).map(({ id, won, ms }) => `${id} ${won} ${ms}`);
    assert.deepEqual(outcomes, ['won true 2500', 'lost false 1000', 'resigned false 1000']);
    assert.deepEqual(await exportText(there), { exported: 3, attempts: 0, unreadable: 0, text: REWRITTEN });
    await here.results.resetHistory();
    assert.deepEqual([await all(here), await all(there), machine().list('replays')], [[], [], []]);
    assert.equal((await importText(there, ARCHIVE)).added, 3);
  });

  it('shows at once, in every window, the games that a failed import did store', async () => {
    const [host, there] = [machine().startHost(), open()];
    assert.deepEqual(await all(there), []);
    host.files.beforeWrite = (file) => file.endsWith('won.minesweeper') && Promise.reject(new Error('Full.'));
    await assert.rejects(importText(host.services, ARCHIVE, goOn, ARCHIVE.length), /Full\./);
    for (const services of [host.services, there])
      assert.deepEqual(
        (await all(services)).map(({ id }) => id),
        ['lost'],
      );
    host.files.mend();
    const { added, present } = await importText(host.services, ARCHIVE);
    assert.deepEqual([added, present, (await all(there)).length], [2, 1, 3]);
  });

  it('says what an export leaves out, and repairs that by an import', async () => {
    const services = open();
    await importText(services, ARCHIVE);
    damage('lost');
    const { exported, unreadable, firstProblem, text } = await exportText(services);
    assert.deepEqual([exported, unreadable, gamesOf(text).map(({ id }) => id)], [2, 1, ['won', 'resigned']]);
    assert.match(wordProblem(firstProblem), /lost\.minesweeper cannot be read/);
    assert.deepEqual(await importText(services, ARCHIVE), {
      added: 0,
      attempts: 0,
      repaired: 1,
      present: 2,
      unreadable: 0,
    });
    assert.equal((await exportText(services)).text, REWRITTEN);
  });

  it('keeps a stored copy of a newer version, and one of version 1 unless it is shorter', async () => {
    const fileOf = (id) => path.join(machine().root, 'replays', `${id}.minesweeper`);
    const [won, lost, resigned] = split(ARCHIVE).map((replay) => `${replay.trim()}\n`);
    const stored = { won: won.replace('replay 1', 'replay 4'), lost, resigned };
    fs.mkdirSync(path.dirname(fileOf('won')));
    for (const [id, text] of Object.entries(stored)) fs.writeFileSync(fileOf(id), text);
    const longer = ARCHIVE.replace('1.000 resign\n', '$&1.000 undo\n');
    const { kept, present, repaired, added } = await importText(open(), longer);
    assert.deepEqual([kept, present, repaired, added], [1, 1, 1, 0]);
    for (const id of ['won', 'lost']) assert.equal(fs.readFileSync(fileOf(id), 'utf8'), stored[id]);
    assert.match(fs.readFileSync(fileOf('resigned'), 'utf8'), /undo/);
  });

  it('refuses an export past the limit of its place before it checks a game', async () => {
    const services = open();
    await importText(services, ARCHIVE);
    const refused = exportResults({ ...services, workers: { result: assert.fail } }, assert.fail, goOn, 100);
    await assert.rejects(refused, /can be exported to that place/);
  });

  it('finds the same games wherever the pieces are cut', () => {
    assert.equal(gamesOf(ARCHIVE).length, 3);
    for (let length = 1; length < 100; length++) assert.deepEqual(gamesOf(ARCHIVE, length), gamesOf(ARCHIVE));
  });

  const damages = [
    ['a damaged move', ARCHIVE.replace('1.000 open 1 3', '1.000 open 9 3'), /Game 2 .*Row 9/],
    ['a damaged first line', ARCHIVE.replace('replay 1\nid: lost', 'rep\nid: lost'), /hold 3 games, but holds 2/],
    ['an unfinished game', ARCHIVE.replace('1.000 resign\n', ''), /Game 3 .*not finished/],
    ['a cut in a game', ARCHIVE.slice(0, -4), /Game 3 .*cut short/],
    ['a cut between games', ARCHIVE.slice(0, ARCHIVE.lastIndexOf('Minesweeper')), /hold 3 games, but holds 2/],
  ];
  for (const [fault, text, pattern] of damages) {
    it(`keeps the other games after ${fault}`, async () => {
      const { firstProblem, ...counts } = await importText(open(), text);
      assert.deepEqual(counts, { added: 2, attempts: 0, repaired: 0, present: 0, unreadable: 1 });
      assert.match(wordProblem(firstProblem), pattern);
    });
  }

  it('stops when told to', async () => {
    const services = open();
    const { added, isStopped } = await importText(
      services,
      ARCHIVE,
      (fraction) => fraction === 0,
      ARCHIVE.indexOf('id: lost'),
    );
    assert.deepEqual([added, isStopped], [1, true]);
    assert.equal(await exportText(services, () => false), undefined);
  });

  it('reads an archive as people save it', () => {
    for (const [way, save] of Object.entries(SAVINGS)) {
      assert.deepEqual(gamesOf(decodeText(Buffer.from(save(ARCHIVE)))), gamesOf(ARCHIVE), way);
    }
  });

  it('refuses other files and unknown versions', () => {
    throwsProblem(() => split('Hello'), /no archive/);
    throwsProblem(() => split(ARCHIVE.replace('archive 1', 'archive 3')), /version 3/);
  });

  it('accounts for every game of a mutated archive', async () => {
    const random = new Random(1);
    let checked = 0;
    const services = open();
    services.results.adopt = (games) => Promise.resolve(games.map(() => 'added'));
    for (let round = 0; round < 500; round++) {
      const bytes = Buffer.from(ARCHIVE);
      bytes[random.below(bytes.length)] = random.below(256);
      const imported = await importText(services, bytes, goOn, bytes.length).catch((error) => error);
      if (imported instanceof Problem) continue;
      assert.ok(imported.added >= 2 && imported.added + imported.unreadable >= 3);
      checked++;
    }
    assert.ok(checked > 400);
  });
});

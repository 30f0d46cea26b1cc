import assert from 'node:assert/strict';
import fs from 'node:fs';
import { wordProblem } from '../../../src/engine/problem';
import { ANALYSED_GAMES, Analyses } from '../../../src/jobs/analyses';
import { exportResults, importResults } from '../../../src/jobs/transfer';
import { baselineOf, practiceFigures } from '../../../src/training/progress';
import { dueMoves } from '../../../src/training/schedule';
import { until } from '../../support/until';
import { useMachine } from '../helpers';

const ARCHIVE = fs.readFileSync('test/fixtures/practice-v2.minesweeper-archive', 'utf8');

describe('stored practice', () => {
  const machine = useMachine();
  const start = () => machine().startHost().services;
  const imported = (text) => importResults(start(), { size: text.length, pieces: [Buffer.from(text)] }, () => true);
  const due = async (now) =>
    dueMoves({ history: await start().attempts.read(), results: [], now, utcOffset: 0 }).map(({ kind }) => kind);

  async function exported() {
    let text = '';
    const write = async (pieces) => {
      for await (const piece of pieces) text += piece;
    };
    await exportResults(start(), write, () => true);
    return text;
  }

  it('counts in both formats, is exported as one, and goes with a Reset', async () => {
    const { root } = machine();
    fs.cpSync('test/fixtures/storage-practice-v1', root, { recursive: true });
    assert.deepEqual(await due(1798900000000), ['own']);
    fs.cpSync('test/fixtures/practice-v2.jsonl', `${root}/practice-2/0.jsonl`);
    assert.deepEqual(await due(1798900000000), ['find']);
    assert.equal(await exported(), ARCHIVE);
    await start().results.resetHistory();
    assert.deepEqual((await start().attempts.read()).all, []);
    await until(() => !fs.readdirSync(root).some((name) => name.startsWith('practice')), 'the folders to go');
  });

  it('is imported once, beside format 1, whose folder is left as it was', async () => {
    fs.cpSync('test/fixtures/storage-practice-v1', machine().root, { recursive: true });
    assert.deepEqual([(await imported(ARCHIVE)).attempts, (await imported(ARCHIVE)).attempts], [4, 0]);
    assert.equal(await exported(), ARCHIVE);
    assert.deepEqual(
      ...[machine().root, 'test/fixtures/storage-practice-v1'].map((root) =>
        fs.readFileSync(`${root}/practice-1/0.jsonl`),
      ),
    );
  });

  it('is left out of an import if its version is unknown, and the games are taken', async () => {
    const { added, attempts, firstProblem } = await imported(ARCHIVE.replace('practice 2', 'practice 3'));
    assert.deepEqual([added, attempts], [1, 0]);
    assert.match(wordProblem(firstProblem), /practice version 3/);
  });

  it('is measured against the same games, however many follow', async () => {
    const host = machine().startHost();
    const { attempts } = host.services;
    const attempt = { kind: 'puzzle', pattern: '1-2-1', outcome: 'solved', ms: 1, cells: 1, rating: 3 };
    await attempts.adopt([{ ...attempt, id: 'first', date: 200 }]);
    // Each game is a millisecond faster than the one before.
    const analyse = (id) => ({ waits: { '1-2-1': [5000 - Number(id)] } });
    const workers = { result: (_, { replays }) => Promise.resolve(replays.map(analyse)) };
    for (const length of [210, 150 + ANALYSED_GAMES, 300 + ANALYSED_GAMES]) {
      const games = Array.from({ length }, (_, date) => ({ id: String(date), date }));
      const results = { read: async () => ({ categories: new Map([['', { games }]]) }), textOf: async (id) => id };
      const analyses = new Analyses(host.files, results, attempts, workers);
      await analyses.catchUp();
      await until(() => analyses.pending === 0, 'the analyses');
      const baseline = (date) => analyses.of(baselineOf(games, date));
      assert.equal(practiceFigures(await attempts.read(), analyses.of(games), baseline)[0].beforeMs, 4850.5);
    }
  });
});

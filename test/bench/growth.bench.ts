// Ten times the history may cost the host at most 15 times as much, in whatever order it was stored.
import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { Random } from '../../src/engine/random';
import { Analyses } from '../../src/jobs/analyses';
import { ResultSet } from '../../src/statistics/result-set';
import { Attempts } from '../../src/storage/attempts';
import { NodeFiles } from '../../src/storage/node-files';
import { ResultIndex } from '../../src/storage/results/result-index';
import { Results } from '../../src/storage/results/results';
import { countDue, todaysSet } from '../../src/training/curriculum';
import { Machine } from '../unit/helpers';
import { interleave, longestHold, MOST_HELD_MS, report, reportMachine, reportRatio, threadMs } from './measure';

const random = new Random(1);
const anyDate = () => 1e12 + 1000 * random.below(1e8);
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i.toString(36).padStart(16, '0'), i));
const machines = [];
const newFiles = () => new NodeFiles(machines[machines.push(new Machine()) - 1].root);

function resultWith(id, mines) {
  const measures = { ms: random.below(1e5), bv: 9, solvedBv: 9, openings: 1, islands: 1, left: 9, right: 0, chord: 0 };
  return {
    id,
    date: anyDate(),
    width: 30,
    height: 16,
    mines,
    mode: 'classic',
    assisted: false,
    won: true,
    ...measures,
  };
}

/** Loading reads only the names of the replays, so those are all that is here of them. */
async function shuffledIndex(count) {
  const [files, results] = [newFiles(), many(count, (id) => resultWith(id, 99))];
  await new ResultIndex(files).add(results);
  const [names, list] = [results.map(({ id }) => `${id}.minesweeper`), files.list.bind(files)];
  files.list = (folder) => (folder === 'replays' ? Promise.resolve(names) : list(folder));
  return async () => assert.equal((await new Results(files, assert.ifError, assert.fail).read()).all.length, count);
}

/** In categories of 500, so that every game is wanted. The worker answers at once, which leaves the host's share. */
function oldGames(count) {
  const set = new ResultSet(many(count, (id, i) => resultWith(id, 1 + Math.floor(i / 500))));
  const results = { read: () => Promise.resolve(set), textOf: () => Promise.resolve('') };
  const found = { waits: { satisfied: Array(40).fill(300), '1-2-1': [900, 1200] }, slowMoves: [] };
  const workers = { result: (_, { replays }) => Promise.resolve(replays.map(() => found)) };
  return async () => {
    const files = newFiles();
    const analyses = new Analyses(files, results, new Attempts(files, assert.ifError), workers);
    await analyses.catchUp();
    assert.equal(analyses.pending, count);
    while (analyses.pending > 0) await delay(20);
  };
}

/** Four attempts a card. */
async function practice(count) {
  const files = newFiles();
  const common = { kind: 'puzzle', pattern: '1-2-1', outcome: 'solved', ms: 5000, cells: 3 };
  await new Attempts(files, assert.ifError).adopt(
    many(count, (id, i) => ({ ...common, id, date: anyDate(), card: `game${i >> 2}:1`, rating: 1 + random.below(4) })),
  );
  return async () => {
    const history = await new Attempts(files, assert.ifError).read();
    const learner = { history, results: [], analysed: [], now: history.all.at(-1).date + 86_400_000, utcOffset: 0 };
    // Every card is a position from a game, and a set takes two of those.
    assert.deepEqual([history.all.length, countDue(learner), todaysSet(learner)[0].reason], [count, 2, 'due']);
  };
}

async function bench(name, prepare, count) {
  const holds = [];
  const sampler = (work) => async () => {
    globalThis.gc();
    const start = threadMs();
    holds.push(await longestHold(work));
    return threadMs() - start;
  };
  const samplers = { few: sampler(await prepare(count / 10)), many: sampler(await prepare(count)) };
  await samplers.few();
  const ms = await interleave(samplers, { rounds: 3, warmUp: 0 });
  reportRatio(`${name}, ${count} against ${count / 10}`, ms.many, ms.few, 15);
  report(`host held: ${name}`, Math.max(...holds), MOST_HELD_MS, 'ms of processor time');
}

async function main() {
  try {
    await bench('loading an index in random order', shuffledIndex, 100_000);
    await bench('the host’s share of analysing old games', oldGames, 20_000);
    await bench('loading attempts and counting the due puzzles', practice, 100_000);
  } finally {
    for (const machine of machines) await machine.remove();
  }
  reportMachine();
}

void main();

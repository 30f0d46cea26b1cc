// The odds beside the oracle's, and what the solver costs the extension host on the largest board.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { mineProbabilities } from '../../src/core';
import { COVERED } from '../../src/engine/types';
import { PageSync } from '../../src/play/page-sync';
import { nodeThreads } from '../../src/jobs/node-threads';
import { GameSlot } from '../../src/play/game-slot';
import { WorkerPool } from '../../src/jobs/pool';
import { hintFor } from '../../src/solver/hint';
import { chancesOf } from '../../src/solver/counting/probabilities';
import { NodeFiles } from '../../src/storage/node-files';
import { until } from '../support/until';
import { slotServices } from '../unit/helpers';
import { hugePosition, loadOracle } from '../unit/solver/referee';
import { interleave, report, reportMachine } from './measure';

const HUGE = { width: 1000, height: 1000, mines: 150_000 };
const MOST_HELD_MS = 50;
const THREAD_STATS = '/proc/thread-self/schedstat';

/** This thread's processor time, without its workers'. Where the system does not tell it, the clock. */
function threadMs() {
  if (!fs.existsSync(THREAD_STATS)) return performance.now();
  // Asking for the process's time makes the kernel bring the thread's figure up to date.
  process.cpuUsage();
  return parseInt(fs.readFileSync(THREAD_STATS, 'utf8')) / 1e6;
}

function cost(run) {
  const start = threadMs();
  run();
  return threadMs() - start;
}

async function againstOracle() {
  const oracle = await loadOracle();
  if (!oracle) return console.log('     The comparison with the oracle is skipped: there is no shared folder.');
  const nameOf = ({ width, height, mines }) => `${width}×${height}/${mines}`;
  for (const name of new Set(oracle.positions.map(nameOf))) {
    const group = oracle.positions.filter((position) => nameOf(position) === name);
    const least = group[0].width <= 9 ? 5 : group[0].width <= 30 ? 6 : 12;
    const mean = (solve, passes) => () =>
      cost(() => {
        for (let pass = 0; pass < passes; pass++) for (const position of group) solve(position);
      }) /
      (passes * group.length);
    const samplers = { own: mean(mineProbabilities, 10), peer: mean(oracle.mineProbabilities, 1) };
    const { own, peer } = await interleave(samplers, { rounds: 5, warmUp: 3 });
    if (peer / own < least) process.exitCode = 1;
    const figures = `${(peer / own).toFixed(1)}× (at least ${least}; ${own.toFixed(4)} ms against ${peer.toFixed(3)} ms)`;
    console.log(`${peer / own < least ? 'MISS' : 'ok  '} odds on ${name}, speed over the oracle: ${figures}`);
  }
}

async function onHugeBoard() {
  const huge = hugePosition();
  const samplers = {
    hint: () => cost(() => hintFor(huge, { near: 500_500 })),
    odds: () => cost(() => chancesOf(huge)),
  };
  const { hint, odds } = await interleave(samplers, { rounds: 3, warmUp: 1 });
  console.log(`     1000×1000, half cleared: a hint takes ${hint.toFixed(0)} ms, the odds ${odds.toFixed(0)} ms`);
}

/** The most processor time between two turns of a timer, from the start of `work` to its end. */
async function longestHold(work) {
  let [last, longest] = [threadMs(), 0];
  const look = () => {
    const now = threadMs();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  const timer = setInterval(look, 1);
  await work().finally(() => clearInterval(timer));
  look();
  return longest;
}

async function holdOfHost(mode, root) {
  const presence = { id: mode, isRunning: () => Promise.resolve(true) };
  const workers = new WorkerPool(nodeThreads(path.resolve(process.env.MINESWEEPER_EXTENSION_DIR, 'dist/worker.js')));
  const basics = { files: new NodeFiles(root), presence, report: console.error, now: () => performance.now() };
  const table = await GameSlot.restore('panel', slotServices({ ...basics, settings: {}, workers }));
  table.setWatched(true);
  new PageSync(table, (message) => void structuredClone(message)).start();
  table.newGame(HUGE, mode);
  const { session, assistant } = table;
  const { coach, autoplayer } = assistant;
  const openMine = () =>
    table.reveal(
      session.playback.layout.findIndex((mine, cell) => mine && session.game.faces[cell] === COVERED),
      false,
    );
  const watchSolver = async () => {
    autoplayer.toggle();
    await sleep(3000);
    assistant.stop();
  };
  // Fair play may save a move.
  const lose = async () => {
    while (!session.game.isOver) {
      openMine();
      await until(() => !assistant.dealer.isWaiting, 'the move');
    }
  };
  const hasFailed = () => assistant.advice.remark?.kind === 'trouble';
  const phase = async (name, start, isDone) => {
    const held = await longestHold(async () => {
      await start();
      await until(() => isDone() || hasFailed(), name, 120_000);
      if (hasFailed()) throw new Error(JSON.stringify(assistant.advice.remark));
      await table.settled();
    });
    report(`host held, ${mode} game ${name}`, held, MOST_HELD_MS, 'ms of processor time');
  };
  try {
    await phase(
      'dealt',
      () => table.reveal(500_500, false),
      () => session.inProgress,
    );
    await phase(
      'hinted',
      () => coach.hint(),
      () => coach.remark,
    );
    await phase(
      'shown with odds',
      () => coach.toggleOdds(),
      () => coach.odds,
    );
    await phase('auto-played', watchSolver, () => !autoplayer.running);
    await phase('lost', lose, () => coach.remark?.kind === 'verdict');
  } finally {
    assistant.stop();
    workers.dispose();
  }
}

async function main() {
  reportMachine();
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'minesweeper-'));
  try {
    // First, while this thread's code is as cold as a real host's.
    for (const mode of ['no-guess', 'fair']) await holdOfHost(mode, root);
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
  await againstOracle();
  await onHugeBoard();
}

void main();

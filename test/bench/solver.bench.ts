// The odds beside the oracle's, and what the solver costs the extension host on the largest board.
import { setTimeout as sleep } from 'node:timers/promises';
import { mineProbabilities } from '../../src/core';
import { COVERED } from '../../src/engine/types';
import { PageSync } from '../../src/play/page-sync';
import { hintFor } from '../../src/solver/hint';
import { chancesOf } from '../../src/solver/counting/probabilities';
import { until } from '../support/until';
import { Machine, play } from '../unit/helpers';
import { counter, hugePosition, loadOracle } from '../unit/solver/referee';
import { interleave, longestHold, MOST_HELD_MS, realWorkers, report, reportMachine, threadMs } from './measure';

const HUGE = { width: 1000, height: 1000, mines: 150_000 };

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
    hint: () => cost(() => hintFor(counter, huge, 500_500)),
    odds: () => cost(() => chancesOf(counter, huge)),
  };
  const { hint, odds } = await interleave(samplers, { rounds: 3, warmUp: 1 });
  console.log(`     1000×1000, half cleared: a hint takes ${hint.toFixed(0)} ms, the odds ${odds.toFixed(0)} ms`);
}

async function holdOfHost(mode, machine) {
  const host = machine.startHost({ workers: realWorkers(), folders: [`games/${mode}`] });
  const slot = await host.open();
  new PageSync(slot, (message) => void structuredClone(message)).start();
  slot.perform({ kind: 'newGame', board: HUGE, mode });
  const { live, moves, help } = slot.parts;
  const perform = (kind, cell) => () => slot.perform({ kind, cell });
  const watchSolver = async () => {
    slot.perform({ kind: 'solverRun' });
    await sleep(3000);
    slot.perform({ kind: 'stopSolver' });
  };
  // Fair play may save a move.
  const lose = async () => {
    while (!live.game.isOver) {
      play(
        slot,
        live.playback.layout.findIndex((mine, cell) => mine && live.game.faces[cell] === COVERED),
      );
      await until(() => !moves.isWaiting, 'the move');
    }
  };
  const hasFailed = () => help.advice.remark?.kind === 'trouble';
  const phase = async (name, start, isDone) => {
    const held = await longestHold(async () => {
      await start();
      await until(() => isDone() || hasFailed(), name, 120_000);
      if (hasFailed()) throw new Error(JSON.stringify(help.advice.remark));
      await host.settled();
    });
    report(`host held, ${mode} game ${name}`, held, MOST_HELD_MS, 'ms of processor time');
  };
  await phase('dealt', perform('reveal', 500_500), () => live.inProgress);
  await phase('hinted', perform('hint'), () => help.adviser.remark);
  await phase('shown with odds', perform('toggleOdds'), () => help.adviser.odds);
  await phase('auto-played', watchSolver, () => !help.autoplayer.running);
  await phase('lost', lose, () => help.adviser.remark?.kind === 'verdict');
}

async function main() {
  reportMachine();
  const machine = new Machine();
  try {
    // First, while this thread's code is as cold as a real host's.
    for (const mode of ['no-guess', 'fair']) await holdOfHost(mode, machine);
  } finally {
    await machine.remove();
  }
  await againstOracle();
  await onHugeBoard();
}

void main();

import { mineProbabilities } from '../../src/core';
import { cellsWhere, centreOf, LEVEL_NAMES, LEVELS, openAround } from '../../src/engine/grid';
import { Random } from '../../src/engine/random';
import { COVERED } from '../../src/engine/types';
import { PATTERNS } from '../../src/solver/patterns';
import { median } from '../../src/statistics/median';
import { LuckyGame } from '../../src/training/making/lucky-game';
import { ownPuzzle } from '../../src/training/making/own-position';
import { puzzleToOrder } from '../../src/training/making/pose';
import { GUESS_REASONS } from '../../src/training/task';
import { checkLossPuzzle, faultyGame } from '../support/simulated-losses';
import { counter, loadOracle } from '../unit/solver/referee';
import { cpuMs, interleave, report, reportMachine, reportRatio } from './measure';

// Puzzles: whether every avoidable loss gives one, how that grows with the board, and the variety of those made to order.

const [SEEDS, MOST_REPEATS] = [60, 6];

async function benchLosses() {
  const oracle = await loadOracle();
  if (!oracle) console.log('     the shared folder is missing, so the solver stands in for the oracle');
  for (const level of LEVEL_NAMES) {
    let [avoidable, games] = [0, 0];
    while (avoidable < 200) {
      const record = faultyGame(LEVELS[level], games++);
      if (checkLossPuzzle(record, oracle?.mineProbabilities ?? mineProbabilities)) avoidable++;
    }
    console.log(`     ${level}: all ${avoidable} avoidable losses in ${games} games gave their own position`);
  }
}

/** A click on a mine beside the numbers, in a game that is half open. */
function slipOn(side) {
  const board = { width: side, height: side, mines: Math.round(0.16 * side * side) };
  const random = new Random(1);
  const game = LuckyGame.begun(counter, board, random);
  const { visible, layout } = game;
  game.open(cellsWhere(layout, (mine, cell) => !mine && cell < centreOf(board)));
  const cell = layout.findLastIndex(
    (mine, at) => mine && visible.faces[at] === COVERED && openAround(visible, at).length > 0,
  );
  return { visible, layout, cell, targets: [cell] };
}

async function benchGrowth() {
  const [small, large] = [316, 1000].map(slipOn);
  const time = (move) => () => cpuMs(() => ownPuzzle(counter, move, { rotation: 3, withFlags: true }).lit);
  const ms = await interleave({ small: time(small), large: time(large) }, { rounds: 3, warmUp: 1 });
  reportRatio('the puzzle of a loss on 1000×1000 / on 316×316', ms.large, ms.small, 20);
}

function benchVariety() {
  const orders = [
    ...PATTERNS.map((pattern) => ({ kind: 'pattern', pattern, reason: 'chosen' })),
    { kind: 'find' },
    ...GUESS_REASONS.map((teaches) => ({ kind: 'guess', teaches })),
  ];
  for (const order of orders) {
    const seen = new Set();
    const ms = Array.from({ length: SEEDS }, (_, seed) =>
      cpuMs(() => {
        const { width, faces } = puzzleToOrder(counter, order, true, new Random(seed)).visible;
        seen.add(`${width} ${faces.join()}`);
      }),
    );
    const times = `median ${median(ms).toFixed(0)} ms, most ${Math.max(...ms).toFixed(0)} ms`;
    const name = order.pattern ?? order.teaches ?? order.kind;
    report(`${name}: repeats in ${SEEDS} seeds`, SEEDS - seen.size, MOST_REPEATS, times);
  }
}

async function main() {
  await benchLosses();
  await benchGrowth();
  benchVariety();
  reportMachine();
}

void main();

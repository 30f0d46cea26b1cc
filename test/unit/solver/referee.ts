// Slow, plain answers to hold the solver against, and positions to ask about.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Game } from '../../../src/engine/game';
import { centreOf, coveredAround, neighboursOf } from '../../../src/engine/grid';
import { numbersOf, randomLayout } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { COVERED } from '../../../src/engine/types';
import { Counter } from '../../../src/solver/counting/counter';
import { chancesOf, safeCells } from '../../../src/solver/counting/probabilities';
import { readPosition } from '../../../src/solver/visible';
import { inShared } from '../../support/environment';

/** It remembers nothing but its working arrays, so the tests can share one. */
export const counter = new Counter();

/** The oracle and its positions. Undefined without the shared folder. */
export async function loadOracle() {
  const [code, data] = ['reference/oracle.mjs', 'data/positions.jsonl'].map(inShared);
  if (!fs.existsSync(code) || !fs.existsSync(data)) return undefined;
  const { mineProbabilities } = await import(pathToFileURL(code).href);
  const lines = fs.readFileSync(data, 'utf8').trim().split('\n');
  return { mineProbabilities, positions: lines.map((line) => JSON.parse(line)) };
}

/** The referee for kinds of logic and for grades. Undefined without the shared folder. */
export async function loadGrader() {
  const code = inShared('reference/grade.mjs');
  return fs.existsSync(code) ? import(pathToFileURL(code).href) : undefined;
}

export function position(mines, ...rows) {
  return { width: rows[0].length, height: rows.length, mines, rows };
}

export function seen(mines, ...rows) {
  return visibleOf(position(mines, ...rows));
}

export function visibleOf(plain) {
  const visible = readPosition(plain);
  return { ...visible, faces: visible.faces.slice() };
}

export function coveredCells({ faces }) {
  return [...faces.keys()].filter((cell) => faces[cell] >= COVERED);
}

/** Every set of mines that fits, found by trying them all. */
export function allLayouts(visible) {
  const { faces, mines } = visible;
  const covered = coveredCells(visible);
  const clues = [...faces.keys()].filter((cell) => faces[cell] < COVERED);
  const arounds = clues.map((clue) => neighboursOf(visible, clue));
  const found = [];
  const extend = (mined, from) => {
    if (mined.length < mines) for (let i = from; i < covered.length; i++) extend([...mined, covered[i]], i + 1);
    else if (clues.every((clue, i) => arounds[i].filter((cell) => mined.includes(cell)).length === faces[clue]))
      found.push(mined);
  };
  extend([], 0);
  return found;
}

/** Whether these numbers alone, with the total if `counts`, and the `given` cells force the cell to hold `mine` (0 or 1). */
export function forces(visible, clues, counts, cell, mine, given = new Map()) {
  const arounds = clues.map((clue) => coveredAround(visible, clue));
  const cells = [...new Set([cell, ...given.keys(), ...arounds.flat()])];
  const elsewhere = coveredCells(visible).length - cells.length;
  const values = new Map();
  const canMeet = (around, i) => {
    const need = visible.faces[clues[i]] - around.filter((each) => values.get(each) === 1).length;
    return need >= 0 && need <= around.filter((each) => !values.has(each)).length;
  };
  const fits = (at, left) => {
    if (!arounds.every(canMeet)) return false;
    if (at === cells.length) return !counts || (left >= 0 && left <= elsewhere);
    const found = (at === 0 ? [1 - mine] : [0, 1]).some((value) => {
      if (given.get(cells[at]) === 1 - value) return false;
      values.set(cells[at], value);
      return fits(at + 1, left - value);
    });
    values.delete(cells[at]);
    return found;
  };
  return !fits(0, visible.mines);
}

/** A random layout, with the safe cells open that `opens` picks. */
export function scattered(board, seed, opens) {
  const random = new Random(seed);
  const layout = randomLayout(board, random, 0, 'any');
  const faces = numbersOf(board, layout).map((number, cell) =>
    !layout[cell] && opens(cell % board.width, Math.floor(cell / board.width), random) ? number : COVERED,
  );
  return { ...board, faces, layout };
}

/** Boards of up to 5×4, of every density, opened to every degree. */
export function smallPositions(count) {
  const dice = new Random(1);
  return Array.from({ length: count }, (_, seed) => {
    const [width, height, share] = [2 + dice.below(4), 1 + dice.below(4), 0.15 + 0.6 * dice.fraction()];
    const board = { width, height, mines: dice.below(Math.min(width * height, 9)) };
    return scattered(board, seed, (x, y, random) => random.fraction() < share);
  }).filter((visible) => coveredCells(visible).length > visible.mines);
}

/** The positions of a game in which every safe cell is opened, and every guess is lucky. */
export function* playedPositions(board, seed) {
  const random = new Random(seed);
  const game = new Game(board);
  const layout = randomLayout(board, random, centreOf(board), 'opening');
  game.deal(layout);
  game.play({ kind: 'open', cell: centreOf(board) });
  while (!game.isOver) {
    const visible = { ...board, faces: game.faces.slice(), layout };
    yield visible;
    const safe = safeCells(chancesOf(counter, visible));
    const lucky = coveredCells(visible).filter((cell) => !layout[cell]);
    for (const cell of safe.length > 0 ? safe : [lucky[random.below(lucky.length)]]) game.play({ kind: 'open', cell });
  }
}

/** The largest board, cleared within a circle. */
export function hugePosition() {
  return scattered({ width: 1000, height: 1000, mines: 150_000 }, 1, (x, y) => Math.hypot(x - 500, y - 500) < 400);
}

/** A lattice of numbers, each tied to eight others: far too many states to count. */
export function tangledPosition() {
  return scattered({ width: 61, height: 61, mines: 1500 }, 1, (x, y) => x % 2 === 1 && y % 2 === 1);
}

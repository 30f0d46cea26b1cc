import { nextMoves } from '../../../src/core';
import { neighboursOf } from '../../../src/engine/grid';
import { numbersOf, randomLayout } from '../../../src/engine/layout';
import type { Choices } from './choices';

export interface PlayedPosition {
  /** After a loss, `*` is a mine and `!` the one that was hit. */
  rows: string[];
  layout: Uint8Array;
  /** The safe cells that were clicked, in order. */
  clicks: number[];
}

/** A game that the auto-player has played part of. */
export function playedPosition(choices: Choices, [width, height, mines]: number[]): PlayedPosition {
  const board = { width, height, mines };
  const start = choices.below(width * height);
  const layout = randomLayout(board, choices, start, 'opening');
  const numbers = numbersOf(board, layout);
  const signs = Array(width * height).fill('.');
  const rows = () => signs.join('').match(new RegExp(`.{${width}}`, 'g'));
  const isOpen = (cell) => /\d/.test(signs[cell]);

  let opened = 0;
  const open = (cell) => {
    if (isOpen(cell)) return;
    signs[cell] = String(numbers[cell]);
    opened++;
    if (numbers[cell] === 0) neighboursOf(board, cell).forEach(open);
  };
  const clicks: number[] = [];
  const click = (cell) => {
    if (!isOpen(cell)) clicks.push(cell);
    open(cell);
  };
  click(start);
  const wanted = choices.between(0.15, 0.92) * (width * height - mines);
  let hit: number | undefined;
  while (opened < wanted && hit === undefined) {
    for (const cell of nextMoves({ ...board, rows: rows() })) {
      if (layout[cell]) hit = cell;
      else if (opened < wanted) click(cell);
    }
  }
  const isTooEarly = hit !== undefined && opened < wanted / 2;
  if (isTooEarly || opened === width * height - mines) return playedPosition(choices, [width, height, mines]);

  const flagShare = choices.pick([0, 0.6, 0.9, 1, 1]);
  const cells = [...signs.keys()];
  for (const cell of cells.filter(isOpen)) {
    const covered = neighboursOf(board, cell).filter((each) => !isOpen(each));
    if (covered.length === numbers[cell] && choices.chance(flagShare)) covered.forEach((each) => (signs[each] = 'F'));
  }

  if (choices.chance(0.15)) {
    const unflagged = cells.filter((cell) => layout[cell] && signs[cell] === '.');
    hit ??= unflagged.find((cell) => neighboursOf(board, cell).some(isOpen));
    if (hit !== undefined) unflagged.forEach((cell) => (signs[cell] = cell === hit ? '!' : '*'));
  }
  return { rows: rows(), layout, clicks };
}

import { cellAt, checkBoard } from '../../engine/grid';
import { excerpt, Problem } from '../../engine/problem';
import type { Board, Size } from '../../engine/types';
import { narrow } from './lines';

/** Reads "row column", counted from 1, as people type it: `3 4`, `3,4`, `(3, 4)`, or in full-width characters. */
export function parseCell(size: Size, text: string): number {
  const match = /^\(? ?(-?\d{1,9})(?: ?[,;:、] ?| )(-?\d{1,9}) ?\)?$/.exec(tidy(text));
  if (!match) throw new Problem('“{0}” is not a cell. Type the row, then the column, such as 3 4.', excerpt(text));
  return cellAt(size, Number(match[1]), Number(match[2]));
}

/** The numbers of `30x16x99`, `30 × 16 / 99` or `30 16 99`, not yet checked. */
export function matchBoard(text: string): Board | undefined {
  const match = /^(\d{1,9})(?: ?[x×*,] ?| )(\d{1,9})(?: ?[x×*,/:] ?| )(\d{1,9})$/i.exec(tidy(text));
  return match ? { width: Number(match[1]), height: Number(match[2]), mines: Number(match[3]) } : undefined;
}

export function parseBoard(text: string): Board {
  const board = matchBoard(text);
  if (!board) {
    throw new Problem('“{0}” is not a board. Give the width, height and mines, such as 30x16x99.', excerpt(text));
  }
  return checkBoard(board);
}

export function writeBoard({ width, height, mines }: Board): string {
  return `${width}x${height}x${mines}`;
}

/** Seconds with a decimal point or comma, in milliseconds. */
export function parseSeconds(text: string): number {
  return Math.round(Number(text.replace(',', '.')) * 1000);
}

/** One of a few words, in any letter case. */
export function parseChoice<T extends string>(name: string, choices: readonly T[], text: string): T {
  const choice = choices.find((each) => each === text.toLowerCase());
  if (!choice) throw new Problem('“{0}” must be one of {1}, not “{2}”.', name, choices.join(', '), excerpt(text));
  return choice;
}

function tidy(text: string): string {
  return narrow(text).replace(/\s+/g, ' ').trim();
}

export function parseCount(text: string): number {
  const digits = narrow(text);
  if (!/^\d{1,9}$/.test(digits)) throw new Problem('“{0}” is not a whole number.', excerpt(text));
  return Number(digits);
}

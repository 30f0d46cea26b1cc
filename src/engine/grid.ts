import { Problem } from './problem';
import { COVERED, type Board, type Size } from './types';

export const MAX_SIDE = 1000;

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, Board>;
export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export function sameBoard(a: Board, b: Board): boolean {
  return a.width === b.width && a.height === b.height && a.mines === b.mines;
}

export function levelOf(board: Board): Level | undefined {
  return LEVEL_NAMES.find((level) => sameBoard(LEVELS[level], board));
}

export function cellCount({ width, height }: Size): number {
  return width * height;
}

export function centreOf({ width, height }: Size): number {
  return (height >> 1) * width + (width >> 1);
}

/** A board on its side shows its rows as columns. */
export function sidewaysSize({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** A cell's index in the board on its side. Turning that board gives the cell back. */
export function sidewaysCell({ width, height }: Size, cell: number): number {
  return (cell % width) * height + Math.floor(cell / width);
}

/** The row and column as players count them, from 1. */
export function placeOf({ width }: Size, cell: number): [row: number, column: number] {
  return [Math.floor(cell / width) + 1, (cell % width) + 1];
}

export function cellAt({ width, height }: Size, row: number, column: number): number {
  if (!isBetween(row, 1, height)) throw new Problem('Row {0} is not on the board: rows go from 1 to {1}.', row, height);
  if (!isBetween(column, 1, width)) {
    throw new Problem('Column {0} is not on the board: columns go from 1 to {1}.', column, width);
  }
  return (row - 1) * width + column - 1;
}

/** Writes the cell's neighbours into `out` and returns how many there are. Allocates nothing. */
export function writeNeighbours(width: number, height: number, cell: number, out: Int32Array): number {
  const x = cell % width;
  const left = x > 0;
  const right = x < width - 1;
  let count = 0;
  if (cell >= width) {
    if (left) out[count++] = cell - width - 1;
    out[count++] = cell - width;
    if (right) out[count++] = cell - width + 1;
  }
  if (left) out[count++] = cell - 1;
  if (right) out[count++] = cell + 1;
  if (cell + width < width * height) {
    if (left) out[count++] = cell + width - 1;
    out[count++] = cell + width;
    if (right) out[count++] = cell + width + 1;
  }
  return count;
}

const scratch = new Int32Array(8);

export function neighboursOf({ width, height }: Size, cell: number): number[] {
  const count = writeNeighbours(width, height, cell, scratch);
  const cells: number[] = [];
  for (let i = 0; i < count; i++) cells.push(scratch[i]);
  return cells;
}

export function openAround(visible: Size & { faces: Uint8Array }, cell: number): number[] {
  return neighboursOf(visible, cell).filter((other) => visible.faces[other] < COVERED);
}

/** Flags count as covered. */
export function coveredAround(visible: Size & { faces: Uint8Array }, cell: number): number[] {
  return neighboursOf(visible, cell).filter((other) => visible.faces[other] >= COVERED);
}

export function cellsWhere(values: ArrayLike<number>, test: (value: number, cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < values.length; cell++) if (test(values[cell], cell)) cells.push(cell);
  return cells;
}

export function offsetBetween({ width }: Size, from: number, to: number): [right: number, down: number] {
  return [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
}

export function distanceBetween(size: Size, a: number, b: number): number {
  return Math.hypot(...offsetBetween(size, a, b));
}

export function checkSize({ width, height }: Size): void {
  if (!isBetween(width, 1, MAX_SIDE)) {
    throw new Problem('The width must be a whole number from 1 to {0}, not {1}.', MAX_SIDE, String(width));
  }
  if (!isBetween(height, 1, MAX_SIDE)) {
    throw new Problem('The height must be a whole number from 1 to {0}, not {1}.', MAX_SIDE, String(height));
  }
}

/** A board can be played if it has at least one safe cell. Returns the three numbers alone. */
export function checkBoard({ width, height, mines }: Board): Board {
  checkSize({ width, height });
  const most = width * height - 1;
  if (!isBetween(mines, 0, most)) {
    throw new Problem('A {0}×{1} board holds 0 to {2} mines, not {3}.', width, height, most, String(mines));
  }
  return { width, height, mines };
}

export function checkCell(size: Size, cell: number): void {
  const last = cellCount(size) - 1;
  if (!isBetween(cell, 0, last)) {
    throw new Problem('Cell {0} is not on the board: cells go from 0 to {1}.', String(cell), last);
  }
}

export function isBetween(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

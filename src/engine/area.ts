import { offsetBetween } from './grid';
import type { Size } from './types';

/** A rectangle of a board. */
export interface Area extends Size {
  readonly left: number;
  readonly top: number;
}

/** The smallest area that holds these cells with a margin, as far as the board reaches. */
export function areaAround(board: Size, cells: readonly number[], margin: number): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const cell of cells) {
    const [x, y] = offsetBetween(board, 0, cell);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return widened(board, { left, top, width: right - left + 1, height: bottom - top + 1 }, [
    margin,
    margin,
    margin,
    margin,
  ]);
}

/** The margins are the left, top, right and bottom one. */
export function widened(board: Size, area: Area, margins: readonly number[]): Area {
  const [left, top] = [Math.max(0, area.left - margins[0]), Math.max(0, area.top - margins[1])];
  const right = Math.min(board.width, area.left + area.width + margins[2]);
  const bottom = Math.min(board.height, area.top + area.height + margins[3]);
  return { left, top, width: right - left, height: bottom - top };
}

export function cellInArea(board: Size, { left, top, width }: Area, cell: number): number {
  const [x, y] = offsetBetween(board, 0, cell);
  return (y - top) * width + x - left;
}

export function cellOnBoard(board: Size, area: Area, cell: number): number {
  const [x, y] = offsetBetween(area, 0, cell);
  return (y + area.top) * board.width + x + area.left;
}

export function isInArea(board: Size, { left, top, width, height }: Area, cell: number): boolean {
  const [x, y] = offsetBetween(board, 0, cell);
  return x >= left && x < left + width && y >= top && y < top + height;
}

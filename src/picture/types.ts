/** The vocabulary of reading a screenshot. */
import { Problem } from '../engine/problem';

/** RGBA bytes, row by row, like an ImageData's. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A rectangle of a picture, in pixels. */
export type Box = [x: number, y: number, width: number, height: number];

/** Where a board's cells lie in a picture. Only the counts are whole numbers. */
export interface Grid {
  readonly x: number;
  readonly y: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly columns: number;
  readonly rows: number;
}

export interface CellReading {
  /** A number, COVERED or FLAG for each cell. */
  readonly faces: Uint8Array;
  /** Cells with the same number here look alike. */
  readonly clusters: Uint16Array;
  /** The cells that the player should check. */
  readonly doubtful: number[];
  /** How well the reading agrees with the shapes of digits and the rules of the game, from 0 to 1. */
  readonly fit: number;
}

export interface Reading extends CellReading {
  readonly grid: Grid;
}

export function boxOf({ x, y, cellWidth, cellHeight, columns, rows }: Grid): Box {
  return [Math.round(x), Math.round(y), Math.round(columns * cellWidth), Math.round(rows * cellHeight)];
}

const MOST_MEGAPIXELS = 40;

export function checkPictureSize({ width, height }: Pick<Picture, 'width' | 'height'>): void {
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Problem('The picture is {0}×{1}, and the limit is {2} million pixels.', width, height, MOST_MEGAPIXELS);
}

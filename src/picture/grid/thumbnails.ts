import type { Plane } from './brightness';
import type { Axis, Lattice } from './lattice';

/** The inside of a cell at a few points a side. */
export interface Thumbnail {
  readonly values: Float32Array;
  /** The standard deviation of the values. */
  readonly spread: number;
}

const SIDE = 5;
/** The share of a cell that is left out on each side, where lines and gaps are. */
const MARGIN = 0.14;
const NOISE = 3;

/** Gives the thumbnail of any cell of a lattice, and makes each only once. */
export function thumbnailsOf(plane: Plane, { across, down }: Lattice): (column: number, row: number) => Thumbnail {
  const made = new Map<number, Thumbnail>();
  return (column, row) => {
    const cell = row * across.count + column;
    if (!made.has(cell)) made.set(cell, thumbnailOf(plane, samplesOf(across, column), samplesOf(down, row)));
    return made.get(cell)!;
  };
}

/** Three pixels for each point of a thumbnail. */
function samplesOf({ origin, pitch, size }: Axis, cell: number): number[] {
  const samples: number[] = [];
  for (let n = 0; n < 3 * SIDE; n++) {
    const at = origin + pitch * (cell + MARGIN + ((1 - 2 * MARGIN) * (n + 0.5)) / (3 * SIDE));
    samples.push(Math.min(size - 1, Math.max(0, Math.floor(at))));
  }
  return samples;
}

function thumbnailOf(plane: Plane, xs: number[], ys: number[]): Thumbnail {
  const values = new Float32Array(SIDE * SIDE);
  for (let y = 0; y < ys.length; y++) {
    for (let x = 0; x < xs.length; x++) {
      values[Math.floor(y / 3) * SIDE + Math.floor(x / 3)] += plane.values[ys[y] * plane.width + xs[x]] / 9;
    }
  }
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
  return { values, spread: Math.sqrt(variance) };
}

export function isPlain({ spread }: Thumbnail): boolean {
  return spread <= NOISE;
}

export function hasInk({ spread }: Thumbnail): boolean {
  return spread > 20;
}

/** Sharp contents may differ more, since a fractional pitch shifts them against the pixels. */
export function areAlike(a: Thumbnail, b: Thumbnail): boolean {
  let allowed = (NOISE + 0.45 * Math.min(a.spread, b.spread)) ** 2 * a.values.length;
  for (let n = 0; n < a.values.length && allowed >= 0; n++) allowed -= (a.values[n] - b.values[n]) ** 2;
  return allowed >= 0;
}

/** Describes a sign by which way its edges face in each part of it, which its size and weight hardly change. */
import { SIDE } from './patch';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const ACROSS = 4;
const DOWN = 5;
const DIRECTIONS = 8;
const SHAPE_LENGTH = ACROSS * DOWN * DIRECTIONS;

export function boundsOf(samples: number[]): Bounds {
  let [left, top, right, bottom] = [SIDE, SIDE, 0, 0];
  for (const at of samples) {
    const x = at % SIDE;
    const y = (at - x) / SIDE;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** A vector of length 1, from the share of ink in each sample of a patch. */
export function shapeOf(coverage: Float32Array, { left, top, width, height }: Bounds): Float32Array {
  const shape = new Float32Array(SHAPE_LENGTH);
  // A bare 1 is not stretched to a block.
  const span = Math.max(width, 0.5 * height);
  const middle = left + (width - 1) / 2;
  const stretch = Math.sqrt(span / height / 0.7);
  for (let y = Math.max(1, top - 1); y <= Math.min(SIDE - 2, top + height); y++) {
    const v = Math.max(0, Math.min(DOWN - 1.001, ((y - top + 0.5) / height) * DOWN - 0.5));
    const row = Math.floor(v);
    for (let x = Math.max(1, left - 1); x <= Math.min(SIDE - 2, left + width); x++) {
      const at = y * SIDE + x;
      const falling = coverage[at + SIDE + 1] - coverage[at - SIDE - 1];
      const rising = coverage[at - SIDE + 1] - coverage[at + SIDE - 1];
      const dx = (2 * (coverage[at + 1] - coverage[at - 1]) + falling + rising) * stretch;
      const dy = 2 * (coverage[at + SIDE] - coverage[at - SIDE]) + falling - rising;
      if (dx === 0 && dy === 0) continue;
      // The slope is split between the nearest axis and the nearest diagonal.
      const straight = Math.abs(Math.abs(dx) - Math.abs(dy));
      const slanted = Math.min(Math.abs(dx), Math.abs(dy)) * Math.SQRT2;
      const axis = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 0 : 1) : dy > 0 ? 2 : 3;
      const diagonal = 4 + (dx > 0 ? 0 : 1) + (dy > 0 ? 0 : 2);
      const u = Math.max(0, Math.min(ACROSS - 1.001, ((x - middle) / span + 0.5) * ACROSS - 0.5));
      const column = Math.floor(u);
      for (let corner = 0; corner < 4; corner++) {
        const share = (corner & 1 ? u - column : 1 - u + column) * (corner & 2 ? v - row : 1 - v + row);
        const zone = ((row + (corner >> 1)) * ACROSS + column + (corner & 1)) * DIRECTIONS;
        shape[zone + axis] += share * straight;
        shape[zone + diagonal] += share * slanted;
      }
    }
  }
  for (let i = 0; i < SHAPE_LENGTH; i++) shape[i] = Math.sqrt(shape[i]);
  return normalise(shape);
}

function normalise(shape: Float32Array): Float32Array {
  const length = Math.sqrt(likeness(shape, shape)) || 1;
  for (let i = 0; i < SHAPE_LENGTH; i++) shape[i] /= length;
  return shape;
}

export function meanShape(shapes: Float32Array[]): Float32Array {
  const sum = new Float32Array(SHAPE_LENGTH);
  for (const shape of shapes) for (let i = 0; i < SHAPE_LENGTH; i++) sum[i] += shape[i];
  return normalise(sum);
}

/** 1 for equal shapes, about 0.9 for one digit in two typefaces, and under 0.8 for most unlike signs. */
export function likeness(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < SHAPE_LENGTH; i++) sum += a[i] * b[i];
  return sum;
}

import type { Box, Picture } from '../types';

/** One byte a pixel, row by row. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

/** The brightness of a part of a picture, averaged over squares of `shrink` pixels a side. */
export function brightnessOf({ width: stride, data }: Picture, [left, top, across, down]: Box, shrink: number): Plane {
  const width = Math.floor(across / shrink);
  const height = Math.floor(down / shrink);
  const values = new Uint8Array(width * height);
  const sums = new Int32Array(width);
  const scale = 1 / (256 * shrink * shrink);
  for (let y = 0; y < height; y++) {
    sums.fill(0);
    for (let line = 0; line < shrink; line++) {
      let at = ((top + y * shrink + line) * stride + left) * 4;
      for (let x = 0; x < width; x++) {
        for (let n = 0; n < shrink; n++, at += 4) sums[x] += 77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2];
      }
    }
    for (let x = 0; x < width; x++) values[y * width + x] = sums[x] * scale + 0.5;
  }
  return { width, height, values };
}

export function transposed({ width, height, values }: Plane): Plane {
  const turned = new Uint8Array(values.length);
  // Strips keep both arrays in the processor's cache.
  for (let top = 0; top < height; top += 32) {
    const bottom = Math.min(height, top + 32);
    for (let x = 0; x < width; x++) {
      for (let y = top; y < bottom; y++) turned[x * height + y] = values[y * width + x];
    }
  }
  return { width: height, height: width, values: turned };
}

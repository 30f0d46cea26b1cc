/** One cell of a picture, resampled to a fixed size, and the colours in it. */
import type { Grid, Picture } from '../types';

/** A patch has this many samples each way. */
export const SIDE = 24;
export const AREA = SIDE * SIDE;

/** Brightness, blueness and redness. Colour counts for less than brightness, since JPEG smears it. */
export type Colour = [light: number, blue: number, red: number];

/** Three numbers, a `Colour`, for each sample. */
export type Patch = Float32Array;

export function colourDistance(a: Colour, b: Colour): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function colourAt(patch: Patch, at: number): Colour {
  return [patch[at * 3], patch[at * 3 + 1], patch[at * 3 + 2]];
}

export function squaredDistanceAt(patch: Patch, at: number, colour: Colour): number {
  const light = patch[at * 3] - colour[0];
  const blue = patch[at * 3 + 1] - colour[1];
  const red = patch[at * 3 + 2] - colour[2];
  return light * light + blue * blue + red * red;
}

/** For each sample along one axis, the two pixels that it mixes and the share of the second. */
function taps(
  start: number,
  pitch: number,
  limit: number,
  stride: number,
): Record<'first' | 'second' | 'share', number[]> {
  const first: number[] = [];
  const second: number[] = [];
  const share: number[] = [];
  const step = pitch / SIDE;
  // Where a sample spans several pixels, the two lie apart, so that a thin stroke is not missed.
  const gap = Math.max(1, Math.round(step / 2));
  const clamp = (pixel: number): number => Math.max(0, Math.min(limit - 1, pixel)) * stride;
  for (let i = 0; i < SIDE; i++) {
    const at = start + (i + 0.5) * step - gap / 2;
    const pixel = Math.floor(at);
    first.push(clamp(pixel));
    second.push(clamp(pixel + gap));
    share.push(gap > 1 ? 0.5 : at - pixel);
  }
  return { first, second, share };
}

export function samplePatch({ width, height, data }: Picture, grid: Grid, cell: number, patch: Patch): void {
  const across = taps(grid.x + (cell % grid.columns) * grid.cellWidth, grid.cellWidth, width, 4);
  const down = taps(grid.y + Math.floor(cell / grid.columns) * grid.cellHeight, grid.cellHeight, height, width * 4);
  for (let y = 0, out = 0; y < SIDE; y++) {
    const upper = down.first[y];
    const lower = down.second[y];
    const v = down.share[y];
    for (let x = 0; x < SIDE; x++) {
      const u = across.share[x];
      const a = upper + across.first[x];
      const b = upper + across.second[x];
      const c = lower + across.first[x];
      const d = lower + across.second[x];
      const wd = u * v;
      const wb = u - wd;
      const wc = v - wd;
      const wa = 1 - u - wc;
      const red = data[a] * wa + data[b] * wb + data[c] * wc + data[d] * wd;
      const green = data[a + 1] * wa + data[b + 1] * wb + data[c + 1] * wc + data[d + 1] * wd;
      const blue = data[a + 2] * wa + data[b + 2] * wb + data[c + 2] * wc + data[d + 2] * wd;
      const light = 0.3 * red + 0.59 * green + 0.11 * blue;
      patch[out++] = light;
      patch[out++] = (blue - light) * 0.4;
      patch[out++] = (red - light) * 0.5;
    }
  }
}

function samplesWhere(test: (depth: number, x: number, y: number) => boolean): number[] {
  return Array.from({ length: AREA }, (_, at) => at).filter((at) => {
    const x = at % SIDE;
    const y = Math.floor(at / SIDE);
    return test(Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y), x, y);
  });
}

const CANDIDATES = samplesWhere((depth, x, y) => (depth === 3 || depth === 4) && (x + 2 * y) % 5 === 0);
/** Fewer in the middle, where a bold digit would outvote its background. */
const VOTERS = samplesWhere((depth, x, y) => depth >= 1 && (x + 3 * y) % (depth < 4 ? 2 : 5) === 0);
const SAME_COLOUR = 14 ** 2;

/** The commonest colour of those between the bevel and the sign. The board's `usual` backgrounds win a close vote. */
export function backgroundOf(patch: Patch, usual: Colour[]): Colour {
  let best = colourAt(patch, CANDIDATES[0]);
  let most = 0;
  const tried: Colour[] = [];
  for (const candidate of CANDIDATES) {
    if (tried.some((other) => squaredDistanceAt(patch, candidate, other) < 25)) continue;
    const colour = colourAt(patch, candidate);
    tried.push(colour);
    let votes = 0;
    for (let i = 0; i < VOTERS.length; i++) {
      const distance = squaredDistanceAt(patch, VOTERS[i], colour);
      if (distance < SAME_COLOUR) votes += SAME_COLOUR - distance;
    }
    if (usual.some((other) => colourDistance(colour, other) < 12)) votes *= 2;
    if (votes > most) [best, most] = [colour, votes];
    // No other colour can have as many.
    if (most > SAME_COLOUR * VOTERS.length) break;
  }
  return meanColour(
    patch,
    VOTERS.filter((at) => squaredDistanceAt(patch, at, best) < SAME_COLOUR),
  );
}

/** The share of a cell that has a colour. */
export function shareOf(patch: Patch, colour: Colour): number {
  return VOTERS.filter((at) => squaredDistanceAt(patch, at, colour) < SAME_COLOUR).length / VOTERS.length;
}

export function meanColour(patch: Patch, samples: number[]): Colour {
  const mean: Colour = [0, 0, 0];
  for (const at of samples) for (let i = 0; i < 3; i++) mean[i] += patch[at * 3 + i] / samples.length;
  return mean;
}

/** Stretches of what `rimOf` gives. */
export type Sides = [from: number, to: number];
export const ALL_SIDES: Sides = [0, 8];
export const TOP_AND_BOTTOM: Sides = [0, 4];
export const LEFT_AND_RIGHT: Sides = [4, 8];

/** How much lighter than the background each side is, at its edge and just inside: a bevel or a grid line. */
export function rimOf(patch: Patch, background: Colour): Float32Array {
  const rim = new Float32Array(8);
  for (let depth = 0; depth < 4; depth++) {
    const far = SIDE - 1 - depth;
    const band = depth >> 1;
    for (let along = 4; along < SIDE - 4; along++) {
      rim[band] += patch[(depth * SIDE + along) * 3];
      rim[2 + band] += patch[(far * SIDE + along) * 3];
      rim[4 + band] += patch[(along * SIDE + depth) * 3];
      rim[6 + band] += patch[(along * SIDE + far) * 3];
    }
  }
  return rim.map((sum) => sum / (2 * (SIDE - 8)) - background[0]);
}

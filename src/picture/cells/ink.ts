/** Separates the sign in a cell from its background, bevel and grid lines. */
import { AREA, SIDE, meanColour, squaredDistanceAt, type Colour, type Patch } from './patch';
import { boundsOf, shapeOf, type Bounds } from './shape';

export interface Ink {
  readonly colour: Colour;
  /** How far the ink's colour is from the background's. */
  readonly contrast: number;
  /** Near 0 for ink of one colour, and higher for a red flag on a black pole. */
  readonly variety: number;
  readonly bounds: Bounds;
  /** The share of its bounds that it fills. */
  readonly fill: number;
  readonly shape: Float32Array;
  /** How many round spots it has, if it has nothing else. */
  readonly dots: number;
}

const LEAST_CONTRAST = 17;
/** Ink with less contrast than this is more often a gloss or a texture than a sign. */
export const FAINT = 35;
const MARGIN = 2;
/** A sign reaches this far in from the edge, and a bevel does not. */
const CORE = 7;
const STEPS = [-1, 1, -SIDE, SIDE, -SIDE - 1, -SIDE + 1, SIDE - 1, SIDE + 1];
const DEPTH = Uint8Array.from({ length: AREA }, (_, at) => {
  const x = at % SIDE;
  const y = Math.floor(at / SIDE);
  return Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
});
const MIDDLE = Array.from(DEPTH.keys()).filter((at) => DEPTH[at] >= CORE);
const strength = new Float32Array(AREA);
const mask = new Uint8Array(AREA);
const coverage = new Float32Array(AREA);

/** Clears the lines near the edge that run the whole way across, which a sign may touch. */
function clearLines(level: number): void {
  for (let depth = MARGIN; depth < 5; depth++) {
    for (const line of [depth, SIDE - 1 - depth]) {
      for (const [start, step] of [
        [line * SIDE, 1],
        [line, SIDE],
      ]) {
        let count = 0;
        for (let i = MARGIN; i < SIDE - MARGIN; i++) if (strength[start + i * step] > level) count++;
        if (count >= SIDE - 2 * MARGIN - 1) for (let i = 0; i < SIDE; i++) mask[start + i * step] = 0;
      }
    }
  }
}

/** The connected parts of the mask that reach the middle of the cell. Empties the mask. */
function centralParts(): number[][] {
  const parts: number[][] = [];
  for (let start = 0; start < AREA; start++) {
    if (!mask[start] || DEPTH[start] < CORE - 1) continue;
    const part = [start];
    mask[start] = 0;
    let depths = 0;
    for (let i = 0; i < part.length; i++) {
      depths += DEPTH[part[i]];
      for (const step of STEPS) {
        const next = part[i] + step;
        if (!mask[next]) continue;
        mask[next] = 0;
        part.push(next);
      }
    }
    if (part.length >= 3 && (depths / part.length > 4.2 || (part.length >= 25 && isDot(part)))) parts.push(part);
  }
  return parts;
}

function isDot(part: number[]): boolean {
  const { width, height } = boundsOf(part);
  return Math.abs(width - height) <= 1 && width >= 3 && width <= 11 && part.length >= 0.66 * width * height;
}

export function inkOf(patch: Patch, background: Colour): Ink | undefined {
  let peak = 0;
  for (const at of MIDDLE) peak = Math.max(peak, squaredDistanceAt(patch, at, background));
  // The strongest colour may be only a glint on a dark mine.
  for (peak = Math.sqrt(peak); peak >= LEAST_CONTRAST; peak /= 2.5) {
    const ink = inkNear(patch, background, peak);
    if (ink) return ink;
  }
  return undefined;
}

/** The sign made of colours about `peak` from the background. */
function inkNear(patch: Patch, background: Colour, peak: number): Ink | undefined {
  const darkest: number[] = [];
  for (let at = 0; at < AREA; at++) {
    strength[at] = Math.sqrt(squaredDistanceAt(patch, at, background));
    if (DEPTH[at] >= CORE && strength[at] > 0.75 * peak) darkest.push(at);
  }
  const colour = meanColour(patch, darkest);
  const [light, blue, red] = colour.map((value, i) => value - background[i]);
  const length = Math.hypot(light, blue, red) || 1;
  const towardsInk = (at: number): number =>
    ((patch[at * 3] - background[0]) * light +
      (patch[at * 3 + 1] - background[1]) * blue +
      (patch[at * 3 + 2] - background[2]) * red) /
    length;

  // Little ink at full strength means thin strokes, whose thinnest parts are paler still.
  const level = (darkest.length < 16 && peak > 2 * FAINT ? 0.3 : 0.42) * peak;
  for (let at = 0; at < AREA; at++) {
    // Near the edge, what differs from the background the other way than the ink does is a bevel.
    const isInk = DEPTH[at] >= MARGIN && strength[at] > level && (DEPTH[at] >= 5 || towardsInk(at) > level / 2);
    mask[at] = isInk ? 1 : 0;
  }
  clearLines(level);
  const parts = centralParts();
  const largest = Math.max(0, ...parts.map((part) => part.length));
  const kept = parts.filter((part) => part.length >= largest / 8);
  const samples = ([] as number[]).concat(...kept);
  if (samples.length < 6) return undefined;
  const bounds = boundsOf(samples);
  if (bounds.height < 4) return undefined;

  const cover = (at: number): number => Math.max(0, Math.min(1, (strength[at] / level - 0.48) / 1.3));
  coverage.fill(0);
  let aside = 0;
  let total = 0;
  for (const at of samples) {
    aside += Math.sqrt(Math.max(0, strength[at] ** 2 - Math.max(0, towardsInk(at)) ** 2));
    total += strength[at];
    coverage[at] = cover(at);
    for (let i = 0; i < 4; i++) {
      const next = at + STEPS[i];
      if (strength[next] <= level) coverage[next] = cover(next);
    }
  }
  return {
    colour,
    contrast: peak,
    variety: aside / total,
    bounds,
    fill: samples.length / (bounds.width * bounds.height),
    shape: shapeOf(coverage, bounds),
    dots: kept.every(isDot) ? kept.length : 0,
  };
}

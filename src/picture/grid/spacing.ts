import type { Edge } from './edges';

/** Evenly spaced lines on one axis: line `n` lies at `origin + n * pitch`. */
export interface Spacing {
  readonly origin: number;
  readonly pitch: number;
}

/** Evidence for a line at a place on an axis. */
export interface Mark {
  readonly at: number;
  readonly weight: number;
}

const SMALLEST_PITCH = 7.5;
/** The shortest edge that can be the side of a cell, as a share of the pitch. */
export const SHORTEST_SIDE = 0.55;
const SCAN_STEP = 6;
/** A picture so busy that its scan lines cross more edges than this is scanned more sparsely. */
const MOST_CROSSINGS = 25_000;
/** Pitches are counted in bins of their logarithm, each about 1/60 wider than the last. */
const BINS_PER_E = 60;
const MOST_PITCHES = 9;

/** How far a cell's side may lie from its line, because of a gap or a bevel. */
export function reachOf(pitch: number): number {
  return Math.max(2, 0.16 * pitch);
}

/** The strokes of digits are straight too, but shorter than a cell. */
export function sideWeight({ from, to, weight }: Edge, pitch: number): number {
  return weight * Math.min(1, (to - from) / (0.9 * pitch)) ** 4;
}

/** The likeliest spacings among parallel edges, which are in order. `length` is the picture's size along them. */
export function findSpacings(edges: Edge[], length: number): Spacing[] {
  const scans = Array.from({ length: Math.ceil(length / SCAN_STEP) + 1 }, (): Edge[] => []);
  for (const edge of edges) {
    for (let n = Math.ceil(edge.from / SCAN_STEP); n * SCAN_STEP < edge.to; n++) scans[n].push(edge);
  }
  const bins: Bin[] = [];
  const stride = Math.ceil(scans.reduce((sum, scan) => sum + scan.length, 1) / MOST_CROSSINGS);
  for (let n = 0; n < scans.length; n += stride) voteForPitches(scans[n], bins);

  const near = (n: number): Bin[] => [bins[n - 1], bins[n], bins[n + 1]].filter(Boolean);
  const votes = Array.from(bins, (bin, n) => (bin ? near(n).reduce((sum, { votes }) => sum + votes, bin.votes) : 0));
  return [...votes.keys()]
    .filter((n) => votes[n] > 2 && [-2, -1, 1, 2].every((step) => votes[n] >= (votes[n + step] ?? 0)))
    .sort((a, b) => votes[b] - votes[a])
    .slice(0, MOST_PITCHES)
    .map((n) => {
      const marks = near(n).flatMap((bin) => [...bin.marks].map(([at, weight]) => ({ at: at / 2, weight })));
      return fitSpacing(marks, Math.exp(n / BINS_PER_E), 0.03);
    });
}

interface Bin {
  votes: number;
  /** The weight at each half pixel. */
  readonly marks: Map<number, number>;
}

/** Every four evenly spaced edges that one scan line crosses vote for their pitch. */
function voteForPitches(scan: Edge[], bins: Bin[]): void {
  for (let a = 0; a < scan.length - 3; a++) {
    const first = scan[a];
    const widest = Math.min(400, (first.to - first.from) / SHORTEST_SIDE);
    const last = Math.min(scan.length - 2, a + 24);
    for (let b = a + 1; b < last && scan[b].at - first.at <= widest; b++) {
      const second = scan[b];
      const gap = second.at - first.at;
      if (gap < SMALLEST_PITCH - 0.5 || second.to - second.from < SHORTEST_SIDE * gap) continue;
      const four = evenFour(scan, a, b) ?? chequeredFour(scan, a, b);
      if (!four) continue;
      const pitch = (four[2].at + four[3].at - first.at - second.at) / 4;
      if (pitch < SMALLEST_PITCH) continue;
      let weight = 1;
      for (const edge of four) weight = Math.min(weight, sideWeight(edge, pitch));
      const bin = (bins[Math.round(Math.log(pitch) * BINS_PER_E)] ??= { votes: 0, marks: new Map() });
      bin.votes += weight;
      for (const { at } of four) {
        const key = Math.round(at * 2);
        bin.marks.set(key, (bin.marks.get(key) ?? 0) + weight);
      }
    }
  }
}

function evenFour(scan: Edge[], a: number, b: number): Edge[] | undefined {
  const [first, second] = [scan[a], scan[b]];
  const gap = second.at - first.at;
  const third = sideNear(scan, b, second.at + gap, gap);
  const fourth = third && sideNear(scan, b, third.at + (third.at - first.at) / 2, gap);
  return fourth && [first, second, third, fourth];
}

/** The sides of two tiles with a missing one between them, where only every other cell has a tile. */
function chequeredFour(scan: Edge[], a: number, b: number): Edge[] | undefined {
  const [first, second] = [scan[a], scan[b]];
  const tile = second.at - first.at;
  const isSquare = ({ from, to }: Edge): boolean => Math.abs(to - from - tile) < 0.25 * tile;
  if (tile < 12 || !isSquare(first) || !isSquare(second)) return undefined;
  const third = sideNear(scan, b, first.at + 2.3 * tile, tile, 0.3 * tile);
  const fourth = third && isSquare(third) ? sideNear(scan, b, third.at + tile, tile) : undefined;
  return third && fourth && [first, second, third, fourth];
}

function sideNear(scan: Edge[], after: number, at: number, pitch: number, slack = 1.2 + pitch / 80): Edge | undefined {
  let low = after + 1;
  for (let high = scan.length; low < high;) {
    const middle = (low + high) >> 1;
    if (scan[middle].at < at - slack) low = middle + 1;
    else high = middle;
  }
  for (; low < scan.length && scan[low].at <= at + slack; low++) {
    if (scan[low].to - scan[low].from >= SHORTEST_SIDE * pitch) return scan[low];
  }
  return undefined;
}

/** The spacing that gathers the marks best, with a pitch within the share `slack` of the guess. */
export function fitSpacing(marks: Mark[], guess: number, slack: number): Spacing {
  let [low, high] = [Infinity, -Infinity];
  for (const { at } of marks) [low, high] = [Math.min(low, at), Math.max(high, at)];
  if (!(high > low)) return { origin: marks[0]?.at ?? 0, pitch: guess };
  const middle = (low + high) / 2;
  const folded = new Float64Array(Math.min(64, Math.round(guess * 1.5)));
  const size = folded.length;
  const fold = (pitch: number): void => {
    folded.fill(0);
    for (const { at, weight } of marks) {
      const turns = (at - middle) / pitch;
      const place = (turns - Math.floor(turns)) * size;
      const bin = Math.floor(place);
      folded[bin % size] += weight * (1 - place + bin);
      folded[(bin + 1) % size] += weight * (place - bin);
    }
  };

  // One step moves the farthest line by a third of a bin.
  const step = Math.min((guess * guess) / (high - low) / size / 1.5, guess / 500);
  let [pitch, sharpest] = [guess, 0];
  for (let tried = guess * (1 - slack); tried <= guess * (1 + slack); tried += step) {
    fold(tried);
    let sharpness = 0;
    for (let n = 0; n < size; n++) sharpness += (folded[n] + folded[(n + 1) % size]) ** 2;
    if (sharpness > sharpest) [pitch, sharpest] = [tried, sharpness];
  }
  fold(pitch);
  return { origin: middle + (centreOf(folded, (reachOf(pitch) / pitch) * size) / size) * pitch, pitch };
}

/** The middle of the heaviest group on a ring. A gap or a bevel has edges on both sides of the line. */
function centreOf(ring: Float64Array, reach: number): number {
  const size = ring.length;
  const half = Math.round(reach);
  let [centre, heaviest] = [0, 0];
  for (let n = 0; n < size; n++) {
    let [sum, moment] = [0, 0];
    for (let step = -half; step <= half; step++) {
      sum += ring[(n + step + size) % size];
      moment += step * ring[(n + step + size) % size];
    }
    if (sum > heaviest) [centre, heaviest] = [n + moment / sum, sum];
  }
  return centre;
}

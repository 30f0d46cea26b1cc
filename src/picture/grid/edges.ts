import type { Plane } from './brightness';

/** A straight step in brightness. It lies at `at` on one axis, and runs from `from` to `to` on the other. */
export interface Edge {
  readonly at: number;
  readonly from: number;
  readonly to: number;
  /** Up to 1. Faint edges count nearly as much as strong ones, since some boards have no others. */
  readonly weight: number;
}

const SHORTEST = 6;
/** The faintest step, summed over three pixels along the edge. */
const FAINTEST = 7;
/** Noise and photographs have many short edges, which cost time. Past this many, the shortest are dropped. */
const MOST_EDGES = 20_000;
const ALWAYS_KEPT = 12;

/** The horizontal edges of a plane, from top to bottom. */
export function edgesOf({ width, height, values }: Plane): Edge[] {
  const edges: Edge[] = [];
  let [above, steps, below] = [0, 1, 2].map(() => new Int16Array(width));
  for (let y = 0; y < height - 1; y++) {
    [above, steps, below] = [steps, below, above];
    if (y + 2 < height) measureSteps(values, y * width, below);
    else below.fill(0);
    collectRuns(above, steps, below, y, edges);
  }
  return longestOf(edges);
}

function longestOf(edges: Edge[]): Edge[] {
  if (edges.length <= MOST_EDGES) return edges;
  const lengths = Int32Array.from(edges, ({ from, to }) => to - from).sort();
  const shortest = Math.min(ALWAYS_KEPT, lengths[edges.length - MOST_EDGES] + 1);
  return edges.filter(({ from, to }) => to - from >= shortest);
}

/** The change between the row at `start` and the second after it, summed over three pixels against noise. */
function measureSteps(values: Uint8Array, start: number, steps: Int16Array): void {
  const width = steps.length;
  const other = start + 2 * width;
  let here = values[other] - values[start];
  let before = here;
  for (let x = 0; x < width - 1; x++) {
    const after = values[other + x + 1] - values[start + x + 1];
    steps[x] = before + here + after;
    before = here;
    here = after;
  }
  steps[width - 1] = before + 2 * here;
}

function collectRuns(above: Int16Array, steps: Int16Array, below: Int16Array, y: number, edges: Edge[]): void {
  const width = steps.length;
  for (let x = 0; x < width;) {
    if (steps[x] < FAINTEST && steps[x] > -FAINTEST) {
      x++;
      continue;
    }
    const sign = steps[x] > 0 ? 1 : -1;
    const from = x;
    let sum = 0;
    let peaks = 0;
    let shift = 0;
    for (; x < width && sign * steps[x] >= FAINTEST; x++) {
      const step = sign * steps[x];
      const up = Math.max(0, sign * above[x]);
      const down = Math.max(0, sign * below[x]);
      if (step < up || step <= down) continue;
      peaks++;
      sum += step;
      shift += (down - up) / (up + step + down);
    }
    // A blurred step shows in several rows, of which only the steepest counts.
    if (x - from < SHORTEST || peaks < 0.3 * (x - from)) continue;
    const contrast = sum / peaks / 3;
    edges.push({ at: y + 0.5 + shift / peaks, from, to: x, weight: Math.min(1, 0.3 + contrast / 12) });
  }
}

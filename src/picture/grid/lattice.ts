import type { Edge } from './edges';
import { reachOf, SHORTEST_SIDE, type Spacing } from './spacing';

/** The whole cells that a spacing puts on one axis of a picture. The first starts at `origin`. */
export interface Axis extends Spacing {
  readonly count: number;
  /** The picture's size on this axis. */
  readonly size: number;
}

/** Cells laid over a whole picture, and how clearly each of their sides shows, from 0 to 1. */
export interface Lattice {
  readonly across: Axis;
  readonly down: Axis;
  /** The left side of a cell is at `column * down.count + row`. */
  readonly upright: Float32Array;
  /** The top of a cell is at `row * across.count + column`. */
  readonly level: Float32Array;
  /** Row by row: above 0 where a cell is outlined. */
  readonly scores: Float32Array;
}

/** A rectangle of a lattice's cells, without `right` and `bottom`. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The share of a cell that a crop may cut off. */
const MOST_CUT = 0.2;
/** More than the quarter that a lattice of half the true pitch scores. */
const LEAST_OUTLINE = 0.3;

export function axisOf({ origin, pitch }: Spacing, size: number): Axis {
  const first = origin - Math.floor(origin / pitch + MOST_CUT) * pitch;
  return { origin: first, pitch, size, count: Math.max(0, Math.floor((size - first) / pitch + MOST_CUT)) };
}

export function latticeOf(uprightEdges: Edge[], levelEdges: Edge[], across: Axis, down: Axis): Lattice {
  const [upright, splitUpright] = traceSides(uprightEdges, across, down);
  const [level, splitLevel] = traceSides(levelEdges, down, across);
  const scores = new Float32Array(across.count * down.count);
  for (let row = 0; row < down.count; row++) {
    for (let column = 0; column < across.count; column++) {
      const cell = row * across.count + column;
      const turned = column * down.count + row;
      const outline =
        ((upright[turned] + upright[turned + down.count]) * (level[cell] + level[cell + across.count])) / 4;
      scores[cell] = outline * (1 - 0.45 * (splitUpright[turned] + splitLevel[cell])) - LEAST_OUTLINE;
    }
  }
  return { across, down, upright, level, scores };
}

/** Which sides the edges cover, and which cells they cut in two. */
function traceSides(edges: Edge[], axis: Axis, along: Axis): [sides: Float32Array, splits: Float32Array] {
  const sides = new Float32Array((axis.count + 1) * along.count);
  const splits = new Float32Array(sides.length);
  const reach = reachOf(axis.pitch) / axis.pitch;
  const shortest = SHORTEST_SIDE * along.pitch;
  for (const edge of edges) {
    if (edge.to - edge.from < shortest) continue;
    const place = (edge.at - axis.origin) / axis.pitch;
    const offset = Math.abs(place - Math.round(place));
    const isSide = offset <= reach;
    const line = isSide ? Math.round(place) : Math.floor(place);
    if (line < 0 || line > axis.count || (!isSide && offset < 0.28)) continue;
    const from = (edge.from - along.origin) / along.pitch;
    const to = (edge.to - along.origin) / along.pitch;
    for (let cell = Math.max(0, Math.floor(from)); cell < to && cell < along.count; cell++) {
      const at = line * along.count + cell;
      if (isSide) {
        // The ends of a side are left out, since corners may be round.
        const cover = Math.min(to, cell + 0.88) - Math.max(from, cell + 0.12);
        sides[at] = Math.max(sides[at], edge.weight * Math.min(1, (cover - 0.4) / 0.3));
      } else if (Math.min(to, cell + 1) - Math.max(from, cell) > 0.93) {
        splits[at] = Math.max(splits[at], edge.weight);
      }
    }
  }
  // A tight crop leaves no edge to see at the border.
  for (const line of [0, axis.count]) {
    if (!isAtBorder(axis, line)) continue;
    for (let at = line * along.count; at < (line + 1) * along.count; at++) sides[at] = Math.max(sides[at], 0.7);
  }
  return [sides, splits];
}

/** How clearly a cell is outlined, from 0 to 1. */
export function outlineOf({ across, scores }: Lattice, column: number, row: number): number {
  return scores[row * across.count + column] + LEAST_OUTLINE;
}

function isAtBorder({ origin, pitch, size }: Axis, line: number): boolean {
  const at = origin + line * pitch;
  return at < 2.5 || at > size - 2.5;
}

/** The rectangle of cells with the highest sum of scores. */
export function bestExtent({ across, down, scores }: Lattice): { extent: Extent; sum: number } {
  let best = { extent: { left: 0, top: 0, right: 0, bottom: 0 }, sum: 0 };
  const columns = across.count;
  const sums = new Float32Array(columns);
  for (let top = 0; top < down.count; top++) {
    sums.fill(0);
    for (let row = top; row < down.count; row++) {
      let [sum, left, most] = [0, 0, 0];
      for (let column = 0; column < columns; column++) {
        sums[column] += scores[row * columns + column];
        if (sum <= 0) {
          sum = 0;
          left = column;
        }
        sum += sums[column];
        if (sum > most) most = sum;
        if (sum > best.sum) best = { extent: { left, top, right: column + 1, bottom: row + 1 }, sum };
      }
      // With nothing gained so far, a rectangle that starts lower is at least as good.
      if (most <= 0) break;
    }
  }
  return best;
}

/** Finds a board by its straight edges: their spacing gives a lattice, and the outlined cells give the extent. */
import type { Box, Grid, Picture } from '../types';
import { brightnessOf, transposed, type Plane } from './brightness';
import { edgesOf, type Edge } from './edges';
import { correctedExtent } from './extent';
import { axisOf, bestExtent, latticeOf, type Extent, type Lattice } from './lattice';
import { findSpacings, fitSpacing, reachOf, SHORTEST_SIDE, sideWeight, type Spacing } from './spacing';

/** A larger picture is shrunk first. */
const MOST_PIXELS = 4_200_000;
/** How much longer one side of a cell may be than the other. */
const MOST_STRETCH = 1.45;
const MOST_GRIDS = 3;

interface Scene {
  readonly plane: Plane;
  readonly upright: Edge[];
  readonly level: Edge[];
}

interface Candidate {
  readonly lattice: Lattice;
  readonly extent: Extent;
  /** The sum of the cells' scores. */
  readonly sum: number;
  readonly score: number;
}

/** The likeliest grids, best first. With a `box` it looks only there, and accepts smaller and fainter boards. */
export function findGrids(picture: Picture, box?: Box): Grid[] {
  const area = clipped(box ?? [0, 0, picture.width, picture.height], picture);
  const [left, top, width, height] = area;
  if (!(width >= 16 && height >= 16)) return [];
  const shrink = Math.ceil(Math.sqrt((width * height) / MOST_PIXELS));
  return gridsIn(brightnessOf(picture, area, shrink), box !== undefined).map((grid) => ({
    ...grid,
    x: left + grid.x * shrink,
    y: top + grid.y * shrink,
    cellWidth: grid.cellWidth * shrink,
    cellHeight: grid.cellHeight * shrink,
  }));
}

function clipped([x, y, width, height]: Box, picture: Picture): Box {
  const [left, top] = [Math.max(0, Math.floor(x)), Math.max(0, Math.floor(y))];
  const right = Math.min(picture.width, Math.ceil(x + width));
  const bottom = Math.min(picture.height, Math.ceil(y + height));
  return [left, top, right - left, bottom - top];
}

function gridsIn(plane: Plane, isWilling: boolean): Grid[] {
  const scene = { plane, upright: edgesOf(transposed(plane)), level: edgesOf(plane) };
  const downs = findSpacings(scene.level, plane.width);
  const rough = findSpacings(scene.upright, plane.height).flatMap((across) =>
    downs.filter((down) => stretchOf(across, down) <= MOST_STRETCH).map((down) => candidateOf(scene, across, down)),
  );
  const candidates = bestOf(rough, 6)
    .map((candidate) => refined(scene, refined(scene, candidate)))
    .filter((candidate) => isBoard(candidate, isWilling));
  const grids: Grid[] = [];
  for (const { lattice, extent } of bestOf(candidates, 6)) {
    if (grids.length >= MOST_GRIDS) break;
    for (const choice of [correctedExtent(plane, lattice, extent), extent]) {
      const grid = gridOf(lattice, choice);
      if (!grids.some((other) => isSame(grid, other))) grids.push(grid);
    }
  }
  return grids.slice(0, MOST_GRIDS);
}

function bestOf(candidates: Candidate[], count: number): Candidate[] {
  return candidates
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, count);
}

function stretchOf(a: Spacing, b: Spacing): number {
  return Math.max(a.pitch / b.pitch, b.pitch / a.pitch);
}

function candidateOf({ plane, upright, level }: Scene, across: Spacing, down: Spacing): Candidate {
  const lattice = latticeOf(upright, level, axisOf(across, plane.width), axisOf(down, plane.height));
  const { extent, sum } = bestExtent(lattice);
  const cells = (extent.right - extent.left) * (extent.bottom - extent.top);
  // Text and JPEG's blocks outline many small cells badly, where a board outlines its cells well.
  const score = cells && (sum * (sum / cells) * Math.sqrt(across.pitch + down.pitch)) / stretchOf(across, down) ** 2;
  return { lattice, extent, sum, score };
}

/** Fits the lines again, to the edges of this board alone. */
function refined(scene: Scene, candidate: Candidate): Candidate {
  if (candidate.score <= 0) return candidate;
  const { across, down } = candidate.lattice;
  const { left, top, right, bottom } = candidate.extent;
  const xs: Span = [across.origin + left * across.pitch, across.origin + right * across.pitch];
  const ys: Span = [down.origin + top * down.pitch, down.origin + bottom * down.pitch];
  const next = candidateOf(
    scene,
    refit(scene.upright, across.pitch, xs, down.pitch, ys),
    refit(scene.level, down.pitch, ys, across.pitch, xs),
  );
  return next.score > 0.8 * candidate.score ? next : candidate;
}

type Span = [from: number, to: number];

function refit(edges: Edge[], pitch: number, [low, high]: Span, side: number, [from, to]: Span): Spacing {
  const reach = reachOf(pitch);
  const weights = new Map<number, number>();
  for (const edge of edges) {
    const length = Math.min(to, edge.to) - Math.max(from, edge.from);
    if (length < SHORTEST_SIDE * side || edge.at < low - reach || edge.at > high + reach) continue;
    const key = Math.round(edge.at * 4);
    weights.set(key, (weights.get(key) ?? 0) + length * sideWeight(edge, side));
  }
  const marks = [...weights].map(([key, weight]) => ({ at: key / 4, weight }));
  return fitSpacing(marks, pitch, 0.02);
}

function isBoard({ lattice, extent: { left, top, right, bottom }, sum }: Candidate, isWilling: boolean): boolean {
  const [columns, rows] = [right - left, bottom - top];
  if (isWilling) return Math.min(columns, rows) >= 2;
  if (Math.min(columns, rows) < 3) return false;
  // JPEG's blocks of 8 pixels make patches of faint cells in any picture.
  const pitch = Math.min(lattice.across.pitch, lattice.down.pitch);
  if (pitch < 8.15) return sum >= 20 && sum >= 0.35 * columns * rows;
  return sum >= (pitch < 11 ? 12 : 4) && sum >= 0.12 * columns * rows;
}

function gridOf({ across, down }: Lattice, { left, top, right, bottom }: Extent): Grid {
  return {
    x: across.origin + left * across.pitch,
    y: down.origin + top * down.pitch,
    cellWidth: across.pitch,
    cellHeight: down.pitch,
    columns: right - left,
    rows: bottom - top,
  };
}

function isSame(a: Grid, b: Grid): boolean {
  return (
    a.columns === b.columns &&
    a.rows === b.rows &&
    Math.abs(a.x - b.x) < a.cellWidth / 4 &&
    Math.abs(a.y - b.y) < a.cellHeight / 4
  );
}

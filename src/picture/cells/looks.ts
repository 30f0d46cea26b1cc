/** Describes how each cell looks, and gathers the cells that look alike. */
import type { Grid, Picture } from '../types';
import { FAINT, inkOf, type Ink } from './ink';
import { ALL_SIDES, AREA, SIDE, backgroundOf, colourDistance, rimOf, samplePatch, shareOf, type Colour } from './patch';
import { likeness, meanShape } from './shape';

export interface Look {
  readonly background: Colour;
  readonly rim: Float32Array;
  readonly ink?: Ink;
}

export interface Cluster extends Look {
  readonly cells: number[];
}

/** Bounds the work on a picture whose cells are all unlike. */
const MOST_CLUSTERS = 160;
const CENTRING_SIGNS = 30;
const patch = new Float32Array(AREA * 3);

function lookOf(picture: Picture, grid: Grid, cell: number, usual: Colour[]): Look {
  samplePatch(picture, grid, cell, patch);
  const background = backgroundOf(patch, usual);
  return { background, rim: rimOf(patch, background), ink: inkOf(patch, background) };
}

/** Of two middle values it takes the upper, so that the result is one of the values. There must be at least one. */
export function upperMedian(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Some cells from all over the board, which a prime step reaches. */
function spreadCells({ columns, rows }: Grid, most: number): number[] {
  return Array.from({ length: Math.min(columns * rows, most) }, (_, i) => (i * 7919) % (columns * rows));
}

/** The colours that fill most of some cell, and so cannot be ink. */
function usualBackgrounds(picture: Picture, grid: Grid): Colour[] {
  const usual: Colour[] = [];
  for (const cell of spreadCells(grid, 60)) {
    samplePatch(picture, grid, cell, patch);
    const colour = backgroundOf(patch, []);
    if (shareOf(patch, colour) > 0.5 && usual.every((other) => colourDistance(colour, other) > 6)) usual.push(colour);
  }
  return usual;
}

/** Moves the grid so that the signs lie in the middle of their cells. `shift` is how far, in cells. */
function centred(picture: Picture, grid: Grid, usual: Colour[]): { grid: Grid; shift: number } {
  const across: number[] = [];
  const down: number[] = [];
  for (const cell of spreadCells(grid, 480)) {
    if (across.length === CENTRING_SIGNS) break;
    const { bounds, contrast = 0 } = lookOf(picture, grid, cell, usual).ink ?? {};
    if (!bounds || contrast < FAINT) continue;
    across.push((bounds.left + bounds.width / 2) / SIDE - 0.5);
    down.push((bounds.top + bounds.height / 2) / SIDE - 0.5);
  }
  if (across.length === 0) return { grid, shift: 0 };
  const [dx, dy] = [across, down].map((offsets) => Math.max(-0.15, Math.min(0.15, upperMedian(offsets))));
  return {
    grid: { ...grid, x: grid.x + dx * grid.cellWidth, y: grid.y + dy * grid.cellHeight },
    shift: Math.max(Math.abs(dx), Math.abs(dy)),
  };
}

export function looksOf(picture: Picture, given: Grid): { looks: Look[]; shift: number } {
  const usual = usualBackgrounds(picture, given);
  const { grid, shift } = centred(picture, given, usual);
  return {
    looks: Array.from({ length: grid.columns * grid.rows }, (_, cell) => lookOf(picture, grid, cell, usual)),
    shift,
  };
}

/** How unlike two cells are apart from their signs. Under 1, they are alike. */
export function tileDistance(a: Look, b: Look, [from, to] = ALL_SIDES): number {
  let rim = 0;
  for (let i = from; i < to; i++) rim += Math.abs(a.rim[i] - b.rim[i]);
  return colourDistance(a.background, b.background) / 9 + rim / (to - from) / 11;
}

/** Under 1, two cells are alike. */
export function lookDistance(a: Look, b: Look): number {
  if (!a.ink || !b.ink) return a.ink || b.ink ? Infinity : tileDistance(a, b);
  const colours = Math.max(
    colourDistance(a.background, b.background) / 20,
    colourDistance(a.ink.colour, b.ink.colour) / (12 + 0.2 * Math.max(a.ink.contrast, b.ink.contrast)),
  );
  return colours > 3 ? colours : Math.max(colours, (1 - likeness(a.ink.shape, b.ink.shape)) / 0.05);
}

function summarise(members: Look[], cells: number[]): Cluster {
  const mean = (value: (look: Look) => number): number =>
    members.reduce((sum, look) => sum + value(look), 0) / members.length;
  const colour = (of: (look: Look) => Colour): Colour => [0, 1, 2].map((i) => mean((look) => of(look)[i])) as Colour;
  const { ink, rim } = members[0];
  return {
    cells,
    background: colour((look) => look.background),
    rim: rim.map((_, i) => mean((look) => look.rim[i])),
    ink: ink && {
      bounds: ink.bounds,
      fill: mean((look) => look.ink!.fill),
      colour: colour((look) => look.ink!.colour),
      contrast: mean((look) => look.ink!.contrast),
      variety: mean((look) => look.ink!.variety),
      dots: upperMedian(members.map((look) => look.ink!.dots)),
      shape: meanShape(members.map((look) => look.ink!.shape)),
    },
  };
}

/** Errs towards too many clusters, since two can get one name, but one cannot get two. */
export function clusterLooks(looks: Look[]): Cluster[] {
  const groups: number[][] = [];
  looks.forEach((look, cell) => {
    let nearest: number[] | undefined;
    let least = groups.length < MOST_CLUSTERS ? 1 : Infinity;
    for (const group of groups) {
      const distance = lookDistance(look, looks[group[0]]);
      if (distance < least) [nearest, least] = [group, distance];
    }
    if (nearest) nearest.push(cell);
    else groups.push([cell]);
  });
  return groups.map((cells) =>
    summarise(
      cells.map((cell) => looks[cell]),
      cells,
    ),
  );
}

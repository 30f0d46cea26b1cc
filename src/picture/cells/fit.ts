/** Judges how much a reading looks like a real board. */
import { COVERED } from '../../engine/types';
import type { Grid } from '../types';
import { clampShare } from './share';
import { FAINT } from './ink';
import { tileDistance, type Cluster, type Look } from './looks';
import { LEFT_AND_RIGHT, SIDE, TOP_AND_BOTTOM, colourDistance, type Sides } from './patch';

export interface CellVerdict {
  readonly look: Look;
  readonly cluster: Cluster;
  readonly face: number;
  /** How well the face explains the look, from 0 to 1. */
  readonly quality: number;
  readonly isBroken: boolean;
}

/** The fit of a board with no numbers, which any tiled pattern resembles. */
const WITHOUT_NUMBERS = 0.35;

/** The share of an outer row or column that looks like no cell elsewhere, as a row of the frame does. */
function strangeness(cells: CellVerdict[], isOnEdge: (cell: number) => boolean, along: Sides): number {
  const edge = cells.filter((_, cell) => isOnEdge(cell));
  const others = [...new Set(cells.filter((_, cell) => !isOnEdge(cell)).map(({ cluster }) => cluster))];
  const covers = others.filter((other) => cells[other.cells[0]].face >= COVERED);
  const strange = edge.map(({ look, face, quality, isBroken }) => {
    if (face > 0 && face !== COVERED && quality > 0.7) return 0;
    if (isBroken) return 1;
    // The outer side of a cover may show the frame, so its sides along the edge are compared too.
    const distances = [
      ...others.map((other) => tileDistance(look, other)),
      ...(face === COVERED ? covers.map((other) => tileDistance(look, other, along)) : []),
    ];
    return clampShare(Math.min(...distances) - 0.8);
  });
  return strange.reduce((sum, value) => sum + value, 0) / edge.length;
}

/** Whether anything sets the cells apart from each other. */
function hasTiles(cells: CellVerdict[]): boolean {
  const isTile = ({ look }: CellVerdict, cell: number): boolean =>
    look.rim.some((light) => Math.abs(light) > 3) ||
    (cell > 0 && colourDistance(look.background, cells[cell - 1].look.background) > 2);
  return cells.filter(isTile).length > cells.length / 2;
}

/** 1 for a sign in the middle of its cell, and 0 for a piece of one in a corner. */
function centredness({ ink }: Look): number {
  if (!ink) return 1;
  const { left, top, width, height } = ink.bounds;
  const offset = Math.hypot(left + (width - SIDE) / 2, top + (height - SIDE) / 2) / SIDE;
  return clampShare((0.24 - offset) / 0.12);
}

export interface Placement {
  /** How far the signs lie from the middle of their cells, and the grid outside the picture, in cells. */
  readonly shift: number;
  readonly outside: number;
  /** How many numbers need mines beyond the rim. */
  readonly shortOnRim: number;
}

export function fitOf(
  cells: CellVerdict[],
  { columns, rows }: Grid,
  { shift, outside, shortOnRim }: Placement,
): number {
  // A gloss on every cover is no sign.
  const signs = cells.filter(
    ({ look, face }) => look.ink && (look.ink.contrast > FAINT || (face !== 0 && face !== COVERED)),
  );
  const numbers = signs.filter(({ face }) => face > 0 && face < COVERED);
  const sum = (some: CellVerdict[]): number =>
    some.reduce((total, cell) => total + (cell.isBroken ? 0 : cell.quality * centredness(cell.look)), 0);
  const shapes = (sum(signs) + 1) / (signs.length + 1);
  const base = hasTiles(cells) ? WITHOUT_NUMBERS : 0;
  const support =
    base + (1 - base) * (1 - 0.6 ** sum(numbers)) * Math.min(1, (3 * numbers.length) / (signs.length || 1));
  const rules = 1 - Math.min(1, (2 * cells.filter(({ isBroken }) => isBroken).length) / (numbers.length + 4));
  const repeated = 1 - cells.filter(({ cluster }) => cluster.cells.length === 1).length / (cells.length + 20);
  const edges = [
    strangeness(cells, (cell) => cell < columns, LEFT_AND_RIGHT),
    strangeness(cells, (cell) => cell >= columns * (rows - 1), LEFT_AND_RIGHT),
    strangeness(cells, (cell) => cell % columns === 0, TOP_AND_BOTTOM),
    strangeness(cells, (cell) => cell % columns === columns - 1, TOP_AND_BOTTOM),
  ].reduce((product, share) => product * (1 - 0.35 * share ** 2), 1);
  const centring = 1 - 4 * Math.max(0, shift - 0.1);
  // A crop is still a board, but the whole board fits better.
  const whole = 1 - 0.15 * clampShare(shortOnRim / 3);
  const inside = 1 - 0.5 * clampShare(2 * outside - 0.7);
  return shapes * support * rules * repeated * edges * centring * whole * inside;
}

/** Judges how much a reading looks like a real board. */
import { COVERED } from '../../engine/types';
import type { Grid } from '../types';
import { tileDistance, type Cluster, type Look } from './looks';
import { colourDistance } from './patch';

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
function strangeness(cells: CellVerdict[], isOnEdge: (cell: number) => boolean): number {
  const edge = cells.filter((_, cell) => isOnEdge(cell));
  const others = [...new Set(cells.filter((_, cell) => !isOnEdge(cell)).map(({ cluster }) => cluster))];
  const isStrange = ({ look, face, quality, isBroken }: CellVerdict) => {
    if (face > 0 && face < COVERED && quality > 0.7) return false;
    return (isBroken && face === 0) || others.every((other) => tileDistance(look, other) > 2);
  };
  return edge.filter(isStrange).length / edge.length;
}

/** Whether anything sets the cells apart from each other. */
function hasTiles(cells: CellVerdict[]): boolean {
  const isTile = ({ look }: CellVerdict, cell: number) =>
    look.rim.some((light) => Math.abs(light) > 3) ||
    (cell > 0 && colourDistance(look.background, cells[cell - 1].look.background) > 2);
  return cells.filter(isTile).length > cells.length / 2;
}

/** `shift` is how far the signs lie from the middle of their cells. */
export function fitOf(cells: CellVerdict[], { columns, rows }: Grid, shift: number): number {
  const signs = cells.filter(({ look }) => look.ink);
  const numbers = signs.filter(({ face }) => face > 0 && face < COVERED);
  const sum = (some: CellVerdict[]) => some.reduce((total, cell) => total + (cell.isBroken ? 0 : cell.quality), 0);
  const shapes = (sum(signs) + 1) / (signs.length + 1);
  const base = hasTiles(cells) ? WITHOUT_NUMBERS : 0;
  const support =
    base + (1 - base) * (1 - 0.6 ** sum(numbers)) * Math.min(1, (3 * numbers.length) / (signs.length || 1));
  const rules = 1 - Math.min(1, (2 * cells.filter(({ isBroken }) => isBroken).length) / (numbers.length + 4));
  const repeated = 1 - cells.filter(({ cluster }) => cluster.cells.length === 1).length / (cells.length + 20);
  const edges = [
    (cell: number) => cell < columns,
    (cell: number) => cell >= columns * (rows - 1),
    (cell: number) => cell % columns === 0,
    (cell: number) => cell % columns === columns - 1,
  ].reduce((product, isOnEdge) => product * (1 - 0.35 * strangeness(cells, isOnEdge) ** 2), 1);
  const centring = 1 - 4 * Math.max(0, shift - 0.1);
  return shapes * support * rules * repeated * edges * centring;
}

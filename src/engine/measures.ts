import { writeNeighbours } from './grid';
import { numbersOf } from './layout';
import type { Playback } from './playback';
import { Problem } from './problem';
import { COVERED, MINE, type Layout, type Size } from './types';

export interface BoardMeasures {
  /** 3BV: the fewest left clicks that clear the board, one for each opening and each lone cell. */
  readonly bv: number;
  /** Connected groups of zeros. */
  readonly openings: number;
  /** Connected groups of lone cells, which are the numbers with no zero beside them. */
  readonly islands: number;
  /** The lone cells that are open, and the openings whose zeros all are. */
  readonly solvedBv: number;
}

const [OTHER, ZERO, LONE] = [0, 1, 2];

/** The units of a board's 3BV, numbered from 0: first its openings, then its lone cells. */
export interface BoardUnits {
  /** The unit of each zero and each lone cell; -1 for the other cells. */
  readonly unitOf: Int32Array;
  /** How many cells each unit has. */
  readonly sizes: number[];
  readonly openings: number;
  readonly islands: number;
}

export function unitsOf(size: Size, layout: Layout): BoardUnits {
  const { width, height } = size;
  const kinds = numbersOf(size, layout).map((number) => (number === 0 ? ZERO : number === MINE ? OTHER : LONE));
  const around = new Int32Array(8);
  const group = new Int32Array(kinds.length);
  const unitOf = new Int32Array(kinds.length).fill(-1);
  const sizes: number[] = [];
  /** Numbers the groups of one kind, and returns how many there are. An opening takes the numbers on its border. */
  const gather = (kind: number): number => {
    let groups = 0;
    for (let first = kinds.indexOf(kind); first >= 0; first = kinds.indexOf(kind, first), groups++) {
      kinds[(group[0] = first)] = OTHER;
      let cells = 1;
      for (let next = 0; next < cells; next++) {
        unitOf[group[next]] = kind === ZERO ? sizes.length : sizes.push(1) - 1;
        for (let i = writeNeighbours(width, height, group[next], around) - 1; i >= 0; i--) {
          if (kinds[around[i]] === kind) group[cells++] = around[i];
          kinds[around[i]] = OTHER;
        }
      }
      if (kind === ZERO) sizes.push(cells);
    }
    return groups;
  };
  return { unitOf, sizes, openings: gather(ZERO), islands: gather(LONE) };
}

export function measureBoard(size: Size, layout: Layout, faces?: Uint8Array): BoardMeasures {
  const { unitOf, sizes, openings, islands } = unitsOf(size, layout);
  let solvedBv = 0;
  faces?.forEach((face, cell) => face < COVERED && unitOf[cell] >= 0 && --sizes[unitOf[cell]] === 0 && solvedBv++);
  return { bv: sizes.length, openings, islands, solvedBv };
}

export interface GameMeasures extends BoardMeasures {
  readonly won: boolean;
  readonly ms: number;
  readonly left: number;
  readonly right: number;
  readonly chord: number;
}

/** Undefined for a game that took no time. */
export function bvPerSecond({ solvedBv, ms }: GameMeasures): number | undefined {
  return ms > 0 ? (solvedBv * 1000) / ms : undefined;
}

/** Solved 3BV a click. Chords can take it past 1. */
export function efficiency({ solvedBv, left, right, chord }: GameMeasures): number {
  return solvedBv / Math.max(1, left + right + chord);
}

export function measureGame({ game, layout, clicks, ms }: Playback): GameMeasures {
  if (!layout) throw new Problem('The mines are not laid yet.');
  return { ...measureBoard(game.board, layout, game.faces), ...clicks, ms, won: game.status === 'won' };
}

/** The pointer's travel in cells, from three numbers a point: the time, x and y. */
export function pathLength(points: Float32Array): number {
  let length = 0;
  for (let at = 3; at < points.length; at += 3)
    length += Math.hypot(points[at + 1] - points[at - 2], points[at + 2] - points[at - 1]);
  return length;
}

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

export function measureBoard(size: Size, layout: Layout, faces?: Uint8Array): BoardMeasures {
  const { width, height } = size;
  const kinds = numbersOf(size, layout).map((number) => (number === 0 ? ZERO : number === MINE ? OTHER : LONE));
  const around = new Int32Array(8);
  for (let cell = 0; cell < kinds.length; cell++) {
    if (kinds[cell] !== ZERO) continue;
    for (let i = writeNeighbours(width, height, cell, around) - 1; i >= 0; i--) {
      if (kinds[around[i]] === LONE) kinds[around[i]] = OTHER;
    }
  }
  const measures = { bv: 0, openings: 0, islands: 0, solvedBv: 0 };
  const group = new Int32Array(kinds.length);
  for (let first = 0; first < kinds.length; first++) {
    const kind = kinds[first];
    if (kind === OTHER) continue;
    kinds[(group[0] = first)] = OTHER;
    let [cells, open] = [1, 0];
    for (let next = 0; next < cells; next++) {
      if (faces && faces[group[next]] < COVERED) open++;
      for (let i = writeNeighbours(width, height, group[next], around) - 1; i >= 0; i--) {
        if (kinds[around[i]] === kind) kinds[(group[cells++] = around[i])] = OTHER;
      }
    }
    measures[kind === ZERO ? 'openings' : 'islands']++;
    measures.bv += kind === ZERO ? 1 : cells;
    measures.solvedBv += kind === ZERO ? Number(open === cells) : open;
  }
  return measures;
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

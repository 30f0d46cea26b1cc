/** The solver for positions from outside, in the shapes that `dist/core.js` promises. */
import type { Guess } from './advice';
import type { Position } from '../engine/types';
import { Counter } from './counting/counter';
import { hintFor } from './hint';
import { nextMovesFor } from './next-moves';
import { chancesOf } from './counting/probabilities';
import { readPosition } from './visible';

export interface PlainDeduction {
  readonly kind: 'deduction';
  readonly safe: number[];
  readonly mines: number[];
  readonly clues: number[];
  readonly usesMineCount: boolean;
}

const counter = new Counter();

export function mineProbabilities(position: Position): Float64Array {
  return chancesOf(counter, readPosition(position));
}

/** `clues` holds every number that the proof needs, so that they alone prove `safe` and `mines`. */
export function hint(position: Position): PlainDeduction | Guess {
  const found = hintFor(counter, readPosition(position));
  if (found.kind === 'guess') return found;
  const { steps } = found;
  const last = steps[steps.length - 1];
  const all = (key: 'mines' | 'clues'): number[] =>
    [...new Set(steps.flatMap((step) => step[key]))].sort((a, b) => a - b);
  return {
    kind: 'deduction',
    safe: last.safe,
    mines: all('mines'),
    clues: all('clues'),
    usesMineCount: last.rule === 'count',
  };
}

export function nextMoves(position: Position): number[] {
  return nextMovesFor(counter, readPosition(position)).cells;
}

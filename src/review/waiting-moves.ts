import { cellsWhere, distanceBetween } from '../engine/grid';
import { COVERED, FLAG, type Position } from '../engine/types';
import type { Counter } from '../solver/counting/counter';
import { chancesWithinBudget } from '../solver/counting/probabilities';
import { SingleFacts } from '../solver/deduction/single-facts';
import type { WaitingMoves } from './moments';

/** Undefined if no cell was safe. In a position too hard to count, they are the cells that single numbers prove. */
export function waitingMovesIn(counter: Counter, visible: Position, previous: number): WaitingMoves | undefined {
  const chances = chancesWithinBudget(counter, visible);
  const facts = chances ? undefined : new SingleFacts(visible);
  const isSafe = (cell: number): boolean => chances?.[cell] === 0 || facts?.isMine(cell) === false;
  const safe = cellsWhere(visible.faces, (face, cell) => face >= COVERED && face !== FLAG && isSafe(cell));
  if (safe.length === 0) return undefined;
  const distance = (cell: number): number => distanceBetween(visible, previous, cell);
  return { safe, previous, nearest: safe.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best)) };
}

import type { Position } from '../engine/types';
import type { NextMoves } from './advice';
import type { Counter } from './counting/counter';
import { chancesWithinBudget, safeCells } from './counting/probabilities';
import { Deducer } from './deduction/deducer';
import { bestGuess } from './guessing/guess';
import { tooHard } from './visible';

/** What the auto-player opens next: cells that are certainly safe, or a single guess. */
export function nextMovesFor(counter: Counter, visible: Position): NextMoves {
  const chances = chancesWithinBudget(counter, visible);
  if (!chances) return { cells: simplySafeCells(counter, visible), mineProbability: 0 };
  const cells = safeCells(chances);
  if (cells.length > 0) return { cells, mineProbability: 0 };
  const { cell, mineProbability } = bestGuess(counter, visible, chances);
  return { cells: [cell], mineProbability };
}

/** A simple rule still holds in a position that is too hard to count. */
function simplySafeCells(counter: Counter, visible: Position): number[] {
  const last = Deducer.of(counter, visible).easiestSafe(0)?.steps.at(-1);
  if (!last) throw tooHard();
  return last.safe;
}

import type { NextMoves } from './advice';
import type { Counter } from './counting/counter';
import { Deducer } from './deduction/deduce';
import { bestGuess } from './guessing/guess';
import { chancesWithinBudget, safeCells } from './counting/probabilities';
import { tooHard, type Visible } from './visible';

/** What the auto-player opens next: cells that are certainly safe, or a single guess. */
export function nextMovesFor(counter: Counter, visible: Visible): NextMoves {
  const chances = chancesWithinBudget(counter, visible);
  if (!chances) return { cells: simplySafeCells(visible), mineProbability: 0 };
  const cells = safeCells(chances);
  if (cells.length > 0) return { cells, mineProbability: 0 };
  const guess = bestGuess(counter, visible, chances);
  return { cells: [guess], mineProbability: chances[guess] };
}

/** A simple rule still holds in a position that is too hard to count. */
function simplySafeCells(visible: Visible): number[] {
  const proof = new Deducer(visible).bySimpleRules()?.steps.at(-1);
  if (!proof) throw tooHard();
  return proof.safe;
}

import type { NextMoves } from '../engine/advice';
import { bestGuess } from './guess';
import { chancesOf, safeCells } from './probabilities';
import type { Visible } from './visible';

/** What the auto-player opens next: cells that are certainly safe, or a single guess. */
export function nextMovesFor(visible: Visible): NextMoves {
  const chances = chancesOf(visible);
  const cells = safeCells(chances);
  if (cells.length > 0) return { cells, mineProbability: 0 };
  const guess = bestGuess(visible, chances);
  return { cells: [guess], mineProbability: chances[guess] };
}

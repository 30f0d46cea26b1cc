import { Problem } from '../engine/problem';
import type { Visible } from './visible';

/** A cell with the least chance of a mine. */
export function safestGuess(_visible: Visible, chances: Float64Array): number {
  let best = -1;
  for (let cell = 0; cell < chances.length; cell++) if (chances[cell] < (best < 0 ? 1 : chances[best])) best = cell;
  if (best < 0) throw new Problem('The position is finished: every covered cell is a mine.');
  return best;
}

/** The guess most likely to win the game. */
export function bestGuess(visible: Visible, chances: Float64Array): number {
  return safestGuess(visible, chances);
}

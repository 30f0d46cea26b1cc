import { Problem } from '../../engine/problem';
import { candidateSpots } from './candidates';
import { Dilemma } from './dilemma';
import { perfectGuess } from './endgame';
import { findTosses } from './fifty-fifty';
import { mostPromising } from './lookahead';
import { unlessTooHard, type Visible } from '../visible';

/** Chances that differ by less than this differ only by rounding. */
const ROUNDING = 1e-13;

/** A cell with the least chance of a mine: of several, the one that promises most. */
export function safestGuess(visible: Visible, chances: Float64Array): number {
  return improveOnSafest(visible, chances, (dilemma, least) => {
    const tied = candidateSpots(dilemma).filter((spot) => dilemma.chanceAt(spot) <= least + ROUNDING);
    return mostPromising(dilemma, tied);
  });
}

/** The guess most likely to win the game. */
export function bestGuess(visible: Visible, chances: Float64Array): number {
  return improveOnSafest(visible, chances, (dilemma) => {
    const perfect = perfectGuess(dilemma);
    if (perfect !== undefined) return perfect;
    const { unavoidable, excused } = findTosses(dilemma);
    return unavoidable ?? mostPromising(dilemma, candidateSpots(dilemma), excused);
  });
}

/** The spot that `choose` finds, as a cell. The first of the safest cells stands in if it finds none. */
function improveOnSafest(
  visible: Visible,
  chances: Float64Array,
  choose: (dilemma: Dilemma, leastChance: number) => number | undefined,
): number {
  let [safest, least] = [-1, 1];
  for (let cell = 0; cell < chances.length; cell++) if (chances[cell] < least) [safest, least] = [cell, chances[cell]];
  if (safest < 0) throw new Problem('The position is finished: every covered cell is a mine.');
  if (least === 0) return safest;
  const chosen = unlessTooHard(() => {
    const dilemma = new Dilemma(visible, chances);
    const spot = choose(dilemma, least);
    return spot === undefined ? undefined : dilemma.clues.cellOf(spot);
  });
  return chosen ?? safest;
}

import { Problem } from '../../engine/problem';
import type { Position } from '../../engine/types';
import type { Guess } from '../advice';
import type { Counter } from '../counting/counter';
import { unlessTooHard } from '../visible';
import { candidateSpots } from './candidates';
import { perfectGuess } from './endgame';
import { findTosses } from './fifty-fifty';
import { mostPromising } from './lookahead';
import { StuckPosition } from './stuck-position';

/** Chances that differ by less than this differ only by rounding. */
export const ROUNDING = 1e-13;

/** A cell with the least chance of a mine: of several, the one that promises most. */
export function safestGuess(counter: Counter, visible: Position, chances: Float64Array): number {
  return improveOnSafest(counter, visible, chances, (stuck, least) => {
    const tied = candidateSpots(stuck).filter((spot) => stuck.chanceAt(spot) <= least + ROUNDING);
    return mostPromising(stuck, tied);
  });
}

/** The guess that the solver rates likeliest to win the game. */
export function bestGuess(counter: Counter, visible: Position, chances: Float64Array): Guess {
  const cell = improveOnSafest(counter, visible, chances, (stuck) => {
    const perfect = perfectGuess(stuck);
    if (perfect !== undefined) return perfect;
    const { unavoidable, excused } = findTosses(stuck);
    return unavoidable ?? mostPromising(stuck, candidateSpots(stuck), excused);
  });
  return { kind: 'guess', cell, mineProbability: chances[cell] };
}

export function leastChance(chances: Float64Array): number {
  return chances.reduce((least, chance) => (chance < least ? chance : least), 1);
}

/** The spot that `choose` finds, as a cell. The first of the safest cells stands in if it finds none. */
function improveOnSafest(
  counter: Counter,
  visible: Position,
  chances: Float64Array,
  choose: (stuck: StuckPosition, leastChance: number) => number | undefined,
): number {
  const least = leastChance(chances);
  const safest = chances.indexOf(least);
  if (least === 1) throw new Problem('The position is finished: every covered cell is a mine.');
  if (least === 0) return safest;
  const chosen = unlessTooHard(() => {
    const stuck = new StuckPosition(counter, visible, chances);
    const spot = choose(stuck, least);
    return spot === undefined ? undefined : stuck.clues.cellOf(spot);
  });
  return chosen ?? safest;
}

import type { Position } from '../../engine/types';
import type { Guess, Merit } from '../advice';
import type { Counter } from '../counting/counter';
import { unlessTooHard } from '../visible';
import { candidateSpots } from './candidates';
import { pocketOf, winChances } from './endgame';
import { findTosses } from './fifty-fifty';
import { bestGuess, leastChance, ROUNDING } from './guess';
import { COUNTS_A_CELL, outcomesOf } from './ranking';
import { ALMOST_ALL, StuckPosition } from './stuck-position';

/** The best guess and, if another cell is safer, what speaks for it. */
export function justifiedGuess(counter: Counter, visible: Position, chances: Float64Array): Guess {
  const guess = bestGuess(counter, visible, chances);
  const safest = leastChance(chances);
  if (guess.mineProbability <= safest + ROUNDING) return guess;
  const merit = unlessTooHard(() => meritOf(new StuckPosition(counter, visible, chances), guess.cell, safest));
  return { ...guess, despite: { safest, merit: merit ?? 'outlook' } };
}

/** Each claim is checked against the safest cells, by the figures that the analyser shows. */
function meritOf(stuck: StuckPosition, cell: number, safest: number): Merit {
  const spot = stuck.clues.spotOf(cell);
  const isSafest = (other: number): boolean => stuck.chanceAt(other) <= safest + ROUNDING;
  const beats = (rivals: number[], figureOf: (spot: number) => number): boolean => {
    const own = figureOf(spot) * ALMOST_ALL;
    return rivals.length > 0 && rivals.every((rival) => own > figureOf(rival));
  };
  const wins = winChances(stuck);
  if (wins && beats([...wins.keys()].filter(isSafest), (each) => wins.get(each) ?? 0)) return 'wins-most';
  if (pocketOf(stuck)?.spots.includes(spot) || findTosses(stuck).unavoidable === spot) return 'unavoidable';
  if (wins) return 'wins-as-often';
  const rivals = candidateSpots(stuck).filter(isSafest);
  const isAffordable = stuck.canAfford(COUNTS_A_CELL * (rivals.length + 1));
  return isAffordable && beats(rivals, (each) => outcomesOf(stuck, each).progress) ? 'progress' : 'outlook';
}

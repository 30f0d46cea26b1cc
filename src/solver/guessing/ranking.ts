import type { Position } from '../../engine/types';
import type { RankedMove } from '../advice';
import { SAFE, UNKNOWN } from '../counting/clues';
import type { Counter } from '../counting/counter';
import { chancesOf } from '../counting/probabilities';
import { distinct } from '../deduction/steps';
import { nextMovesFor } from '../next-moves';
import { unlessTooHard } from '../visible';
import { candidateSpots } from './candidates';
import { winChances } from './endgame';
import { findTosses } from './fifty-fifty';
import { StuckPosition } from './stuck-position';

/** How many of the safest candidates are looked at closely. */
const MOST_RANKED = 40;
/** A cell can show this many numbers, each of which takes a count. */
export const COUNTS_A_CELL = 9;

/** The cells worth opening, best first. The first is the one that the auto-player opens. */
export function rankMovesFor(counter: Counter, visible: Position): RankedMove[] {
  const { cells, mineProbability } = nextMovesFor(counter, visible);
  if (mineProbability === 0) return cells.map((cell) => ({ cell, mineProbability }));
  const chances = chancesOf(counter, visible);
  const rank = (): RankedMove[] => rankGuesses(new StuckPosition(counter, visible, chances), cells[0]);
  return unlessTooHard(rank) ?? [{ cell: cells[0], mineProbability }];
}

function rankGuesses(stuck: StuckPosition, best: number): RankedMove[] {
  const { clues } = stuck;
  const wins = winChances(stuck);
  const { unavoidable } = findTosses(stuck);
  const safest = candidateSpots(stuck).sort((a, b) => stuck.chanceAt(a) - stuck.chanceAt(b));
  const spots = distinct([
    clues.spotOf(best),
    ...(wins?.keys() ?? safest.slice(0, MOST_RANKED)),
    unavoidable ?? clues.spotOf(best),
  ]);
  const [first, ...others] = spots.map((spot): RankedMove => {
    const move = { cell: clues.cellOf(spot), mineProbability: stuck.chanceAt(spot), winProbability: wins?.get(spot) };
    const { progress, isMute } = stuck.canAfford(COUNTS_A_CELL)
      ? outcomesOf(stuck, spot)
      : { progress: undefined, isMute: false };
    return { ...move, progress, note: spot === unavoidable ? 'toss' : isMute ? 'mute' : undefined };
  });
  // Short of an exact answer, safety counts most, and a cell that can tell nothing comes last.
  const worth = ({ winProbability, mineProbability, progress = 0, note }: RankedMove): number =>
    winProbability ?? (1 - mineProbability) * (1 + progress / 10) - Number(note === 'mute');
  return [
    first,
    ...others.sort((a, b) => worth(b) - worth(a) || a.mineProbability - b.mineProbability || a.cell - b.cell),
  ];
}

export function outcomesOf(stuck: StuckPosition, spot: number): { progress: number; isMute: boolean } {
  const { counter, clues } = stuck;
  const watched = [...stuck.frontier, ...clues.around(spot, UNKNOWN)];
  let [progress, numbers] = [0, 0];
  for (let need = 0; need < COUNTS_A_CELL; need++) {
    const share = stuck.shareShowing(clues, spot, need);
    if (share === 0) continue;
    numbers++;
    const isSettled = watched.some((other) => counter.clues.kinds[other] === SAFE) || counter.logLayouts < 1e-9;
    const hasSafeInterior = counter.interior > 0 && counter.interiorChance === 0;
    if (isSettled || hasSafeInterior || counter.weighBoxes().subarray(0, counter.frontier.boxCount).includes(0))
      progress += share;
  }
  return { progress: Math.min(progress, 1), isMute: numbers === 1 };
}

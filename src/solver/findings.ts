import { cellsWhere } from '../engine/grid';
import { COVERED, type Position } from '../engine/types';
import type { Findings } from './advice';
import type { Counter } from './counting/counter';
import { chancesOf, inThousandths } from './counting/probabilities';
import { leastChance } from './guessing/guess';
import { rankMovesFor } from './guessing/ranking';
import { TAKEN_SAFE, unlessTooHard, withFace } from './visible';

/** How many cells the search for the numbers in conflict may look at. Past it, it marks more of them than need be. */
const SHRINKING_BUDGET = 30_000_000;

/** All that the analyser shows of a position. */
export function findingsFor(counter: Counter, visible: Position): Findings {
  if (!counter.fitsNumbers(visible)) return { kind: 'impossible', conflict: conflictIn(counter, visible) };
  if (!counter.count(visible))
    return { kind: 'impossible', conflict: [], nearestTotal: unlessTooHard(() => counter.nearestTotal(visible)) };
  const chances = chancesOf(counter, visible);
  const isStuck = ![0, 1].includes(leastChance(chances));
  return { kind: 'possible', odds: inThousandths(chances), guesses: isStuck ? rankMovesFor(counter, visible) : [] };
}

/** Drops the numbers that the conflict can do without, in ever smaller runs. */
function conflictIn(counter: Counter, visible: Position): number[] {
  const numbers = cellsWhere(visible.faces, (face) => face < COVERED);
  const blank = withFace(visible, numbers, TAKEN_SAFE);
  const conflicts = (clues: number[]): boolean => {
    const faces = blank.faces.slice();
    for (const clue of clues) faces[clue] = visible.faces[clue];
    return unlessTooHard(() => counter.fitsNumbers({ ...blank, faces })) === false;
  };
  let [kept, tries] = [numbers, Math.max(60, SHRINKING_BUDGET / visible.faces.length)];
  for (let run = 2 ** Math.floor(Math.log2(numbers.length)); run >= 1; run /= 2) {
    for (let end = kept.length; end > 0 && tries-- > 0; end -= run) {
      const fewer = kept.toSpliced(Math.max(0, end - run), Math.min(run, end));
      if (conflicts(fewer)) kept = fewer;
    }
  }
  return kept;
}

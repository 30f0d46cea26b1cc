import { cellsWhere, centreOf } from '../engine/grid';
import { COVERED, FLAG, type Position } from '../engine/types';
import type { Findings, Odds } from './advice';
import type { Counter } from './counting/counter';
import { chancesOf, inThousandths } from './counting/probabilities';
import { rankMovesFor } from './guessing/ranking';
import { hintFor } from './hint';
import { certaintiesOf, hintByNumbers } from './numbers-alone';
import { TAKEN_SAFE, unlessTooHard, withFace } from './visible';

/** How many cells the search for the numbers in conflict may look at. Past it, it marks more of them than need be. */
const SHRINKING_BUDGET = 30_000_000;

/** All that the analyser shows of a position. */
export function findingsFor(counter: Counter, visible: Position): Findings {
  if (!fits(counter, visible)) return faultIn(counter, visible);
  const odds = oddsOf(counter, visible);
  const isFinished = !visible.faces.some((face, cell) => face >= COVERED && odds[cell] !== 1000);
  const isStuck = !visible.lacksTotal && !isFinished && !odds.includes(0);
  const findLead = visible.lacksTotal ? hintByNumbers : hintFor;
  const unaided = visible.flagsAreMines ? unlessTooHard(() => oddsOf(counter, doubtingFlags(visible))) : odds;
  return {
    kind: 'possible',
    odds,
    guesses: isStuck ? rankMovesFor(counter, visible) : [],
    lead: isFinished ? undefined : unlessTooHard(() => findLead(counter, visible, centreOf(visible))),
    unprovedFlags: cellsWhere(visible.faces, (face, cell) => face === FLAG && unaided?.[cell] !== 1000),
  };
}

/** Whether it is only taking the flags as mines that makes the position impossible. */
export function isBrokenByFlags(counter: Counter, visible: Position): boolean {
  if (!visible.flagsAreMines || unlessTooHard(() => fits(counter, visible)) !== false) return false;
  return unlessTooHard(() => fits(counter, doubtingFlags(visible))) !== false;
}

function doubtingFlags(visible: Position): Position {
  return { ...visible, flagsAreMines: false };
}

function fits(counter: Counter, visible: Position): boolean {
  return visible.lacksTotal ? counter.fitsNumbers(visible) : counter.count(visible);
}

function oddsOf(counter: Counter, visible: Position): Odds {
  return visible.lacksTotal ? certaintiesOf(counter, visible) : inThousandths(chancesOf(counter, visible));
}

function faultIn(counter: Counter, visible: Position): Findings {
  const fault = { kind: 'impossible', ...(isBrokenByFlags(counter, visible) && { blamesFlags: true }) } as const;
  if (!counter.fitsNumbers(visible)) return { ...fault, conflict: conflictIn(counter, visible) };
  return { ...fault, conflict: [], nearestTotal: unlessTooHard(() => counter.nearestTotal(visible)) };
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

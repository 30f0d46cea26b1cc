/** What can be said of a position that has no total: only what holds whatever the total is. */
import { isBeyondCut } from '../engine/crop';
import { FLAG, type Position } from '../engine/types';
import { NO_ODDS, type CellAnswer, type Deduction, type Odds, type Unproved } from './advice';
import { MINED, SAFE } from './counting/clues';
import type { Counter } from './counting/counter';
import { Deducer } from './deduction/deducer';
import { answerFor } from './hint';
import { withoutMarked } from './proofs';
import { isGivenMine } from './visible';

/** 0 or 1000 for each cell that the numbers prove, and NO_ODDS for all others. */
export function certaintiesOf(counter: Counter, visible: Position): Odds {
  const odds = new Uint16Array(visible.faces.length).fill(NO_ODDS);
  for (const { cell, isMine } of counter.settledByNumbers(visible)) odds[cell] = isMine ? 1000 : 0;
  const { clues } = counter;
  for (let cell = 0; cell < odds.length; cell++) {
    const kind = clues.kinds[clues.spotOf(cell)];
    // A cell beyond a cut may be open already, or lie off the board.
    if (isBeyondCut(visible, cell)) odds[cell] = NO_ODDS;
    else if (kind === MINED || kind === SAFE) odds[cell] = kind === MINED ? 1000 : 0;
  }
  return odds;
}

/** The easiest proof of a safe cell. A flag that is provably wrong comes first. */
export function hintByNumbers(counter: Counter, visible: Position, near: number): Deduction | Unproved {
  const { faces } = visible;
  const odds = certaintiesOf(counter, visible);
  const isWrongFlag = (cell: number): boolean => odds[cell] === 0 && faces[cell] === FLAG;
  const isWanted = odds.some((_, cell) => isWrongFlag(cell)) ? isWrongFlag : (cell: number) => odds[cell] === 0;
  const proof = odds.includes(0) ? Deducer.of(counter, visible).easiestSafe(near, isWanted) : undefined;
  if (!proof) return unproved(visible);
  return { kind: 'deduction', ...withoutMarked(proof, faces), isFlagged: faces[proof.cell] === FLAG };
}

export function answerByNumbers(counter: Counter, visible: Position, cell: number): CellAnswer | Unproved {
  const isKnown = isGivenMine(visible, cell) || certaintiesOf(counter, visible)[cell] !== NO_ODDS;
  return isKnown ? answerFor(Deducer.of(counter, visible), visible.faces, cell) : { ...unproved(visible), cell };
}

function unproved({ cutEdges = [] }: Position): Unproved {
  return { kind: 'unproved', isCrop: cutEdges.length > 0 };
}

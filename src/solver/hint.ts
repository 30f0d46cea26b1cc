import { FLAG, type Position } from '../engine/types';
import type { CellAnswer, Hint } from './advice';
import type { Counter } from './counting/counter';
import { safeCells } from './counting/probabilities';
import { Deducer } from './deduction/deducer';
import { safestGuess } from './guessing/guess';
import { justifiedGuess } from './guessing/merit';
import { withoutMarked } from './proofs';
import { unlessTooHard } from './visible';

/** The easiest deduction that leads to a safe cell, with its whole proof; else the safest guess. */
export function plainHint(counter: Counter, visible: Position): Hint {
  const deducer = Deducer.of(counter, visible);
  // Refuses an impossible position. A simple rule still holds in one that is too hard to count.
  unlessTooHard(() => deducer.chances);
  const proof = deducer.easiestSafe(0);
  if (proof) return { kind: 'deduction', ...proof, isFlagged: visible.faces[proof.cell] === FLAG };
  const cell = safestGuess(counter, visible, deducer.chances);
  return { kind: 'guess', cell, mineProbability: deducer.chances[cell] };
}

/**
 * The hint for a player. A flag that is provably wrong comes first, since their reasoning rests on it. Mines that they
 * have flagged are not proved again, and a guess is the best one, which is not always the safest.
 */
export function hintFor(
  counter: Counter,
  visible: Position,
  near: number,
  deducer = Deducer.of(counter, visible),
): Hint {
  const { faces } = visible;
  const isFlagged = (cell: number): boolean => faces[cell] === FLAG;
  const hasWrongFlag = unlessTooHard(() => safeCells(deducer.chances).some(isFlagged));
  const proof = deducer.easiestSafe(near, hasWrongFlag ? isFlagged : undefined);
  if (proof) return { kind: 'deduction', ...withoutMarked(proof, faces), isFlagged: isFlagged(proof.cell) };
  return justifiedGuess(counter, visible, deducer.chances);
}

/** Proves a covered cell safe or a mine, or gives its odds. */
export function answerFor(deducer: Deducer, faces: Uint8Array, cell: number): CellAnswer {
  if (deducer.isGiven(cell)) return { cell, mineProbability: 1, isGiven: true };
  const proof = deducer.proofOf(cell);
  if (!proof) return { cell, mineProbability: deducer.chances[cell] };
  return { cell, mineProbability: Number(proof.isMine), proof: withoutMarked(proof, faces) };
}

import { cellsWhere } from '../../engine/grid';
import { Problem } from '../../engine/problem';
import { COVERED, FLAG, type Position } from '../../engine/types';
import type { Proof } from '../../solver/advice';
import type { Counter } from '../../solver/counting/counter';
import { Deducer } from '../../solver/deduction/deducer';
import { hardestOf } from '../../solver/deduction/steps';
import { withoutMarked } from '../../solver/proofs';
import { LARGEST_PUZZLE, type PatternPuzzle } from '../puzzle';

/** The proof of each certain cell. */
export function allProofs(counter: Counter, visible: Position): Proof[] {
  const deducer = Deducer.of(counter, visible);
  return cellsWhere(deducer.chances, (chance) => chance === 0 || chance === 1).flatMap(
    (cell) => deducer.proofOf(cell) ?? [],
  );
}

/** `asked` holds the proofs of the cells to find, of which there is at least one. */
export function puzzleOf(visible: Position, asked: readonly Proof[]): PatternPuzzle {
  const { pattern } = hardestOf(asked);
  const effort = (proof: Proof): number =>
    2 * withoutMarked(proof, visible.faces).steps.length - Number(proof.pattern === pattern);
  return { kind: 'pattern', visible, pattern, answers: asked.toSorted((a, b) => effort(a) - effort(b)) };
}

/** The puzzle that a position from outside poses. */
export function puzzleFrom(counter: Counter, visible: Position): PatternPuzzle {
  if (Math.max(visible.width, visible.height) > LARGEST_PUZZLE)
    throw new Problem('A puzzle is at most {0}×{0}.', LARGEST_PUZZLE);
  const proofs = allProofs(counter, visible);
  const flags = cellsWhere(visible.faces, (face) => face === FLAG);
  const asked = proofs.filter(({ cell }) => visible.faces[cell] !== FLAG);
  if (asked.length === 0 || !flags.every((flag) => proofs.some(({ cell, isMine }) => isMine && cell === flag))) {
    throw new Problem('This is no puzzle: it has nothing to prove, or a flag that cannot be proved.');
  }
  return puzzleOf(visible, asked);
}

/** The same puzzle for a player who does not flag. The mines that were given are not asked for. */
export function withoutFlags({ visible, answers }: PatternPuzzle): PatternPuzzle {
  return puzzleOf({ ...visible, faces: visible.faces.map((face) => Math.min(face, COVERED)) }, answers);
}

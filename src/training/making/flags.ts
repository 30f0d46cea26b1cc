/** The flags of a puzzle, which are always right and can always be proved. */
import { COVERED, FLAG, type Position } from '../../engine/types';
import type { Counter } from '../../solver/counting/counter';
import { chancesWithinBudget } from '../../solver/counting/probabilities';
import type { SingleFacts } from '../../solver/deduction/single-facts';

/** A copy with flags on just these covered cells, and no other marks. */
export function flaggedWhere(
  { width, height, mines, faces }: Position,
  isFlagged: (cell: number) => boolean,
): Position {
  const shown = faces.map((face, cell) => (face < COVERED ? face : isFlagged(cell) ? FLAG : COVERED));
  return { width, height, mines, faces: shown };
}

/** Tells whether a cell has a flag that can be proved. The board is counted only if single numbers leave one in doubt. */
export function provedFlags(counter: Counter, facts: SingleFacts): (cell: number) => boolean {
  const { visible } = facts;
  const hasDoubt = visible.faces.some((face, cell) => face === FLAG && facts.isMine(cell) === undefined);
  const chances = hasDoubt ? chancesWithinBudget(counter, visible) : undefined;
  return (cell) => visible.faces[cell] === FLAG && (facts.isMine(cell) ?? chances?.[cell] === 1);
}

import { FLAG, MARKED_SAFE } from '../engine/types';
import type { Proof, Step } from './advice';

export function conclusionsOf({ mines, safe }: Step): number[] {
  return [...mines, ...safe];
}

/** Leaves out the steps that only prove what the player has marked already. */
export function withoutMarked<Whole extends Proof>(proof: Whole, faces: Uint8Array): Whole {
  const { steps } = proof;
  const owed = new Set<number>();
  const needed: Step[] = [];
  for (const step of steps.toReversed()) {
    if (needed.length > 0 && !conclusionsOf(step).some((cell) => owed.has(cell))) continue;
    needed.push(step);
    for (const mine of step.known) if (faces[mine] !== FLAG) owed.add(mine);
    for (const cell of step.cleared) if (faces[cell] !== MARKED_SAFE) owed.add(cell);
  }
  return { ...proof, steps: needed.reverse() };
}

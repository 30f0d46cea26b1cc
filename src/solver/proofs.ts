import { FLAG, MARKED_SAFE } from '../engine/types';
import type { Bound, Proof, Step } from './advice';

export function conclusionsOf({ mines, safe }: Step): number[] {
  return [...mines, ...safe];
}

/** A bound and all that it rests on, each after its own parts. */
export function boundsIn(bound: Bound): Bound[] {
  return [...bound.parts.flatMap(boundsIn), bound];
}

export function minesIn(bounds: readonly Bound[]): number {
  return bounds.reduce((sum, { mines }) => sum + mines, 0);
}

/** Whether the group holds just so many mines, since no spare cell lies behind it. */
export function isExact({ spare, parts }: Bound): boolean {
  return spare.length === 0 && parts.every(isExact);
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

import { logicOf } from '../solver/patterns';
import { median } from '../statistics/median';
import type { JudgedClick } from './clicks';
import type { Note } from './moments';

/** A wait is a hesitation from this many times the player's pace, and this long. */
const [HESITATION_FACTOR, HESITATION_MS] = [3, 700];
/** With fewer one-number moves than this, the pace is that of all moves. */
const LEAST_FOR_A_PACE = 5;

/** The median wait before a move that one number proves. */
export function paceIn(clicks: readonly JudgedClick[]): number | undefined {
  const waitsOf = (some: readonly JudgedClick[]): number[] => some.flatMap(({ waitMs }) => waitMs ?? []);
  const plain = waitsOf(clicks.filter(({ pattern, isFirst }) => isFirst && pattern && logicOf(pattern) === 'single'));
  return median(plain.length >= LEAST_FOR_A_PACE ? plain : waitsOf(clicks));
}

/**
 * The median time of a click that one number proves, from the click before it. It is shorter than `paceIn`, whose
 * waits include the clicks that changed nothing, and which counts only the first move of each deduction.
 */
export function clickPaceIn(clicks: readonly JudgedClick[]): number | undefined {
  const timed = clicks.filter(({ waitMs }) => waitMs !== undefined);
  const plain = timed.filter(({ pattern }) => pattern && logicOf(pattern) === 'single');
  return median((plain.length >= LEAST_FOR_A_PACE ? plain : timed).map(({ ms }) => ms));
}

export function isHesitation({ waitMs = 0 }: Pick<Note, 'waitMs'>, paceMs = 0): boolean {
  return waitMs >= Math.max(HESITATION_MS, HESITATION_FACTOR * paceMs);
}

/** Two measures of how fast a player makes the easy moves, against which the other moves are judged. */
import { logicOf } from '../solver/patterns';
import { median } from '../statistics/median';
import type { JudgedClick } from './clicks';
import type { Note } from './moments';

/** A wait is a hesitation from this many times what is usual, and this long. */
const [HESITATION_FACTOR, HESITATION_MS] = [3, 700];
/** With fewer one-number moves than this, the median is that of all moves. */
const LEAST_EASY_MOVES = 5;

/** The median time of a click that one number proves, from the click before it. The time account is reckoned by it. */
export function paceIn(clicks: readonly JudgedClick[]): number | undefined {
  const timed = clicks.filter(({ waitMs }) => waitMs !== undefined);
  const easy = timed.filter(isEasy);
  return median((easy.length >= LEAST_EASY_MOVES ? easy : timed).map(({ ms }) => ms));
}

/**
 * The median wait before the first move of a deduction from one number, to which the waits before other deductions
 * compare. Unlike the pace, it includes the clicks that changed nothing, which the time account charges apart.
 */
export function usualWaitIn(clicks: readonly JudgedClick[]): number | undefined {
  const waitsOf = (some: readonly JudgedClick[]): number[] => some.flatMap(({ waitMs }) => waitMs ?? []);
  const easy = waitsOf(clicks.filter((click) => click.isFirst && isEasy(click)));
  return median(easy.length >= LEAST_EASY_MOVES ? easy : waitsOf(clicks));
}

export function isHesitation({ waitMs = 0 }: Pick<Note, 'waitMs'>, usualMs = 0): boolean {
  return waitMs >= Math.max(HESITATION_MS, HESITATION_FACTOR * usualMs);
}

function isEasy({ pattern }: JudgedClick): boolean {
  return pattern !== undefined && logicOf(pattern) === 'single';
}

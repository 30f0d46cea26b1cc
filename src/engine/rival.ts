import { countWhile } from './search';

export const MOST_PACE_POINTS = 64;

/** The win that a challenge is played against. */
export interface Rival {
  readonly name?: string;
  readonly ms: number;
  /** `pace[i]` is the clock when the rival had opened `(i + 1) / pace.length` of the safe cells. See `rivalPaceOf`. */
  readonly pace: number[];
}

/** Whether these are 1 to 64 whole milliseconds that never go backwards, and never pass the rival's time. */
export function isPace(pace: readonly number[], ms: number): boolean {
  return (
    pace.length >= 1 &&
    pace.length <= MOST_PACE_POINTS &&
    pace.every((point, i) => Number.isSafeInteger(point) && point >= (i > 0 ? pace[i - 1] : 0) && point <= ms)
  );
}

/** The share of the safe cells that the rival had opened at this time, taken to grow evenly between two points. */
export function shareAt({ ms: total, pace }: Rival, ms: number): number {
  if (ms >= total) return 1;
  // The last point is the win itself, whose time is known exactly.
  const passed = countWhile(pace.length - 1, (index) => pace[index] <= ms);
  const [from, to] = [passed > 0 ? pace[passed - 1] : 0, passed < pace.length - 1 ? pace[passed] : total];
  return (passed + (ms - from) / (to - from)) / pace.length;
}

/** Whether logic alone clears a challenge's board from its start. It is `unknown` where the solver gave up. */
export const GUESSING = ['none', 'needed', 'unknown'] as const;
export type Guessing = (typeof GUESSING)[number];

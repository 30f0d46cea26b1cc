export const MOST_PACE_POINTS = 64;

/** The win that a challenge is played against. */
export interface Rival {
  readonly name?: string;
  readonly ms: number;
  /** `pace[i]` is the clock when the rival had solved `(i + 1) / pace.length` of the board's 3BV. */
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

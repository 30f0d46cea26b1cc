/** How much the solver may spend. It is counted in work, not time, so every machine gives the same answer. */
export interface Budget {
  /** For one count: the states that it goes through, and the counts of layouts that they hold. Past either, it is too hard. */
  readonly states: number;
  readonly counts: number;
  /** For all the counts that go into choosing one guess, in the units of `Counter.work`. */
  readonly guessWork: number;
}

/** Far more than a played game needs for a count, and a fraction of a second for a guess. */
export const USUAL_BUDGET: Budget = { states: 3_000_000, counts: 24_000_000, guessWork: 2_000_000 };

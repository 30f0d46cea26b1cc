import { ORDINARY, type GameKind, type Setup } from './kind';

/** The first try at a day's board, which is the same for everyone. */
export function daily({ daily: day }: Setup): GameKind {
  return {
    ...ORDINARY,
    // Only the first try counts, so a first click anywhere opens the safe start rather than lose the day.
    firstClickOpensStart: true,
    followsSettings: false,
    day,
    words: (t) => ({ title: day && t('Daily {0}', day) }),
  };
}

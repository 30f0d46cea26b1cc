import { ORDINARY, type GameKind, type Setup } from './kind';

/** The first try at a day's board, which is the same for everyone. */
export function daily({ daily: day }: Setup): GameKind {
  return {
    ...ORDINARY,
    // It counts once, so it gets what every new board has: a first click that is safe anywhere.
    firstClickOpensStart: true,
    followsSettings: false,
    day,
    words: (t) => ({ title: day && t('Daily {0}', day) }),
  };
}

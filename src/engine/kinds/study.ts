import { type GameKind, KNOWN_BOARD } from './kind';

/** A game that goes on from somebody else's replay, or from the analyser. It counts nowhere. */
export function study(): GameKind {
  return {
    ...KNOWN_BOARD,
    counts: false,
    retriesAsItself: true,
    nextBoard: 'usual-level',
    words: (t) => ({ whilePlaying: t('This game does not count in your statistics.') }),
  };
}

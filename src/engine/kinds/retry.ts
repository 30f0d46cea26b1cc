import { daily } from './daily';
import { KNOWN_BOARD, type GameKind, type Setup } from './kind';

/** A board played again. A daily board keeps its date. */
export function retry(setup: Setup): GameKind {
  if (setup.daily) return { ...daily(setup), assisted: true };
  return setup.rival ? { ...KNOWN_BOARD, firstClickOpensStart: true } : KNOWN_BOARD;
}

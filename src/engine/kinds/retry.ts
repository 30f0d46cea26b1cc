import { daily } from './daily';
import { KNOWN_BOARD, type GameKind, type Setup } from './kind';

/** A board played again. A daily board keeps its date. */
export function retry(setup: Setup): GameKind {
  return setup.daily ? { ...daily(setup), assisted: true } : KNOWN_BOARD;
}

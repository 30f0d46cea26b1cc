import { daily } from './daily';
import { KNOWN_BOARD, type GameKind, type Setup } from './kind';

/** A board played again. That of a day is still that day's board. */
export function retry(setup: Setup): GameKind {
  return setup.daily ? { ...daily(setup), assisted: true } : KNOWN_BOARD;
}

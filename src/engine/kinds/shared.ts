import { KNOWN_BOARD, type GameKind } from './kind';

/** A board from a code, a link or a file. */
export function shared(): GameKind {
  return KNOWN_BOARD;
}

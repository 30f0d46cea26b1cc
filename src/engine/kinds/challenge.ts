import { KNOWN_BOARD, type GameKind } from './kind';

/** A board that is played against somebody's win. */
export function challenge(): GameKind {
  return KNOWN_BOARD;
}

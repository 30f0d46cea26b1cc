import { KNOWN_BOARD, type GameKind } from './kind';

/** A game that goes on from a move of a replay. */
export function playedOn(): GameKind {
  return KNOWN_BOARD;
}

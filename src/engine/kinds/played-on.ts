import { KNOWN_BOARD, type GameKind } from './kind';

/** A game that goes on from a move of one of the player's own replays. */
export function playedOn(): GameKind {
  return KNOWN_BOARD;
}

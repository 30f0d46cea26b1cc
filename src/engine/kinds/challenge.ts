import { ORDINARY, type GameKind } from './kind';

/** The first try at a board that somebody else has won. Both begin at the same cell. */
export function challenge(): GameKind {
  return { ...ORDINARY, firstClickOpensStart: true, followsSettings: false };
}

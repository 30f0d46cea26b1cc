import { ORDINARY, type GameKind } from './kind';

/** A new board, whose mines are laid at the first click. */
export function ordinary(): GameKind {
  return ORDINARY;
}

import { challenge } from './challenge';
import { daily } from './daily';
import { KNOWN_BOARD, ORDINARY, type GameKind, type Setup } from './kind';
import { lesson } from './lesson';
import { retry } from './retry';
import { study } from './study';

export type { GameKind, KindWords } from './kind';

/** Every kind of game, under the word that its records hold as their `origin`. */
const KINDS = {
  /** A new board, whose mines are laid at the first click. */
  new: () => ORDINARY,
  /** A board from a code, a link or a file. */
  shared: () => KNOWN_BOARD,
  /** A game that goes on from a move of one of the player's own replays. */
  replay: () => KNOWN_BOARD,
  challenge,
  daily,
  lesson,
  retry,
  study,
} satisfies Record<string, (setup: Setup) => GameKind>;

export type Origin = keyof typeof KINDS;
export const ORIGINS = Object.keys(KINDS) as Origin[];

export function kindOf(record: Setup & { readonly origin: Origin }): GameKind {
  return KINDS[record.origin](record);
}

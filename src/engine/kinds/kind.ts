import type { Rival } from '../rival';
import type { Board, LaidBoard } from '../types';

/** Translates a message. A kind words its own messages, so that it stays one file. */
export type Translate = (template: string, ...details: (string | number)[]) => string;

/** All that differs from one kind of game to another. */
export interface GameKind {
  /** Whether its result enters the statistics. */
  readonly counts: boolean;
  /** Whether the player may know the board already. */
  readonly assisted: boolean;
  /** Whether a first click on any cell opens the marked start instead. */
  readonly firstClickOpensStart: boolean;
  /** Whether it joins the unfinished games when another takes its place. */
  readonly isKept: boolean;
  /** Whether an untouched board is laid anew when the settings change. */
  readonly followsSettings: boolean;
  /** What New Board lays after it: the same size, or the level of the settings. */
  readonly nextBoard: 'same-size' | 'usual-level';
  /** A laid board of the same kind that New Board gives instead, once the game has ended. */
  readonly boardAfter?: (isWon: boolean) => LaidBoard | undefined;
  /** Whether Retry gives this kind again, rather than a retry. */
  readonly retriesAsItself: boolean;
  /** The day whose board it is. */
  readonly day?: string;
  /** The walkthrough's step that a win completes. */
  readonly completes?: string;
  readonly words?: (t: Translate) => KindWords;
}

/** What the board says in place of its usual words. */
export interface KindWords {
  readonly title?: string;
  readonly whilePlaying?: string;
  readonly won?: string;
  /** The button that leads on from a win. */
  readonly afterWin?: string;
}

export const ORDINARY: GameKind = {
  counts: true,
  assisted: false,
  firstClickOpensStart: false,
  isKept: true,
  followsSettings: true,
  nextBoard: 'same-size',
  retriesAsItself: false,
};

/** For a board whose mines were laid before the game, and that somebody has seen. */
export const KNOWN_BOARD: GameKind = { ...ORDINARY, assisted: true, followsSettings: false };

/** What a kind may ask of its game's record. */
export interface Setup {
  readonly board: Board;
  readonly daily?: string;
  readonly rival?: Rival;
}

/** The messages between a live board and the extension host. */
import * as v from 'valibot';
import type { KindWords } from '../engine/kinds';
import type { Rival } from '../engine/rival';
import { NO_CELL, type Board, type Rules, type Status } from '../engine/types';
import type { Odds } from '../solver/advice';
import type { Difficulty } from '../statistics/next-level';
import type { GameResult, Rank, Standing } from '../statistics/result';
import type { Advice } from './advice';
import { GAME_COMMANDS, type GameCommand } from './commands';
import type { CourseShown, SetProgress } from './course';
import type { PuzzlePatch, PuzzleShown } from './practice';

const cell = v.pipe(v.number(), v.integer(), v.minValue(NO_CELL));

export const FromBoard = v.variant('type', [
  /** Asks for a snapshot: at the start, and after a missed patch. */
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.picklist(['reveal', 'flag', 'chord', 'whyCell', 'point']), game: v.string(), cell }),
  v.object({ type: v.literal('command'), name: v.picklist(GAME_COMMANDS) }),
  /** Not the pause command: the click may itself end an automatic pause, and a toggle would then pause again. */
  v.object({ type: v.literal('resume') }),
  /** The board is shown on its side, or upright again. */
  v.object({ type: v.literal('sideways'), isSideways: v.boolean() }),
  /** A key is going down while the cursor cannot be seen, or the cursor is in sight again. */
  v.object({ type: v.literal('cursorSight'), isInSight: v.boolean() }),
  v.object({ type: v.literal('dismissResults') }),
]);
export type FromBoard = v.InferOutput<typeof FromBoard>;

/** Everything about a game that a player may see, but for its cells. */
export interface GameState extends Rules {
  readonly status: Status;
  readonly gaveUp: boolean;
  readonly daily?: string;
  readonly words: KindWords;
  readonly paused: boolean;
  readonly opened: number;
  /** How many clicks, undos and redos there have been: when it grows, there is a move to announce. */
  readonly moves: number;
  readonly minesLeft: number;
  readonly ms: number;
  readonly assisted: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether an unfinished game waits to be taken back. */
  readonly canTakeBack: boolean;
  /** Whether its result enters the statistics. */
  readonly counts: boolean;
  /** Whether the game had already ended, and counted, before an undo. */
  readonly counted: boolean;
  /** The cell to open first, while nothing is open on a known board. */
  readonly start?: number;
  readonly rival?: Rival;
  /** Whether the command `challenge` has something to copy: a challenge, or with a rival the reply. */
  readonly canChallenge?: boolean;
}

export interface Snapshot {
  readonly type: 'snapshot';
  readonly game: string;
  readonly revision: number;
  readonly board: Board;
  readonly faces: Uint8Array;
  readonly cursor: number;
  readonly state: GameState;
}

export interface Patch {
  readonly type: 'patch';
  readonly game: string;
  readonly revision: number;
  /** Each entry is `cell * 16 + face`. */
  readonly changes: number[];
  /** Absent when the pointer moved the cursor, since the page is then ahead of the host. */
  readonly cursor?: number;
  readonly state: GameState;
}

export interface BoardOptions {
  readonly isSidebar: boolean;
  readonly coordinates: boolean;
  readonly cursorFollowsPointer: boolean;
  readonly chordOnClick: boolean;
  readonly dimNumbers: boolean;
}

/** How the player stands on this kind of board, and what this game came to if it has ended. */
export interface Standings {
  readonly type: 'standing';
  readonly game: string;
  readonly standing: Standing;
  readonly result?: GameResult;
  readonly rank?: Rank;
  /** The next level or grade, if this win has earned the offer of it. */
  readonly offer?: Difficulty;
  readonly dailyStreak?: number;
  /** Only the sidebar gets this. */
  readonly today?: Today;
}

/** The player's day at a glance. */
export interface Today {
  readonly games: number;
  readonly wins: number;
  /** The first game of today's daily board, once it has ended. */
  readonly daily?: GameResult;
  readonly dailyStreak: number;
  readonly puzzlesDue: number;
  readonly set: SetProgress;
  /** The best unaided time on each level that has one, in the mode of the game on the board. */
  readonly bests: readonly { readonly board: Board; readonly ms: number }[];
}

/** A task or a terminal command has ended; without an exit code, nobody knows how. */
export interface WaitResult {
  readonly name: string;
  readonly exitCode?: number;
}

export type ToBoard =
  | Snapshot
  | Patch
  | PuzzleShown
  | PuzzlePatch
  | CourseShown
  | { readonly type: 'options'; readonly options: BoardOptions }
  | Standings
  | { readonly type: 'advice'; readonly advice: Advice }
  | { readonly type: 'odds'; readonly odds?: Odds }
  /** A command that only looks at the board, such as a zoom. */
  | { readonly type: 'command'; readonly name: GameCommand }
  | { readonly type: 'waited'; readonly results: readonly WaitResult[] }
  | { readonly type: 'showCursor' }
  /** Why a command did nothing. */
  | { readonly type: 'note'; readonly text: string }
  | { readonly type: 'focus' };

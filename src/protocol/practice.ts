/** What a board shows while the player practises. */
import type { Area } from '../engine/area';
import type { Board } from '../engine/types';
import { PATTERNS, type PatternId } from '../solver/patterns';
import type { PuzzleAttempt } from '../training/attempt';
import type { Puzzle } from '../training/puzzle';
import type { Task } from '../training/task';
import type { Advice } from './advice';
import type { SetProgress } from './course';

/**
 * What comes next: today's set, more sets after it, one given puzzle, a sprint, a drill, the player's avoidable losses,
 * or one pattern over and over.
 */
export const PRACTICE_PLANS = ['today', 'more', 'one', 'sprint', 'find', 'guess', 'losses', ...PATTERNS] as const;
export type PracticePlan = (typeof PRACTICE_PLANS)[number];

export const [SPRINT_MS, SPRINT_MISSES] = [90_000, 3];

export interface SprintState {
  readonly msLeft: number;
  readonly isRunning: boolean;
  readonly misses: number;
  /** The best score before this sprint. */
  readonly best?: number;
}

/** What a puzzle asks for. A player who does not flag points at mines with a plain click. */
export type PuzzleGoal = 'safe' | 'flag-mines' | 'click-mines' | 'guess';

export interface PuzzleState {
  readonly plan: PracticePlan;
  /** `missed` shows a layout in which the move fails, and `over` is the end of a sprint. */
  readonly phase: 'loading' | 'open' | 'paused' | 'missed' | 'solved' | 'over';
  readonly reason?: Task['reason'];
  /** Held back while it would give the answer away. */
  readonly pattern?: PatternId;
  /** The game that it comes from. */
  readonly source?: { readonly date: number; readonly isLoss: boolean };
  readonly kind?: Puzzle['kind'];
  readonly goal?: PuzzleGoal;
  /** How many cells are still to find. */
  readonly left?: number;
  /** The part of the board that matters. The rest is dimmed. */
  readonly lit?: Area;
  /** What has to be taken from the digits on the board before they read as the pattern. */
  readonly subtracts?: 'flags' | 'mines';
  readonly minesLeft: number;
  readonly outcome?: PuzzleAttempt['outcome'];
  readonly ms: number;
  /** The move that could not be proved. It is certain if the opposite could. */
  readonly miss?: { readonly cell: number; readonly wasFlag: boolean; readonly isCertain: boolean };
  /** The puzzles of this sitting that were solved with no help. */
  readonly solved: number;
  /** Only in today's set. */
  readonly set?: SetProgress;
  readonly sprint?: SprintState;
}

/** All of a puzzle. On a small board, each change sends this. */
export interface PuzzleShown {
  readonly type: 'puzzle';
  readonly game: string;
  readonly board: Board;
  readonly faces: Uint8Array;
  readonly cursor: number;
  readonly state: PuzzleState;
  readonly advice: Advice;
}

/** A change to the puzzle on show, where its board is large. */
export interface PuzzlePatch extends Omit<PuzzleShown, 'type' | 'faces'> {
  readonly type: 'puzzlePatch';
  /** Each entry is `cell * 16 + face`. */
  readonly changes: number[];
}

import { sameBoard } from '../engine/grid';
import { measureGame, type GameMeasures } from '../engine/measures';
import { playToFirstEnding } from '../engine/playback';
import { Problem } from '../engine/problem';
import type { GameRecord } from '../engine/record';
import type { Board, Mode } from '../engine/types';

export const LOSSES = ['forced', 'mistake', 'resigned'] as const;
export type Loss = (typeof LOSSES)[number];

/** What the statistics know of a finished game. All of it follows from the game's record. */
export interface GameResult extends Board, GameMeasures {
  readonly id: string;
  readonly date: number;
  readonly mode: Mode;
  readonly assisted: boolean;
  readonly daily?: string;
  /** Absent for a win, and for a loss that the solver has not judged. */
  readonly loss?: Loss;
}

export function resultOf(record: GameRecord): GameResult {
  const playback = playToFirstEnding(record);
  if (!playback.game.isOver) throw new Problem('The game is not finished.');
  const { id, date, mode, daily, board } = record;
  return { id, date, ...board, mode, assisted: playback.assisted, ...(daily && { daily }), ...measureGame(playback) };
}

export interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestMs?: number;
}

/** `results` go from oldest to newest. */
export function tally(results: readonly GameResult[]): Tally {
  let [wins, streak, bestStreak] = [0, 0, 0];
  let bestMs: number | undefined;
  for (const { won, ms } of results) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    if (!won) continue;
    wins++;
    bestMs = Math.min(bestMs ?? ms, ms);
  }
  return { games: results.length, wins, streak, bestStreak, bestMs };
}

/** A player's records on one board in one mode. */
export interface Standing {
  readonly unaided: Tally;
  readonly assisted: Tally;
}

export function standingOf(results: readonly GameResult[], board: Board, mode: Mode): Standing {
  const own = results.filter((r) => sameBoard(r, board) && r.mode === mode);
  return { unaided: tally(own.filter((r) => !r.assisted)), assisted: tally(own.filter((r) => r.assisted)) };
}

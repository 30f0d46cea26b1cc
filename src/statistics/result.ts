import { measureGame, type GameMeasures } from '../engine/measures';
import { playToFirstEnding } from '../engine/playback';
import { Problem } from '../engine/problem';
import { rulesOf, type GameRecord } from '../engine/record';
import type { Board, Rules } from '../engine/types';
import { isImported } from './imported';

export const LOSSES = ['forced', 'mistake', 'resigned'] as const;
export type Loss = (typeof LOSSES)[number];

/** What the statistics know of a finished game. All of it follows from the game's record. */
export interface GameResult extends Board, Rules, GameMeasures {
  readonly id: string;
  readonly date: number;

  readonly assisted: boolean;
  /** An unaided first try at somebody else's board, which sets no best time. */
  readonly isChallenge?: true;
  readonly daily?: string;
  /** Absent for a win, and for a loss that the solver has not judged. */
  readonly loss?: Loss;
}

export function resultOf(record: GameRecord): GameResult {
  const playback = playToFirstEnding(record);
  if (!playback.game.isOver) throw new Problem('The game is not finished.');
  const { id, date, daily, board } = record;
  return {
    id,
    date,
    ...board,
    ...rulesOf(record),
    assisted: playback.assisted,
    ...(record.origin === 'challenge' && !playback.assisted && { isChallenge: true }),
    ...(daily && { daily }),
    ...measureGame(playback),
  };
}

/** Imported games count only for the best time. */
export interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestMs?: number;
}

export const NO_GAMES: Tally = { games: 0, wins: 0, streak: 0, bestStreak: 0, bestMs: undefined };

/** The tally after one more game. */
export function tallyWith(tally: Tally, result: GameResult): Tally {
  const { games, wins, streak, bestStreak, bestMs } = tally;
  const { won, ms } = result;
  if (isImported(result)) return won && ms < (bestMs ?? Infinity) ? { ...tally, bestMs: ms } : tally;
  if (!won) return { games: games + 1, wins, streak: 0, bestStreak, bestMs };
  const best = { bestStreak: Math.max(bestStreak, streak + 1), bestMs: Math.min(bestMs ?? ms, ms) };
  return { games: games + 1, wins: wins + 1, streak: streak + 1, ...best };
}

/** A player's wins, streaks and best time on one board in one mode. */
export interface Standing {
  readonly unaided: Tally;
  readonly assisted: Tally;
}

export interface Rank {
  /** 1 for the fastest. Equal times share a place. */
  readonly place: number;
  readonly wins: number;
  /** The best time of the other wins, if there are any. */
  readonly otherBestMs?: number;
}

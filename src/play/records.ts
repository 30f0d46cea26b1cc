import { dayOf, startOfDay } from '../engine/days';
import { LEVELS } from '../engine/grid';
import type { Mode } from '../engine/types';
import type { Records, Today } from '../protocol/board';
import type { ResultSet } from '../statistics/result-set';
import type { GameSlot } from './game-slot';

/** What the player's results say of the game on a board. */
export function recordsFor({ name, view, services }: GameSlot, results: ResultSet): Records {
  const { id, board, mode, kind } = view;
  const result = results.get(id);
  return {
    type: 'standing',
    game: id,
    standing: results.standing(board, mode),
    result,
    rank: result && !result.assisted ? results.rankOf(result) : undefined,
    dailyStreak: kind.day ? results.dailyStreak(kind.day) : undefined,
    today: name === 'sidebar' ? todayOf(results, mode, services.utcOffset()) : undefined,
  };
}

function todayOf(results: ResultSet, mode: Mode, utcOffset: number): Today {
  const day = dayOf(new Date(), utcOffset);
  const bests = Object.values(LEVELS).flatMap((board) => {
    const ms = results.standing(board, mode).unaided.bestMs;
    return ms === undefined ? [] : [{ board, ms }];
  });
  return {
    ...results.since(startOfDay(day, utcOffset)),
    daily: results.daily(day),
    dailyStreak: results.dailyStreak(day),
    bests,
  };
}

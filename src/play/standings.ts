import { dayOf, startOfDay } from '../engine/days';
import { LEVELS } from '../engine/grid';
import type { Rules } from '../engine/types';
import type { Standings, Today } from '../protocol/board';
import { offerAfter } from '../statistics/next-level';
import type { ResultSet } from '../statistics/result-set';
import { countDue } from '../training/curriculum';
import type { PracticeHistory } from '../training/practice-history';
import type { GameSlot } from './game-slot';
import { progressOf } from './practice/course-content';
import type { Services } from './services';

/** What the player's results say of the game on a board. With the practice, they tell of the day too. */
export function standingsFor({ view, services }: GameSlot, results: ResultSet, history?: PracticeHistory): Standings {
  const { id, board, kind } = view;
  const result = results.get(id);
  return {
    type: 'standing',
    game: id,
    standing: results.standing(board, view),
    result,
    rank: result && !result.assisted ? results.rankOf(result) : undefined,
    offer: result && offerAfter(result, results),
    dailyStreak: kind.day ? results.dailyStreak(kind.day) : undefined,
    today: history && todayOf(results, history, view, services),
  };
}

function todayOf(results: ResultSet, history: PracticeHistory, rules: Rules, services: Services): Today {
  const [now, utcOffset] = [services.date(), services.utcOffset()];
  const learner = { history, results: results.all, now, utcOffset };
  const day = dayOf(new Date(now), utcOffset);
  const bests = Object.values(LEVELS).flatMap((board) => {
    const ms = results.standing(board, rules).unaided.bestMs;
    return ms === undefined ? [] : [{ board, ms }];
  });
  return {
    ...results.since(startOfDay(day, utcOffset)),
    daily: results.daily(day),
    dailyStreak: results.dailyStreak(day),
    puzzlesDue: countDue(learner),
    set: progressOf(learner),
    bests,
  };
}

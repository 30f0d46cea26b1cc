import { dayNumber } from '../engine/days';
import type { GameResult } from './result';

/** The days in a row whose first game was won unaided, up to `today`, or up to yesterday while today's is to come. */
export function dailyStreak(results: readonly GameResult[], today: string): number {
  const firsts = new Map<number, boolean>();
  for (const { daily, won, assisted } of results.toReversed())
    if (daily) firsts.set(dayNumber(daily), won && !assisted);
  const last = dayNumber(today) - (firsts.has(dayNumber(today)) ? 0 : 1);
  let streak = 0;
  while (firsts.get(last - streak)) streak++;
  return streak;
}

import { bvPerSecond, efficiency } from '../engine/measures';
import { isImported } from './imported';
import type { GameResult } from './result';

export const TREND_MEASURES = ['time', 'speed', 'efficiency', 'winRate'] as const;
export type TrendMeasure = (typeof TREND_MEASURES)[number];

/** More games than this are averaged in runs, so that a chart costs the same for any number of them. */
const MOST_POINTS = 400;
/** How many games the moving average takes in. A win or a loss alone says little, so that takes more. */
const WINDOWS: Record<TrendMeasure, number> = { time: 12, speed: 12, efficiency: 12, winRate: 50 };

const VALUES: Record<TrendMeasure, (game: GameResult) => number> = {
  time: ({ ms }) => ms / 1000,
  speed: (game) => bvPerSecond(game) ?? 0,
  efficiency: (game) => 100 * efficiency(game),
  winRate: ({ won }) => 100 * Number(won),
};

export interface Trend {
  readonly measure: TrendMeasure;
  readonly gamesAPoint: number;
  readonly window: number;
  readonly points: { readonly date: number; readonly value: number; readonly average: number }[];
}

/** A measure's course over the games, which come oldest first. Only the win rate takes the losses in, and it leaves imported games out. */
export function trendOf(all: readonly GameResult[], measure: TrendMeasure): Trend {
  const games = all.filter((game) => countsFor(measure, game));
  const values = games.map(VALUES[measure]);
  const gamesAPoint = Math.max(1, Math.ceil(games.length / MOST_POINTS));
  const window = WINDOWS[measure] * gamesAPoint;
  const sums = new Float64Array(values.length + 1);
  values.forEach((value, index) => (sums[index + 1] = sums[index] + value));
  const meanUpTo = (end: number, count: number): number =>
    (sums[end] - sums[Math.max(0, end - count)]) / Math.min(end, count);
  const points = Array.from({ length: Math.ceil(games.length / gamesAPoint) }, (_, point) => {
    const end = Math.min(games.length, (point + 1) * gamesAPoint);
    return { date: games[end - 1].date, value: meanUpTo(end, gamesAPoint), average: meanUpTo(end, window) };
  });
  return { measure, gamesAPoint, window, points };
}

/** The measures for which at least two of the games count. */
export function measuresToChart(games: readonly GameResult[]): TrendMeasure[] {
  return TREND_MEASURES.filter((measure) => {
    let count = 0;
    return games.some((game) => countsFor(measure, game) && ++count > 1);
  });
}

function countsFor(measure: TrendMeasure, game: GameResult): boolean {
  if (measure === 'efficiency' && game.clearsObvious) return false;
  return measure === 'winRate' ? !isImported(game) : game.won && game.ms > 0;
}

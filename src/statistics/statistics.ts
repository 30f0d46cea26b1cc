import { cellCount, LEVEL_NAMES, levelOf } from '../engine/grid';
import { bvPerSecond } from '../engine/measures';
import { categoryKey, type CategoryGames, type CategoryId } from './category';
import type { GameResult, Loss, Tally } from './result';
import type { Board } from '../engine/types';
import type { ResultSet } from './result-set';

const BEST_TIMES = 5;
/** More wins than this are averaged in runs, so that the chart costs the same for any number of games. */
const CHART_POINTS = 150;

/** The games that are compared with each other. */
export interface Category extends CategoryId {
  readonly key: string;
  readonly games: number;
}

export interface ChartPoint {
  readonly ms: number;
  readonly bvPerSecond: number;
}

export interface CategoryStatistics {
  readonly key: string;
  readonly tally: Tally;
  readonly bestTimes: GameResult[];
  /** The wins in order; each point is the mean of `winsPerPoint` of them. */
  readonly chart: ChartPoint[];
  readonly winsPerPoint: number;
  readonly losses: Record<Loss | 'unknown', number>;
  /** The newest games first. */
  readonly history: GameResult[];
}

export interface Statistics {
  readonly categories: Category[];
  readonly chosen?: CategoryStatistics;
}

/** Without a known `key`, the category of the newest game is chosen. */
export function statisticsOf(results: ResultSet, key: string | undefined, historyLength: number): Statistics {
  const categories = [...results.categories].map(([each, { games }]): Category => {
    const { width, height, mines, mode, assisted } = games[0];
    return { key: each, width, height, mines, mode, assisted, games: games.length };
  });
  categories.sort((a, b) => rank(a) - rank(b) || Number(a.assisted) - Number(b.assisted) || a.key.localeCompare(b.key));
  const newest = results.all.at(-1);
  const chosen = results.categories.get(key ?? '') ?? (newest && results.categories.get(categoryKey(newest)));
  return { categories, chosen: chosen && categoryStatistics(chosen, historyLength) };
}

function rank(board: Board): number {
  const level = levelOf(board);
  return level ? LEVEL_NAMES.indexOf(level) : LEVEL_NAMES.length + cellCount(board);
}

function categoryStatistics({ games, tally }: CategoryGames, historyLength: number): CategoryStatistics {
  const wins = games.filter(({ won }) => won);
  const losses = { forced: 0, mistake: 0, resigned: 0, unknown: 0 };
  for (const { won, loss } of games) if (!won) losses[loss ?? 'unknown']++;
  let bestTimes: GameResult[] = [];
  for (const win of wins) {
    if (bestTimes.length === BEST_TIMES && win.ms >= bestTimes[BEST_TIMES - 1].ms) continue;
    bestTimes = [...bestTimes, win].sort((a, b) => a.ms - b.ms).slice(0, BEST_TIMES);
  }
  const timed = wins.filter(({ ms }) => ms > 0);
  const winsPerPoint = Math.max(1, Math.ceil(timed.length / CHART_POINTS));
  const chart: ChartPoint[] = [];
  for (let first = 0; first < timed.length; first += winsPerPoint) {
    const run = timed.slice(first, first + winsPerPoint);
    const mean = (value: (win: GameResult) => number): number =>
      run.reduce((sum, win) => sum + value(win), 0) / run.length;
    chart.push({ ms: mean(({ ms }) => ms), bvPerSecond: mean((win) => bvPerSecond(win) ?? 0) });
  }
  const history = games.slice(Math.max(0, games.length - historyLength)).reverse();
  return { key: categoryKey(games[0]), tally, bestTimes, chart, winsPerPoint, losses, history };
}

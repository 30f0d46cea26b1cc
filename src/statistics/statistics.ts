import { cellCount, LEVEL_NAMES, levelOf } from '../engine/grid';
import { bvPerSecond, efficiency } from '../engine/measures';
import type { Board } from '../engine/types';
import { categoryKey, type CategoryId } from './category';
import { mean } from './median';
import { NO_GAMES, tallyWith, type GameResult, type Tally } from './result';
import type { ResultSet } from './result-set';
import { measuresToChart, trendOf, type Trend, type TrendMeasure } from './trends';

const RECENT_RUNS = [5, 12, 100];

export const STYLES = ['all', 'flagging', 'no-flag'] as const;
export const SORT_KEYS = ['date', 'time', 'bv', 'speed', 'efficiency'] as const;
export type SortKey = (typeof SORT_KEYS)[number];

const SORT_VALUES: Record<SortKey, (game: GameResult) => number> = {
  date: ({ date }) => date,
  time: ({ ms }) => ms,
  bv: ({ bv }) => bv,
  speed: (game) => bvPerSecond(game) ?? 0,
  efficiency,
};

/** What the player has chosen to see. */
export interface StatisticsView {
  /** Without a known key, it is the category of the newest game. */
  readonly category?: string;
  readonly style: (typeof STYLES)[number];
  readonly trend: TrendMeasure;
  readonly sortKey: SortKey;
  readonly isAscending: boolean;
  readonly historyLength: number;
}

export const FIRST_VIEW: StatisticsView = {
  style: 'all',
  trend: 'time',
  sortKey: 'date',
  isAscending: false,
  historyLength: 15,
};

/** The games that are compared with each other. */
export interface Category extends CategoryId {
  readonly key: string;
  readonly games: number;
}

export interface CategoryStatistics {
  readonly key: string;
  /** Whether it has games both with and without flags. */
  readonly hasBothStyles: boolean;
  /** All its games in the chosen style, of which the tally counts those that were played here. */
  readonly games: number;
  readonly tally: Tally;
  /** The times of the last so many wins. */
  readonly recent: { readonly wins: number; readonly bestMs: number; readonly meanMs: number }[];
  readonly trend: Trend;
  /** The measures with games enough for a chart. */
  readonly trends: TrendMeasure[];
  readonly history: GameResult[];
}

export interface Statistics {
  readonly categories: Category[];
  readonly chosen?: CategoryStatistics;
}

/** Also gives the chosen games, oldest first. Each step passes over them at most a few times. */
export function* statisticsInSteps(
  results: ResultSet,
  view: StatisticsView,
): Generator<void, { statistics: Statistics; games: GameResult[] }> {
  const categories = [...results.categories].map(([key, { games }]): Category => {
    const { width, height, mines, mode, grade, clearsObvious, assisted, isChallenge } = games[0];
    return { key, width, height, mines, mode, grade, clearsObvious, assisted, isChallenge, games: games.length };
  });
  categories.sort((a, b) => rank(a) - rank(b) || Number(a.assisted) - Number(b.assisted) || a.key.localeCompare(b.key));
  const newest = results.all.at(-1);
  const category =
    results.categories.get(view.category ?? '') ?? (newest && results.categories.get(categoryKey(newest)));
  if (!category) return { statistics: { categories }, games: [] };
  const flagged = category.games.reduce((count, { right }) => count + Number(right > 0), 0);
  const hasBothStyles = flagged > 0 && flagged < category.games.length;
  const isFiltered = hasBothStyles && view.style !== 'all';
  const games = isFiltered
    ? category.games.filter(({ right }) => right > 0 === (view.style === 'flagging'))
    : category.games;
  const tally = isFiltered ? games.reduce(tallyWith, NO_GAMES) : category.tally;
  yield;
  const figures = yield* figuresOf(games, view);
  return { statistics: { categories, chosen: { ...figures, tally, hasBothStyles } }, games };
}

function rank(board: Board): number {
  const level = levelOf(board);
  return level ? LEVEL_NAMES.indexOf(level) : LEVEL_NAMES.length + cellCount(board);
}

function* figuresOf(
  games: GameResult[],
  view: StatisticsView,
): Generator<void, Omit<CategoryStatistics, 'tally' | 'hasBothStyles'>> {
  const wins = games.filter(({ won }) => won);
  const recent = RECENT_RUNS.filter((count) => count <= wins.length).map((count) => {
    const times = wins.slice(-count).map(({ ms }) => ms);
    return { wins: count, bestMs: Math.min(...times), meanMs: mean(times) };
  });
  // A quick loss is no fast game, so by any measure the wins come first.
  const runs =
    view.sortKey === 'date' ? [games] : [wins, wins.length < view.historyLength ? games.filter(({ won }) => !won) : []];
  yield;
  const history = runs.flatMap((run) => firstInOrder(run, view)).slice(0, view.historyLength);
  yield;
  const trends = measuresToChart(games);
  const trend = trendOf(games, trends.includes(view.trend) ? view.trend : (trends.at(0) ?? view.trend));
  return { key: categoryKey(games[0]), games: games.length, recent, trend, trends, history };
}

/** Sorts only the games that will be shown. */
function firstInOrder(games: GameResult[], { sortKey, isAscending, historyLength }: StatisticsView): GameResult[] {
  const valueOf = (game: GameResult): number => (isAscending ? 1 : -1) * SORT_VALUES[sortKey](game);
  const values = games.map(valueOf);
  const last = Float64Array.from(values).sort()[historyLength - 1] ?? Infinity;
  return games.filter((_, index) => values[index] <= last).sort((a, b) => valueOf(a) - valueOf(b));
}

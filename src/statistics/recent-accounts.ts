import { PATTERNS, type PatternId } from '../solver/patterns';
import { NO_ACCOUNTS, sumOf, type Accounts } from './accounts';
import { recommend, type Advice } from './advice';
import { isImported } from './imported';
import type { AnalysedGame } from './patterns';

/** Enough games for the losses to show their causes, and few enough that a mended fault soon drops out. */
export const RECENT_GAMES = 100;
const LEAST_GAMES_FOR_ADVICE = 3;

export interface RecentAccounts extends Accounts {
  /** The part of `time.patterns` that each pattern took. */
  readonly patternMs: Partial<Record<PatternId, number>>;
  readonly advice?: Advice;
}

/** The games come oldest first. Imported ones count for the time alone, since their losses were mostly not saved. */
export function recentAccounts(games: readonly AnalysedGame[]): RecentAccounts {
  const recent = games.slice(-RECENT_GAMES);
  const timed = recent.flatMap(({ accounts }) => accounts ?? []);
  const risked = recent.flatMap((game) => (isImported(game) ? [] : (game.accounts?.losses ?? [])));
  const times = timed.map(({ time }) => time);
  const accounts = { losses: sumOf(NO_ACCOUNTS.losses, risked), time: sumOf(NO_ACCOUNTS.time, times) };
  const patternMs = Object.fromEntries(
    PATTERNS.map((pattern) => [pattern, timed.reduce((sum, game) => sum + (game.patternMs[pattern] ?? 0), 0)]),
  );
  const advice = timed.length >= LEAST_GAMES_FOR_ADVICE ? recommend(accounts, patternMs) : undefined;
  return { ...accounts, patternMs, advice };
}

/**
 * The statistics show one level at a time, and open on the one that was played last. These are the accounts of that
 * level, or of the latest that has games enough for advice.
 */
export function accountsOfLatestLevel(levels: readonly (readonly AnalysedGame[])[]): RecentAccounts | undefined {
  const latest = levels
    .filter((games) => games.length >= LEAST_GAMES_FOR_ADVICE)
    .sort((a, b) => b[b.length - 1].date - a[a.length - 1].date)
    .at(0);
  return latest && recentAccounts(latest);
}

import { countWhile } from '../engine/search';
import type { AnalysedGame } from '../statistics/patterns';
import type { RecentAccounts } from '../statistics/recent-accounts';
import type { GameResult } from '../statistics/result';
import type { PuzzleAttempt } from './attempt';
import type { PracticeHistory } from './practice-history';

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];
/** The course looks at no more of the latest attempts and games than this, so that it costs the same at any age. */
const [ATTEMPTS_SEARCHED, GAMES_SEARCHED] = [1000, 200];

/** What is known of a player. */
export interface Learner {
  readonly history: PracticeHistory;
  /** Both oldest first. */
  readonly results: readonly GameResult[];
  readonly analysed: readonly AnalysedGame[];
  /** What the statistics show and recommend. Absent without games enough. */
  readonly accounts?: RecentAccounts;
  readonly now: number;
  /** The player's time zone, in minutes behind UTC. */
  readonly utcOffset: number;
}

/** What is known without waiting for the analyses of the games. */
export type QuickLearner = Omit<Learner, 'analysed' | 'accounts'>;
type Clock = Pick<Learner, 'now' | 'utcOffset'>;

/** The number of the player's own day at that time. */
export function dayAt({ now, utcOffset }: Clock, date = now): number {
  return Math.floor((date - utcOffset * MINUTE_MS) / DAY_MS);
}

/** When time alone next changes the set, the due count or "today". All three go by whole days. */
export function nextChange(clock: Clock): number {
  return (dayAt(clock) + 1) * DAY_MS + clock.utcOffset * MINUTE_MS;
}

/** How many of these, oldest first, have happened. A wrong clock may have dated the others after today. */
export function countPast(clock: Clock, dated: readonly { readonly date: number }[]): number {
  const end = nextChange(clock);
  return countWhile(dated.length, (index) => dated[index].date < end);
}

/** The latest attempts that have a card, oldest first. */
export function recentAttempts(learner: QuickLearner): (PuzzleAttempt & { card: string })[] {
  return latest(learner, learner.history.all, ATTEMPTS_SEARCHED).filter(
    (each): each is PuzzleAttempt & { card: string } => each.kind === 'puzzle' && each.card !== undefined,
  );
}

/** Oldest first. */
export function recentResults(learner: QuickLearner): GameResult[] {
  return latest(learner, learner.results, GAMES_SEARCHED);
}

/** Undefined if it was never tried. */
export function lastAttempt(learner: QuickLearner, card: string): PuzzleAttempt | undefined {
  return latest(learner, learner.history.ofCard(card), 1).at(0);
}

function latest<Item extends { readonly date: number }>(clock: Clock, dated: readonly Item[], most: number): Item[] {
  const end = countPast(clock, dated);
  return dated.slice(Math.max(0, end - most), end);
}

import { dayNumber } from '../engine/days';
import { originalId, rulesOf } from '../engine/record';
import { countWhile } from '../engine/search';
import type { Board, Rules } from '../engine/types';
import { CategoryGames, categoryKey } from './category';
import { NO_GAMES, tallyWith, type GameResult, type Rank, type Standing, type Tally } from './result';
import { listByDate } from './sorted-list';

/** A player's results, kept so that what a board asks of them does not grow with their number. */
export class ResultSet {
  readonly categories = new Map<string, CategoryGames>();
  private readonly byDate = listByDate<GameResult>();
  private readonly byId = new Map<string, GameResult>();
  /** The first game of each daily board, by its day's number. */
  private readonly dailies = new Map<number, GameResult>();
  /** The ids of the games of which a copy has ended. */
  private readonly copied = new Set<string>();

  private recent: { readonly from: number; tally: Tally } | undefined;

  constructor(results: Iterable<GameResult> = []) {
    for (const result of results) this.add(result);
  }

  /** Oldest first. */
  get all(): GameResult[] {
    return this.byDate.items;
  }

  /** A game counts once: a second result with its id is passed over. */
  add(result: GameResult): void {
    const { id, daily, date } = result;
    if (this.byId.has(id)) return;
    this.byId.set(id, result);
    this.byDate.add(result);
    const key = categoryKey(result);
    const category = this.categories.get(key) ?? new CategoryGames();
    this.categories.set(key, category);
    category.add(result);
    if (this.recent && date >= this.recent.from) this.recent.tally = tallyWith(this.recent.tally, result);
    if (originalId(id) !== id) this.copied.add(originalId(id));
    if (daily && date < (this.daily(daily)?.date ?? Infinity)) this.dailies.set(dayNumber(daily), result);
  }

  get(id: string): GameResult | undefined {
    return this.byId.get(id);
  }

  /** Whether this game has ended under any of its ids. */
  hasCopyOf(id: string): boolean {
    return this.byId.has(originalId(id)) || this.copied.has(originalId(id));
  }

  standing(board: Board, rules: Rules): Standing {
    const tallyOf = (assisted: boolean): Tally =>
      this.categories.get(categoryKey({ ...board, ...rulesOf(rules), assisted }))?.tally ?? NO_GAMES;
    return { unaided: tallyOf(false), assisted: tallyOf(true) };
  }

  rankOf(result: GameResult): Rank | undefined {
    return result.won && !result.isChallenge ? this.categories.get(categoryKey(result))?.rankOf(result) : undefined;
  }

  /** The games and wins, of every category, from a moment on. */
  since(from: number): Pick<Tally, 'games' | 'wins'> {
    if (this.recent?.from !== from) {
      const older = countWhile(this.all.length, (index) => this.all[index].date < from);
      this.recent = { from, tally: this.all.slice(older).reduce(tallyWith, NO_GAMES) };
    }
    return { games: this.recent.tally.games, wins: this.recent.tally.wins };
  }

  /** The first game of a day's board, which is the one that counts. */
  daily(day: string): GameResult | undefined {
    return this.dailies.get(dayNumber(day));
  }

  /** The days in a row whose first game was won unaided, up to `today`, or up to yesterday while today's is to come. */
  dailyStreak(today: string): number {
    const last = dayNumber(today) - (this.daily(today) ? 0 : 1);
    for (let streak = 0; ; streak++) {
      const first = this.dailies.get(last - streak);
      if (!first?.won || first.assisted) return streak;
    }
  }
}

import { countWhile } from '../engine/search';
import type { Board, Rules } from '../engine/types';
import { NO_GAMES, tallyWith, type GameResult, type Rank, type Tally } from './result';

/** What games must share to be compared with each other. */
export interface CategoryId extends Board, Rules {
  readonly assisted: boolean;
}

export function categoryKey({ width, height, mines, mode, grade, assisted }: CategoryId): string {
  return `${width}x${height}x${mines} ${mode}${grade ? ` ${grade}` : ''}${assisted ? ' assisted' : ''}`;
}

/** The games of one category. Adding the newest costs the same however many there are. */
export class CategoryGames {
  /** Oldest first. */
  readonly games: GameResult[] = [];
  private knownTally: Tally | undefined;
  /** The wins' times, fastest first. They are sorted when a rank is first asked for. */
  private winTimes: number[] | undefined;

  get tally(): Tally {
    return (this.knownTally ??= this.games.reduce(tallyWith, NO_GAMES));
  }

  /** The fastest win. */
  get best(): GameResult | undefined {
    const { bestMs } = this.tally;
    return this.games.find(({ won, ms }) => won && ms === bestMs);
  }

  /** Where a win of this category stands among all of them. */
  rankOf({ ms }: GameResult): Rank {
    const times = (this.winTimes ??= Array.from(
      Float64Array.from(
        this.games.filter(({ won }) => won),
        (win) => win.ms,
      ).sort(),
    ));
    const place = 1 + countWhile(times.length, (index) => times[index] < ms);
    return { place, wins: times.length, rivalMs: times.at(place === 1 ? 1 : 0) };
  }

  add(result: GameResult): void {
    const times = this.winTimes;
    if (result.won)
      times?.splice(
        countWhile(times.length, (index) => times[index] < result.ms),
        0,
        result.ms,
      );
    const isNewest = insertByDate(this.games, result);
    this.knownTally = isNewest ? this.knownTally && tallyWith(this.knownTally, result) : undefined;
  }
}

/** Returns whether the result went last. */
export function insertByDate<Dated extends { readonly date: number }>(results: Dated[], result: Dated): boolean {
  const place = countWhile(results.length, (index) => results[index].date <= result.date);
  results.splice(place, 0, result);
  return place === results.length - 1;
}

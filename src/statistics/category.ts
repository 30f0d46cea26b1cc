import { countWhile } from '../engine/search';
import type { Board, Rules } from '../engine/types';
import { NO_GAMES, tallyWith, type GameResult, type Rank, type Tally } from './result';
import { listByDate, SortedList } from './sorted-list';

/** What games must share to be compared with each other. */
export interface CategoryId extends Board, Rules {
  readonly assisted: boolean;
  readonly isChallenge?: true;
}

export function categoryKey(id: CategoryId): string {
  const { width, height, mines, mode, grade, clearsObvious, assisted, isChallenge } = id;
  const apart = assisted ? 'assisted' : isChallenge && 'challenge';
  return [`${width}x${height}x${mines}`, mode, grade, clearsObvious && 'cleared', apart].filter(Boolean).join(' ');
}

/** The games of one category. Adding the newest costs the same however many there are. */
export class CategoryGames {
  private readonly byDate = listByDate<GameResult>();
  private knownTally: Tally | undefined;
  /** The wins' times, fastest first. They are sorted when a rank is first asked for. */
  private winTimes: SortedList<number> | undefined;

  /** Oldest first. */
  get games(): GameResult[] {
    return this.byDate.items;
  }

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
    const times = (this.winTimes ??= this.sortWinTimes()).items;
    const place = 1 + countWhile(times.length, (index) => times[index] < ms);
    return { place, wins: times.length, otherBestMs: times.at(place === 1 ? 1 : 0) };
  }

  add(result: GameResult): void {
    if (result.won) this.winTimes?.add(result.ms);
    const isNewest = this.byDate.add(result);
    this.knownTally = isNewest ? this.knownTally && tallyWith(this.knownTally, result) : undefined;
  }

  private sortWinTimes(): SortedList<number> {
    const times = new SortedList<number>((ms) => ms);
    const wins = this.games.filter(({ won }) => won);
    for (const ms of Float64Array.from(wins, (win) => win.ms).sort()) times.add(ms);
    return times;
  }
}

import { Rating } from 'ts-fsrs';
import { logicOf, PATTERNS, type PatternId } from '../solver/patterns';
import { countWhile } from '../engine/search';
import { median } from '../statistics/median';
import { listByDate, type SortedList } from '../statistics/sorted-list';
import type { Attempt, PuzzleAttempt } from './attempt';

/** The player's own pace is the median of this many solved puzzles, and needs at least this many. */
const [PACE_ATTEMPTS, LEAST_PACE_ATTEMPTS] = [30, 3];
/** Against that pace, a puzzle was hard from here up, and easy from here down. */
const [HARD_FACTOR, EASY_FACTOR] = [1.8, 0.6];

/** All that the player has practised. */
export class PracticeHistory {
  bestSprint: number | undefined;
  private readonly byDate = listByDate<Attempt>();
  private readonly ids = new Set<string>();
  private readonly byPattern = new Map<PatternId, SortedList<PuzzleAttempt>>();
  private readonly byCard = new Map<string, PuzzleAttempt[]>();

  /** Oldest first. */
  get all(): Attempt[] {
    return this.byDate.items;
  }

  has(id: string): boolean {
    return this.ids.has(id);
  }

  /** A second attempt with the same id is passed over. */
  add(attempt: Attempt): void {
    if (this.has(attempt.id)) return;
    this.ids.add(attempt.id);
    this.byDate.add(attempt);
    if (attempt.kind === 'sprint') return void (this.bestSprint = Math.max(this.bestSprint ?? 0, attempt.score));
    const { card, pattern, date } = attempt;
    if (pattern) {
      const ofPattern = this.byPattern.get(pattern) ?? listByDate<PuzzleAttempt>();
      ofPattern.add(attempt);
      this.byPattern.set(pattern, ofPattern);
    }
    if (card === undefined) return;
    const ofCard = this.byCard.get(card) ?? [];
    const place = countWhile(ofCard.length, (index) => ofCard[index].date <= date);
    ofCard.splice(place, 0, attempt);
    this.byCard.set(card, ofCard);
  }

  /** Oldest first. */
  ofPattern(pattern: PatternId): readonly PuzzleAttempt[] {
    return this.byPattern.get(pattern)?.items ?? [];
  }

  /** Oldest first. */
  ofCard(card: string): readonly PuzzleAttempt[] {
    return this.byCard.get(card) ?? [];
  }

  timesTried(card: string): number {
    return this.ofCard(card).length;
  }

  /** Grades an attempt by its correctness, and by its time against the player's own on that kind of logic. */
  ratingFor(attempt: Pick<PuzzleAttempt, 'pattern' | 'outcome' | 'ms' | 'cells'>): PuzzleAttempt['rating'] {
    if (attempt.outcome !== 'solved') return attempt.outcome === 'example' ? Rating.Hard : Rating.Again;
    const logic = attempt.pattern && logicOf(attempt.pattern);
    // Seeing the pattern takes about as long as marking three cells.
    const paceOf = ({ ms, cells }: typeof attempt): number => ms / (cells + 3);
    const alike = PATTERNS.filter((pattern) => logicOf(pattern) === logic)
      .flatMap((pattern) => this.ofPattern(pattern).slice(-PACE_ATTEMPTS))
      .filter(({ outcome }) => outcome === 'solved')
      .sort((a, b) => b.date - a.date)
      .slice(0, PACE_ATTEMPTS);
    const usual = alike.length >= LEAST_PACE_ATTEMPTS ? median(alike.map(paceOf)) : undefined;
    const factor = usual ? paceOf(attempt) / usual : 1;
    return factor >= HARD_FACTOR ? Rating.Hard : factor <= EASY_FACTOR ? Rating.Easy : Rating.Good;
  }
}

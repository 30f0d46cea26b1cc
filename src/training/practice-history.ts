import { type Card, createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { logicOf, PATTERNS, type PatternId } from '../solver/patterns';
import { insertByDate } from '../statistics/category';
import { median } from '../statistics/median';
import type { Attempt, PuzzleAttempt } from './attempt';

/** A card's schedule follows from this many of its latest attempts, so that working it out never takes long. */
const SCHEDULED_ATTEMPTS = 30;
/** The player's own pace is the median of this many solved puzzles, and needs at least this many. */
const [PACE_ATTEMPTS, LEAST_PACE_ATTEMPTS] = [30, 3];
/** Against that pace, a puzzle was hard from here up, and easy from here down. */
const [HARD_FACTOR, EASY_FACTOR] = [1.8, 0.6];

export interface DueCard {
  readonly card: string;
  readonly pattern: PatternId;
  readonly due: number;
}

/** All that the player has practised, and when each card is next due. */
export class PracticeHistory {
  /** Oldest first, here and in each list below. */
  readonly all: Attempt[] = [];
  bestSprint: number | undefined;
  private readonly ids = new Set<string>();
  private readonly byPattern = new Map<PatternId, PuzzleAttempt[]>();
  private readonly byCard = new Map<string, { attempts: PuzzleAttempt[]; due?: number }>();
  private readonly scheduler = fsrs();

  has(id: string): boolean {
    return this.ids.has(id);
  }

  /** A second attempt with the same id is passed over. */
  add(attempt: Attempt): void {
    if (this.has(attempt.id)) return;
    this.ids.add(attempt.id);
    insertByDate(this.all, attempt);
    if (attempt.kind === 'sprint') return void (this.bestSprint = Math.max(this.bestSprint ?? 0, attempt.score));
    const ofPattern = this.byPattern.get(attempt.pattern) ?? [];
    insertByDate(ofPattern, attempt);
    this.byPattern.set(attempt.pattern, ofPattern);
    if (attempt.card === undefined) return;
    const attempts = this.byCard.get(attempt.card)?.attempts ?? [];
    insertByDate(attempts, attempt);
    this.byCard.set(attempt.card, { attempts });
  }

  ofPattern(pattern: PatternId): readonly PuzzleAttempt[] {
    return this.byPattern.get(pattern) ?? [];
  }

  timesTried(card: string): number {
    return this.byCard.get(card)?.attempts.length ?? 0;
  }

  /** The longest overdue first. */
  dueAt(now: number): DueCard[] {
    const cards = Array.from(this.byCard, ([card, schedule]) => {
      const { attempts } = schedule;
      return { card, pattern: attempts[attempts.length - 1].pattern, due: (schedule.due ??= this.dueAfter(attempts)) };
    });
    return cards.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);
  }

  /** Grades an attempt by its correctness, and by its time against the player's own on that kind of logic. */
  ratingFor(attempt: Pick<PuzzleAttempt, 'pattern' | 'outcome' | 'ms' | 'cells'>): PuzzleAttempt['rating'] {
    if (attempt.outcome !== 'solved') return attempt.outcome === 'example' ? Rating.Hard : Rating.Again;
    // Seeing the pattern takes about as long as marking three cells.
    const paceOf = ({ ms, cells }: typeof attempt): number => ms / (cells + 3);
    const alike = PATTERNS.filter((pattern) => logicOf(pattern) === logicOf(attempt.pattern))
      .flatMap((pattern) => this.ofPattern(pattern).slice(-PACE_ATTEMPTS))
      .filter(({ outcome }) => outcome === 'solved')
      .sort((a, b) => b.date - a.date)
      .slice(0, PACE_ATTEMPTS);
    const usual = alike.length >= LEAST_PACE_ATTEMPTS ? median(alike.map(paceOf)) : undefined;
    const factor = usual ? paceOf(attempt) / usual : 1;
    return factor >= HARD_FACTOR ? Rating.Hard : factor <= EASY_FACTOR ? Rating.Easy : Rating.Good;
  }

  private dueAfter(attempts: readonly PuzzleAttempt[]): number {
    const latest = attempts.slice(-SCHEDULED_ATTEMPTS);
    let card: Card = createEmptyCard(latest[0].date);
    for (const { date, rating } of latest) card = this.scheduler.next(card, date, rating).card;
    return card.due.getTime();
  }
}

import { type Card, createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { logicOf, PATTERNS, type PatternId } from '../solver/patterns';
import { countWhile } from '../engine/search';
import { median } from '../statistics/median';
import { listByDate, type SortedList } from '../statistics/sorted-list';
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

interface Schedule {
  readonly card: string;
  /** The attempts that count, oldest first. */
  readonly latest: PuzzleAttempt[];
  tried: number;
  due: number;
}

/** All that the player has practised, and when each card is next due. */
export class PracticeHistory {
  bestSprint: number | undefined;
  private readonly byDate = listByDate<Attempt>();
  private readonly ids = new Set<string>();
  private readonly byPattern = new Map<PatternId, SortedList<PuzzleAttempt>>();
  private readonly byCard = new Map<string, Schedule>();
  /** Those with attempts that their `due` does not know of. */
  private readonly outdated = new Set<Schedule>();
  private readonly scheduler = fsrs();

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
    const ofPattern = this.byPattern.get(attempt.pattern) ?? listByDate<PuzzleAttempt>();
    ofPattern.add(attempt);
    this.byPattern.set(attempt.pattern, ofPattern);
    const { card } = attempt;
    if (card === undefined) return;
    const schedule = this.byCard.get(card) ?? { card, latest: [], tried: 0, due: 0 };
    const { latest } = schedule;
    latest.splice(
      countWhile(latest.length, (index) => latest[index].date <= attempt.date),
      0,
      attempt,
    );
    if (++schedule.tried > SCHEDULED_ATTEMPTS) latest.shift();
    this.byCard.set(card, schedule);
    this.outdated.add(schedule);
  }

  /** Oldest first. */
  ofPattern(pattern: PatternId): readonly PuzzleAttempt[] {
    return this.byPattern.get(pattern)?.items ?? [];
  }

  timesTried(card: string): number {
    return this.byCard.get(card)?.tried ?? 0;
  }

  /** Works out when the cards are due, one a step. What it has not done is done at once when that is asked for. */
  *scheduleInSteps(): Generator<void, void> {
    for (const schedule of this.outdated) yield this.update(schedule);
  }

  countDue(now: number): number {
    let count = 0;
    for (const { due } of this.schedules()) if (due <= now) count++;
    return count;
  }

  /** The `most` cards that are longest overdue, in that order. */
  dueAt(now: number, most = Infinity): DueCard[] {
    const cards: DueCard[] = [];
    for (const { card, latest, due } of this.schedules()) {
      if (due > now || (cards.length === most && due >= cards[most - 1].due)) continue;
      const place = countWhile(cards.length, (index) => cards[index].due <= due);
      cards.splice(place, 0, { card, pattern: latest[latest.length - 1].pattern, due });
      if (cards.length > most) cards.pop();
    }
    return cards;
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

  private schedules(): Iterable<Schedule> {
    for (const schedule of this.outdated) this.update(schedule);
    return this.byCard.values();
  }

  private update(schedule: Schedule): void {
    const { latest } = schedule;
    let card: Card = createEmptyCard(latest[0].date);
    for (const { date, rating } of latest) card = this.scheduler.next(card, date, rating).card;
    schedule.due = card.due.getTime();
    this.outdated.delete(schedule);
  }
}

/** When what was practised comes back. */
import { fsrs, Rating, type FSRSState } from 'ts-fsrs';
import { PATTERNS } from '../solver/patterns';
import type { PuzzleAttempt } from './attempt';
import { countPast, dayAt, recentAttempts, recentResults, type QuickLearner } from './learner';
import { cardFor, moveOfCard, type Task } from './task';

/** A schedule follows from this many of a card's latest days, so that working it out never takes long. */
const DAYS_REPLAYED = 200;
/** A loss is fresh for this many days. A move from a game is let go after this many without a try. */
const [FRESH_DAYS, KEPT_DAYS] = [7, 21];

/** Steps of minutes are of no use to a daily set, and a new card that is rated Hard would never leave them. */
const scheduler = fsrs({ enable_short_term: false });

const AGAIN: PuzzleAttempt['rating'] = Rating.Again;

export interface Schedule {
  /** The number of the day on which it comes back. */
  readonly dueDay: number;
  /** The days from its last review to that one. */
  readonly gap: number;
  /** On how many of its latest days in a row it was solved with no miss and no help. */
  readonly cleanDays: number;
}

interface Review {
  readonly day: number;
  rating: PuzzleAttempt['rating'];
}

/** Undefined until the card has had a try of the player's own. */
export function scheduleOf(learner: QuickLearner, card: string): Schedule | undefined {
  let [memory, lastDay, cleanDays]: [FSRSState | null, number, number] = [null, 0, 0];
  for (const { day, rating } of reviewsOf(learner, card)) {
    memory = scheduler.next_state(memory, memory ? day - lastDay : 0, rating);
    [lastDay, cleanDays] = [day, rating === AGAIN ? 0 : cleanDays + 1];
  }
  if (!memory) return undefined;
  const gap = cleanDays === 0 ? 1 : scheduler.next_interval(memory.stability, 0);
  return { dueDay: lastDay + gap, gap, cleanDays };
}

/** The patterns whose day has come, the longest overdue first. */
export function duePatterns(learner: QuickLearner): Task[] {
  return PATTERNS.map((pattern) => ({ pattern, dueDay: scheduleOf(learner, pattern)?.dueDay ?? Infinity }))
    .filter(({ dueDay }) => dueDay <= dayAt(learner))
    .sort((a, b) => a.dueDay - b.dueDay)
    .map(({ pattern }) => ({ reason: 'due', kind: 'pattern', pattern }));
}

/** The moves from games whose day has come and that are not known yet: the missed ones first, then the latest. */
export function dueMoves(learner: QuickLearner): Task[] {
  const today = dayAt(learner);
  const kept = recentAttempts(learner).filter(({ date }) => dayAt(learner, date) >= today - KEPT_DAYS);
  return [...new Map(kept.map(({ card, task = 'own' }) => [card, task]))]
    .flatMap(([card, kind]) => {
      const move = moveOfCard(card);
      const schedule = move && scheduleOf(learner, card);
      if (!schedule || kind === 'pattern' || schedule.dueDay > today) return [];
      // A deduction is known once it has been seen again from another side.
      const isKnown = schedule.cleanDays >= (kind === 'own' ? 2 : 1);
      return isKnown ? [] : { ...schedule, task: { reason: 'due', kind, move } satisfies Task };
    })
    .sort((a, b) => a.cleanDays - b.cleanDays || b.dueDay - a.dueDay)
    .map(({ task }) => task);
}

/** The recent losses that logic could have avoided and that have not been practised, the newest first. */
export function freshLosses(learner: QuickLearner): Task[] {
  return recentResults(learner)
    .filter(({ loss, date }) => loss === 'mistake' && dayAt(learner, date) >= dayAt(learner) - FRESH_DAYS)
    .map(({ id }): Task => ({ reason: 'loss', kind: 'own', move: { game: id, event: 'loss' } }))
    .filter((task) => learner.history.timesTried(cardFor(task)) === 0)
    .reverse();
}

/** One for each day, oldest first: a miss if there was one, or else the first try. A drill adds nothing more. */
function reviewsOf(learner: QuickLearner, card: string): Review[] {
  const attempts = learner.history.ofCard(card);
  const reviews: Review[] = [];
  for (let index = countPast(learner, attempts) - 1; index >= 0; index--) {
    const { date, rating, outcome } = attempts[index];
    if (outcome === 'example') continue;
    const [day, later] = [dayAt(learner, date), reviews.at(-1)];
    if (later?.day !== day) {
      if (reviews.length === DAYS_REPLAYED) break;
      reviews.push({ day, rating });
    } else if (later.rating !== AGAIN) later.rating = rating;
  }
  return reviews.reverse();
}

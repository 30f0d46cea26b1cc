/** Chooses what to practise. All of it follows from the stored attempts and games, so every window agrees. */
import type { Random } from '../engine/random';
import { PATTERNS, type PatternId } from '../solver/patterns';
import { extrasFor, isExtra, stepOf, type Step } from './extras';
import { dayAt, lastAttempt, nextChange, recentAttempts, type Learner, type QuickLearner } from './learner';
import { dueMoves, duePatterns, freshLosses } from './schedule';
import { patternsToTeach } from './standing';
import { cardFor, type Task } from './task';

export const SET_SIZE = 5;
/** Most losses are slips of one kind, so a set that held more of them would be dull. */
const MOST_OWN = 2;
/** No other puzzle makes sense without these. */
const FIRST_PATTERNS: readonly PatternId[] = ['full', 'satisfied'];

/** A set in the making. */
interface Draft {
  /** What of it has been played already. */
  readonly done: readonly Step[];
  /** What came before it, and may have left no attempt. */
  readonly shown: readonly Task[];
  /** The cards that are not to come again. */
  readonly used: Set<string>;
  readonly tasks: Task[];
}

/** What is left of today's set, in order. It is empty once the set is done. */
export function todaysSet(learner: Learner): Task[] {
  return completed(learner, withReviews(learner, doneToday(learner), []));
}

/** Another whole set, for a player who goes on. It repeats nothing of `shown`, whether that was finished or not. */
export function moreTasks(learner: Learner, shown: readonly Task[]): Task[] {
  return completed(learner, withReviews(learner, [], shown));
}

/** Tomorrow's set, if nothing more is played before then. */
export function tomorrow(learner: Learner): Task[] {
  return todaysSet({ ...learner, now: nextChange(learner) });
}

export function isSetDone(learner: QuickLearner): boolean {
  return doneToday(learner).length >= SET_SIZE;
}

/** The losses and the due puzzles in what is left of today's set. What does not fit in it waits uncounted. */
export function countDue(learner: QuickLearner): number {
  return withReviews(learner, doneToday(learner), []).tasks.filter(isReview).length;
}

/** A sprint climbs the catalogue, with a little chance in each step. */
export function sprintTask(solved: number, random: Random): Task {
  const pattern = PATTERNS[Math.max(0, Math.min(PATTERNS.length - 1, solved + 1) - random.below(3))];
  return { reason: 'sprint', kind: 'pattern', pattern };
}

function isReview({ reason }: Pick<Step, 'reason'>): boolean {
  return reason === 'loss' || reason === 'due';
}

/** The course's puzzles that were finished, oldest first. Drills are no part of it. */
function courseSteps(learner: QuickLearner): (Step & { day: number })[] {
  return recentAttempts(learner).flatMap(({ task, reason, card, date }) =>
    task && reason !== 'chosen' ? { kind: task, reason, card, day: dayAt(learner, date) } : [],
  );
}

export function doneToday(learner: QuickLearner): Step[] {
  return courseSteps(learner).filter(({ day }) => day === dayAt(learner));
}

/** Begins a set with the try that a worked example is owed, a fresh loss and what is due. */
function withReviews(learner: QuickLearner, done: readonly Step[], shown: readonly Task[]): Draft {
  const today = dayAt(learner);
  const triedToday = recentAttempts(learner).filter(({ date }) => dayAt(learner, date) === today);
  const used = new Set([...triedToday.map(({ card }) => card), ...shown.map(cardFor)]);
  const room = SET_SIZE - done.length;
  const owed = room > 0 ? owedTry(learner, shown) : [];
  const [losses, patterns, moves] = [freshLosses, duePatterns, dueMoves].map((list) =>
    list(learner).filter((task) => !used.has(cardFor(task))),
  );
  const has = (test: (step: Step) => boolean): boolean => done.some((step) => isReview(step) && test(step));
  // One of each sort comes before a second of any.
  const firsts = [
    ...losses.splice(0, has(({ reason }) => reason === 'loss') ? 0 : 1),
    ...patterns.splice(0, has(({ kind }) => kind === 'pattern') ? 0 : 1),
    ...moves.splice(0, has(({ kind, reason }) => reason === 'due' && kind !== 'pattern') ? 0 : 1),
  ];
  // However much is due, every other set keeps two places for a new pattern, and the sets between keep one for an extra.
  const earlier = courseSteps(learner).filter(({ day }) => day < today);
  const wasTaught = earlier.some(({ day, reason }) => day === earlier.at(-1)?.day && reason === 'example');
  const places = Math.min(SET_SIZE - (wasTaught ? 1 : 2) - done.filter(isReview).length, room - owed.length);
  let own = done.filter((step) => isReview(step) && step.kind === 'own').length;
  const reviews = [...firsts, ...patterns, ...moves, ...losses]
    .filter(({ kind }) => kind !== 'own' || ++own <= MOST_OWN)
    .slice(0, Math.max(0, places));
  return { done, shown, used, tasks: [...owed, ...reviews] };
}

function owedTry(learner: QuickLearner, shown: readonly Task[]): Task[] {
  const isOwed = (pattern: PatternId): boolean => {
    const last = shown.findLast((task) => cardFor(task) === pattern);
    if (last) return last.reason === 'example';
    return lastAttempt(learner, pattern)?.outcome === 'example' && learner.history.ofCard(pattern).length === 1;
  };
  const pattern = PATTERNS.find(isOwed);
  return pattern ? [{ reason: 'new', kind: 'pattern', pattern }] : [];
}

/** Fills a set with a new pattern, where its example and its try both fit, and with extras. */
function completed(learner: Learner, { done, shown, used, tasks }: Draft): Task[] {
  if (done.length >= SET_SIZE) return [];
  const toTeach = patternsToTeach(learner);
  const nextExtra = extrasFor(learner);
  for (;;) {
    const room = SET_SIZE - done.length - tasks.length;
    if (room <= 0) return tasks;
    for (const task of tasks) used.add(cardFor(task));
    const steps = [...done, ...tasks.map(stepOf)];
    const pattern = toTeach.find((each) => !used.has(each));
    const isNewPatternDue = !steps.some(({ reason }) => reason === 'example') && (room === 2 || steps.some(isExtra));
    if (pattern && room >= 2 && (isNewPatternDue || FIRST_PATTERNS.includes(pattern)))
      tasks.push({ reason: 'example', kind: 'pattern', pattern }, { reason: 'new', kind: 'pattern', pattern });
    else tasks.push(nextExtra([...shown, ...tasks].map(stepOf), used));
  }
}

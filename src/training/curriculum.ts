/** Chooses what to practise next. */
import type { Random } from '../engine/random';
import { logicOf, PATTERNS, type PatternId } from '../solver/patterns';
import { patternStatistics, type AnalysedGame } from '../statistics/patterns';
import type { GameResult } from '../statistics/result';
import { cardOf, moveOfCard, type GameMove } from './attempt';
import type { PracticeHistory } from './practice-history';

/** A loss that logic could have avoided is due for this long, and only the latest few are. */
const [LOSS_DUE_MS, MOST_LOSSES_DUE, GAMES_SEARCHED] = [7 * 86_400_000, 5, 200];
/** A card does not come back within this many puzzles. */
const REST = 3;
/** A new pattern gets a worked example, and then puzzles until this many were not missed in all. */
const TO_MOVE_ON = 3;
/** A lost game weighs as much as this many milliseconds of hesitation. */
const LOSS_MS = 20_000;

export interface Task {
  readonly reason: 'example' | 'new' | 'due' | 'costly' | 'chosen' | 'sprint';
  /** With a `move` that makes no puzzle, a puzzle of this pattern is shown instead. */
  readonly pattern: PatternId;
  readonly move?: GameMove;
}

/** What is known of a player. */
export interface Learner {
  readonly history: PracticeHistory;
  /** Oldest first. */
  readonly results: readonly GameResult[];
  readonly analysed: readonly AnalysedGame[];
  readonly now: number;
}

export function cardFor({ move, pattern }: Task): string {
  return move ? cardOf(move) : pattern;
}

/** How many puzzles are due. */
export function countDue(learner: Omit<Learner, 'analysed'>): number {
  return dueLosses(learner).length + learner.history.countDue(learner.now);
}

/** The recent losses that have not been practised, the newest first. */
function dueLosses({ history, results, now }: Omit<Learner, 'analysed'>): Task[] {
  return results
    .slice(-GAMES_SEARCHED)
    .filter(({ loss, date }) => loss === 'mistake' && date > now - LOSS_DUE_MS)
    .slice(-MOST_LOSSES_DUE)
    .map(({ id }): Task => ({ reason: 'due', pattern: 'satisfied', move: { game: id, event: 'loss' } }))
    .filter((task) => history.timesTried(cardFor(task)) === 0)
    .reverse();
}

/** What will help most. `shown` holds the tasks of this sitting, the last of which may not be finished yet. */
export function nextTask(learner: Learner, shown: readonly Task[]): Task {
  const resting = new Set(shown.slice(-REST).map(cardFor));
  const overdue = learner.history
    .dueAt(learner.now, REST + 1)
    .map(({ card, pattern }): Task => ({ reason: 'due', pattern, move: moveOfCard(card) }));
  const due = [...dueLosses(learner), ...overdue].find((task) => !resting.has(cardFor(task)));
  if (due) return due;

  const begun = new Set(shown.map(cardFor));
  const own = ownMovesOf(learner.analysed).filter(
    (task) => !begun.has(cardFor(task)) && learner.history.timesTried(cardFor(task)) === 0,
  );
  const pattern = costliest(learner.analysed, shown);
  if (pattern) return own.find((task) => task.pattern === pattern) ?? { reason: 'costly', pattern };
  // Too few games to tell what costs most: their slow and fatal moves alternate with the catalogue.
  return (shown.at(-1)?.move ? undefined : own.at(0)) ?? fromCatalogue(learner.history, shown);
}

/** A sprint climbs the catalogue, with a little chance in each step. */
export function sprintTask(solved: number, random: Random): Task {
  return {
    reason: 'sprint',
    pattern: PATTERNS[Math.max(0, Math.min(PATTERNS.length - 1, solved + 1) - random.below(3))],
  };
}

/** The newest first. */
function ownMovesOf(analysed: readonly AnalysedGame[]): Task[] {
  return analysed
    .toReversed()
    .flatMap(({ id, slowMoves, killedBy }) =>
      [...(killedBy ? [{ event: 'loss' as const, pattern: killedBy }] : []), ...slowMoves].map(
        ({ event, pattern }): Task => ({ reason: 'costly', pattern, move: { game: id, event } }),
      ),
    );
}

/** Each pattern gets a share of the sitting that grows with its cost, and none comes twice in a row. */
function costliest(analysed: readonly AnalysedGame[], shown: readonly Task[]): PatternId | undefined {
  const { patterns, games } = patternStatistics(analysed);
  const weights = patterns.map(({ pattern, costMs = 0, losses }) => ({
    pattern,
    weight: Math.sqrt(costMs + (LOSS_MS * losses) / games),
  }));
  const costly = weights.filter(({ weight }) => weight > 0);
  if (patterns.filter(({ costMs }) => costMs).length < 2) return undefined;
  const claim = ({ pattern, weight }: (typeof costly)[number]): number =>
    weight / (1 + shown.filter((task) => task.pattern === pattern).length);
  return costly.filter(({ pattern }) => pattern !== shown.at(-1)?.pattern).sort((a, b) => claim(b) - claim(a))[0]
    .pattern;
}

/** The easiest pattern that is not learned yet; after the last, the one that has rested longest. */
function fromCatalogue(history: PracticeHistory, shown: readonly Task[]): Task {
  const passed = (pattern: PatternId): number =>
    history.ofPattern(pattern).filter(({ outcome }) => outcome !== 'missed').length +
    Number(shown.at(-1)?.pattern === pattern);
  const pattern = PATTERNS.find((each) => passed(each) < TO_MOVE_ON);
  if (pattern)
    return { reason: passed(pattern) === 0 && history.ofPattern(pattern).length === 0 ? 'example' : 'new', pattern };
  const lastTried = (each: PatternId): number =>
    each === shown.at(-1)?.pattern ? Infinity : (history.ofPattern(each).at(-1)?.date ?? 0);
  return {
    reason: 'new',
    pattern: PATTERNS.filter((each) => logicOf(each) !== 'single').sort((a, b) => lastTried(a) - lastTried(b))[0],
  };
}

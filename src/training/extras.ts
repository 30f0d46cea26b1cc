/** The puzzles of a set that are neither due nor a new pattern. */
import { logicOf, PATTERNS, type PatternId } from '../solver/patterns';
import type { Training } from '../statistics/advice';
import { RECENT_GAMES } from '../statistics/recent-accounts';
import { lastAttempt, recentAttempts, type Learner } from './learner';
import { freshLosses } from './schedule';
import { standingOf } from './standing';
import { cardFor, GUESS_REASONS, type Task } from './task';

/** What a planned task and a past attempt have in common. */
export interface Step {
  readonly kind: Task['kind'];
  readonly reason?: Task['reason'];
  readonly card: string;
}

export function stepOf(task: Task): Step {
  return { kind: task.kind, reason: task.reason, card: cardFor(task) };
}

export function isExtra({ kind, reason }: Step): boolean {
  return reason === 'recommended' || (reason === 'new' && kind !== 'pattern');
}

/**
 * Gives the next extra after the `planned` steps, of none of the `used` cards. What the statistics recommend comes
 * every other time, and the other kinds take turns in between.
 */
export function extrasFor(learner: Learner): (planned: readonly Step[], used: ReadonlySet<string>) => Task {
  const past = recentAttempts(learner).map(({ task = 'pattern', reason, card }): Step => ({
    kind: task,
    reason,
    card,
  }));
  const train = learner.accounts?.advice?.train;
  const standing = standingOf(learner);
  const own = movesOf(learner, train);
  const lastTried = (pattern: PatternId): number => lastAttempt(learner, pattern)?.date ?? 0;
  const patterns = PATTERNS.filter((each) => (each === train || standing[each] === 'learning') && lastTried(each) > 0)
    .sort((a, b) => Number(b === train) - Number(a === train) || lastTried(a) - lastTried(b))
    .map((pattern): Task => ({ reason: 'recommended', kind: 'pattern', pattern }));
  // The odds mean little to somebody who cannot yet compare two numbers.
  const canGuess = PATTERNS.some((each) => logicOf(each) === 'pair' && standing[each] !== 'new');
  const advised = train && kindThatTrains(train);

  return (planned, used) => {
    const steps = [...past, ...planned];
    const lastGuess = steps.findLast(({ card }) => card.startsWith('guess-') && !card.includes(':'))?.card;
    const next = GUESS_REASONS.findIndex((each) => `guess-${each}` === lastGuess) + 1;
    const offers: Task[] = [
      ...[...own, ...patterns].filter((task) => !used.has(cardFor(task))),
      { reason: advised === 'find' ? 'recommended' : 'new', kind: 'find' },
    ];
    const teaches = GUESS_REASONS[next % GUESS_REASONS.length];
    if (canGuess || advised === 'guess')
      offers.push({ reason: advised === 'guess' ? 'recommended' : 'new', kind: 'guess', teaches });
    const extras = steps.filter(isExtra);
    const lastShown = (kind: Task['kind']): number =>
      kind === advised && extras.at(-1)?.kind !== kind ? -Infinity : extras.findLastIndex((each) => each.kind === kind);
    const [kind] = [...new Set(offers.map((task) => task.kind))].sort((a, b) => lastShown(a) - lastShown(b));
    return offers.filter((task) => task.kind === kind)[0];
  };
}

function kindThatTrains(train: Training): Task['kind'] {
  if (train === 'find-the-move') return 'find';
  if (train === 'best-guess') return 'guess';
  return train === 'losses' ? 'own' : 'pattern';
}

/** The moves of recent games that have not been practised. In each kind the newest come first, after what is advised. */
function movesOf(learner: Learner, train: Training | undefined): Task[] {
  const games = learner.analysed.slice(-RECENT_GAMES).reverse();
  const taskOf = (kind: 'own' | 'find' | 'guess', game: string, event: number): Task => ({
    reason: 'recommended',
    kind,
    move: { game, event },
  });
  const slow = games
    .flatMap(({ id, slowMoves }) => slowMoves.map((move) => ({ id, ...move })))
    .sort((a, b) => Number(b.pattern === train) - Number(a.pattern === train));
  // Only the worst of a game, so that one board does not come day after day.
  const worst = games.flatMap(({ id, accounts }) => [
    ...(accounts?.longLooks.slice(0, 1) ?? []).map(({ event }) => taskOf('find', id, event)),
    ...(accounts?.poorGuesses.slice(0, 1) ?? []).map(({ event }) => taskOf('guess', id, event)),
  ]);
  const losses = train === 'losses' ? freshLosses(learner) : [];
  return [
    ...losses.map((task): Task => ({ ...task, reason: 'recommended' })),
    ...worst,
    ...slow.map(({ id, event }) => taskOf('own', id, event)),
  ].filter((task) => learner.history.timesTried(cardFor(task)) === 0);
}

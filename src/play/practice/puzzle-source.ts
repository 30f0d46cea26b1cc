import { freshSeed } from '../../engine/random';
import { ANALYSED_GAMES } from '../../jobs/analyses';
import type { GameSource } from '../../protocol/jobs/files';
import type { PuzzleState } from '../../protocol/practice';
import { accountsOfLatestLevel } from '../../statistics/recent-accounts';
import type { Learner } from '../../training/learner';
import { ROTATIONS, type Puzzle } from '../../training/puzzle';
import { cardFor, type GameMove, type Task } from '../../training/task';
import type { Services } from '../services';
import type { Progress } from './saved-attempt';
import type { SavedAttempt } from './saved-practice';
import { restorePuzzle } from './saved-puzzle';
import { usesFlags } from './uses-flags';

/** A puzzle, with the reason for which it is shown. */
export interface PosedPuzzle {
  readonly task: Task;
  readonly puzzle: Puzzle;
  readonly source?: PuzzleState['source'];
  /** False for a player who does not flag. */
  readonly withFlags?: boolean;
  /** For a puzzle that comes back after a reload. */
  readonly progress?: Progress;
}

export async function learnerOf({ attempts, results, analyses, date, utcOffset }: Services): Promise<Learner> {
  const [history, known] = await Promise.all([attempts.read(), results.read(), analyses.catchUp()]);
  const levels = [...known.categories.values()].map(({ games }) => analyses.of(games));
  const analysed = levels.flat().sort((a, b) => a.date - b.date);
  return {
    history,
    results: known.all,
    analysed: analysed.slice(-ANALYSED_GAMES),
    accounts: accountsOfLatestLevel(levels),
    now: date(),
    utcOffset: utcOffset(),
  };
}

/**
 * A task's move comes from the stored game, unless `given` holds its game. Undefined if that game is gone, or its move
 * gives no puzzle.
 */
export async function pose(
  services: Services,
  task: Task,
  given?: { source: GameSource; event: GameMove['event'] },
): Promise<PosedPuzzle | undefined> {
  const { workers, results, attempts } = services;
  const { move } = task;
  const text = move && !given ? await results.textOf(move.game).catch(() => undefined) : undefined;
  const game = move && text !== undefined ? { source: { text }, event: move.event } : given;
  if (move && !game) return undefined;
  // The first time it lies as it did in the game. After that it takes the other seven rotations in a mixed order.
  const tried = (await attempts.read()).timesTried(cardFor(task));
  const rotation = tried === 0 || !move ? 0 : 1 + ((3 * tried) % (ROTATIONS - 1));
  const withFlags = await usesFlags(services);
  const puzzle = await workers.result('pose', { task, game, rotation, withFlags, seed: freshSeed() });
  const date = move && (await results.read()).get(move.game)?.date;
  const source = date === undefined ? undefined : { date, isLoss: move?.event === 'loss' };
  return puzzle && { task, puzzle, source, withFlags };
}

export async function poseAgain({ workers }: Services, saved: SavedAttempt): Promise<PosedPuzzle> {
  return { ...saved, puzzle: await restorePuzzle(workers, saved.puzzle) };
}

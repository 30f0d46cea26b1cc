/** When to end the search for a graded board early. Work is counted in the checks of the `WorkMeter`. */
import { cellCount } from '../../engine/grid';
import type { Board, Grade } from '../../engine/types';
import { evilRounds } from './grading';

/** Every search gets this many checks, which take about a second. */
const PATIENCE = 1200;
/** A board that is expected to take more checks than this, most of a minute, gets no more than that second. */
const MOST_EXPECTED = 60_000;
/** An Evil search falls behind if its pace would not bring all the hard rounds within so many checks. */
const SLOWEST_EVIL = 10_000;

/** Returns a judge to ask at each check, with the search's progress. It draws no random number, so it changes no board. */
export function judgeOfSearch(board: Board, grade: Grade): (fraction: number) => boolean {
  let checks = 0;
  if (grade !== 'evil') {
    const isTooRare = grade !== 'easy' && expectedChecks(board, grade) > MOST_EXPECTED;
    return () => ++checks > PATIENCE && isTooRare;
  }
  const needed = evilRounds(board);
  let [rounds, gainedAt] = [0, 0];
  return (fraction) => {
    checks++;
    // Hardening reports the best draft's worth, which is its hard rounds and less than one more, out of `needed + 1`.
    const best = Math.floor(fraction * (needed + 1));
    if (best > rounds) [rounds, gainedAt] = [best, checks];
    if (checks <= PATIENCE || 2 * rounds >= needed) return false;
    return checks - gainedAt > PATIENCE || rounds / needed < checks / SLOWEST_EVIL;
  };
}

/**
 * Medium and Hard boards come by luck, with no progress to watch, so this is a fit to searches on sparse boards.
 * There, two numbers are needed only where about three mines meet at an edge, and each try costs the whole area.
 */
function expectedChecks(board: Board, grade: 'medium' | 'hard'): number {
  const { width, height, mines } = board;
  const cells = cellCount(board);
  const density = mines / cells;
  if (Math.min(width, height) <= (grade === 'medium' ? 2 : 1)) return Infinity;
  if (density >= 0.1) return 0;
  return grade === 'medium'
    ? cells / (1800 * (width + height) * density ** 3)
    : (cells * cells) / (28 * Math.max(0, mines - 1));
}

import { cellCount } from '../../engine/grid';
import { FinalProblem } from '../../engine/problem';
import type { Random } from '../../engine/random';
import type { Board, Grade, Layout } from '../../engine/types';
import type { Counter } from '../../solver/counting/counter';
import { harden } from './hardening';
import { judgeOfSearch } from './hopeless';
import { beginGeneration, draftSolvable, noGuessLayout } from './no-guess';
import type { Prover } from './prover';
import type { KeepGoing } from './work-meter';

/** After this many drafts, the hard rounds may lie anywhere in the game. */
const SPREAD_DRAFTS = 12;
/** A board that has no layout of the grade would otherwise take all the time that it is given. */
const MOST_DRAFTS = { easy: 20, medium: 5000, hard: 150, evil: 600 };

/** A no-guess layout of exactly this grade. Throws a Problem if none was found. */
export function gradedLayout(
  counter: Counter,
  board: Board,
  start: number,
  grade: Grade,
  random: Random,
  keepGoing: KeepGoing,
): Layout {
  const isHopeless = judgeOfSearch(board, grade);
  const generation = beginGeneration(board, start, random, (fraction) => {
    if (isHopeless(fraction)) throw notFound(board);
    return keepGoing(fraction);
  });
  // With one safe cell, the first click wins.
  if (!generation && grade === 'easy' && board.mines === cellCount(board) - 1)
    return noGuessLayout(board, start, random, keepGoing);
  for (let drafts = 0; generation && drafts < MOST_DRAFTS[grade]; drafts++) {
    const { prover, draft, meter } = generation;
    prover.usesPairs = grade !== 'easy';
    meter.report(0);
    if (!draftSolvable(generation)) break;
    const isMet =
      grade === 'easy' ||
      (grade === 'medium' ? needsPairs(prover) : harden(generation, counter, grade, drafts < SPREAD_DRAFTS));
    if (isMet) return draft.toLayout();
  }
  throw notFound(board);
}

function notFound(board: Board): FinalProblem {
  return new FinalProblem(
    'No {0}×{1} board with {2} mines was found at this grade. Choose another grade, or another size.',
    board.width,
    board.height,
    board.mines,
  );
}

function needsPairs(prover: Prover): boolean {
  prover.usesPairs = false;
  prover.begin();
  return !prover.run();
}

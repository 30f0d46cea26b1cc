import { Random } from '../../engine/random';
import type { Handlers } from '../../protocol/jobs';
import { NO_ODDS, type Odds, type SolverJobs } from '../../protocol/jobs/solver';
import { dailyBoard } from '../../generator/daily';
import { rescue } from '../../generator/fair';
import { noGuessLayout } from '../../generator/no-guess';
import { hintFor } from '../../solver/hint';
import { nextMovesFor } from '../../solver/next-moves';
import { chancesOf } from '../../solver/counting/probabilities';
import { verdictOn } from '../../solver/verdict';

export const SOLVER_JOBS: Handlers<keyof SolverJobs> = {
  noGuess({ board, start, seed, ms }, progress) {
    const deadline = performance.now() + ms;
    return noGuessLayout(board, start, new Random(seed), (fraction) => {
      progress(fraction);
      return performance.now() < deadline;
    });
  },
  rescue: ({ visible, targets, seed }) => rescue(visible, targets, new Random(seed)),
  hint: ({ visible, near }) => hintFor(visible, { near, wrongFlagsFirst: true }),
  odds: ({ visible }) => inThousandths(chancesOf(visible)),
  nextMoves: ({ visible }) => nextMovesFor(visible),
  verdict: ({ visible, targets }) => verdictOn(visible, targets),
  daily: ({ day }) => dailyBoard(day),
};

function inThousandths(chances: Float64Array): Odds {
  const odds = new Uint16Array(chances.length);
  chances.forEach((chance, cell) => {
    if (Number.isNaN(chance)) odds[cell] = NO_ODDS;
    else if (chance === 0 || chance === 1) odds[cell] = chance * 1000;
    else odds[cell] = Math.min(Math.max(Math.round(chance * 1000), 1), 999);
  });
  return odds;
}

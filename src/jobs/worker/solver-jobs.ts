import { Random } from '../../engine/random';
import { redealFairly } from '../../generator/fair';
import { NO_ODDS, type Odds, type SolverJobs } from '../../protocol/jobs/solver';
import { dailyBoard } from '../../generator/daily';
import { noGuessLayout } from '../../generator/no-guess/no-guess';
import { hintFor } from '../../solver/hint';
import { nextMovesFor } from '../../solver/next-moves';
import { chancesOf } from '../../solver/counting/probabilities';
import { verdictOn } from '../../solver/verdict';
import type { Handlers } from './handlers';

export const SOLVER_JOBS: Handlers<keyof SolverJobs> = {
  noGuess({ board, start, seed, ms }, { progress }) {
    const deadline = performance.now() + ms;
    return noGuessLayout(board, start, new Random(seed), (fraction) => {
      progress(fraction);
      return performance.now() < deadline;
    });
  },
  redeal: (input, { counter }) => redealFairly(counter, input, new Random(input.seed)),
  hint: ({ visible, near }, { counter }) => hintFor(counter, visible, { near, wrongFlagsFirst: true }),
  odds: ({ visible }, { counter }) => inThousandths(chancesOf(counter, visible)),
  nextMoves: ({ visible }, { counter }) => nextMovesFor(counter, visible),
  verdict: (move, { counter }) => verdictOn(counter, move),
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

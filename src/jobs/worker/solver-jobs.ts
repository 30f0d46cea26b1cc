import { Random } from '../../engine/random';
import { dailyBoard } from '../../generator/daily';
import { redealFairly } from '../../generator/fair';
import { gradedLayout } from '../../generator/no-guess/graded';
import { noGuessLayout } from '../../generator/no-guess/no-guess';
import type { SolverJobs } from '../../protocol/jobs/solver';
import { waitingMovesIn } from '../../review/waiting-moves';
import { chancesOf, drawLayout, inThousandths } from '../../solver/counting/probabilities';
import { Deducer } from '../../solver/deduction/deducer';
import { findingsFor } from '../../solver/findings';
import { answerFor, hintFor } from '../../solver/hint';
import { nextMovesFor } from '../../solver/next-moves';
import { answerByNumbers, hintByNumbers } from '../../solver/numbers-alone';
import { proofOrVerdict, verdictOn } from '../../solver/verdict';
import type { Handlers } from './handlers';

export const SOLVER_JOBS: Handlers<keyof SolverJobs> = {
  noGuess({ board, start, grade, seed, ms }, { counter, progress }) {
    const deadline = performance.now() + ms;
    const keepGoing = (fraction: number): boolean => {
      progress(fraction);
      return performance.now() < deadline;
    };
    const random = new Random(seed);
    return grade
      ? gradedLayout(counter, board, start, grade, random, keepGoing)
      : noGuessLayout(board, start, random, keepGoing);
  },
  redeal: (input, { counter }) => redealFairly(counter, input, new Random(input.seed)),
  hint: ({ visible, near }, { counter }) => (visible.lacksTotal ? hintByNumbers : hintFor)(counter, visible, near),
  odds: ({ visible }, { counter }) => inThousandths(chancesOf(counter, visible)),
  nextMoves: ({ visible }, { counter }) => nextMovesFor(counter, visible),
  verdict: (move, { counter }) => verdictOn(counter, move),
  move({ flag, previous, ...move }, { counter }) {
    const { visible } = move;
    const waiting = previous === undefined ? undefined : waitingMovesIn(counter, visible, previous);
    if (flag === undefined) return { ...proofOrVerdict(counter, move), waiting };
    return { kind: 'flag', answer: answerFor(Deducer.of(counter, visible), visible.faces, flag), waiting };
  },
  answer({ visible, cell }, { counter }) {
    if (visible.lacksTotal) return { answer: answerByNumbers(counter, visible, cell), isStuck: false };
    const deducer = Deducer.of(counter, visible);
    const answer = answerFor(deducer, visible.faces, cell);
    return { answer, isStuck: !answer.proof && !deducer.chances.includes(0) };
  },
  findings: ({ visible }, { counter }) => findingsFor(counter, visible),
  draw: ({ visible, seed }, { counter }) => drawLayout(counter, visible, new Random(seed)),
  daily: ({ day }) => dailyBoard(day),
};

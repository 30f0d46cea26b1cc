import { Random } from '../../engine/random';
import type { PuzzleJobs } from '../../protocol/jobs/puzzles';
import { stepToLearn } from '../../review/analysis';
import { beforeMove } from '../../review/before-move';
import { drawLayout } from '../../solver/counting/probabilities';
import { TAKEN_MINE, TAKEN_SAFE, withFace } from '../../solver/visible';
import { puzzleFrom } from '../../training/making/answers';
import { cutPuzzle } from '../../training/making/cut';
import { puzzleFor } from '../../training/making/made-to-order';
import { puzzleOfMove, puzzleToOrder } from '../../training/making/pose';
import { rotatedPosition } from '../../training/puzzle';
import { recordFrom } from './file-jobs';
import type { Handlers } from './handlers';

export const PUZZLE_JOBS: Handlers<keyof PuzzleJobs> = {
  pose({ task, game, seed, ...posing }, { counter }) {
    if (!game) return puzzleToOrder(counter, task, posing.withFlags, new Random(seed));
    const move = beforeMove(recordFrom(game.source), game.event);
    return move && puzzleOfMove(counter, task.kind, move, posing, new Random(seed));
  },
  puzzle: ({ pattern, seed, isExample }, { counter }) => puzzleFor(counter, pattern, new Random(seed), isExample),
  gamePuzzle({ source, event, rotation, pattern, seed }, { counter }) {
    const lesson = stepToLearn(counter, recordFrom(source), event);
    const cut = lesson && cutPuzzle(counter, lesson.situation, lesson.step);
    if (!cut) return { puzzle: puzzleFor(counter, lesson?.step.pattern ?? pattern, new Random(seed)), isStandIn: true };
    return {
      puzzle: { ...puzzleFrom(counter, rotatedPosition(cut.visible, rotation)), pattern: cut.pattern },
      isStandIn: false,
    };
  },
  givenPuzzle: ({ visible }, { counter }) => puzzleFrom(counter, visible),
  counterexample({ visible, cell, isMine }, { counter }) {
    return drawLayout(counter, withFace(visible, [cell], isMine ? TAKEN_MINE : TAKEN_SAFE), new Random(cell));
  },
};

import { Random } from '../../engine/random';
import type { PuzzleJobs } from '../../protocol/jobs/puzzles';
import { beforeMove } from '../../review/before-move';
import { drawLayout } from '../../solver/counting/probabilities';
import { settledCells } from '../../solver/settled-cells';
import { TAKEN_MINE, TAKEN_SAFE, withFace } from '../../solver/visible';
import { puzzleFrom } from '../../training/making/answers';
import { puzzleOfMove, puzzleToOrder } from '../../training/making/pose';
import { recordFrom } from './file-jobs';
import type { Handlers } from './handlers';

export const PUZZLE_JOBS: Handlers<keyof PuzzleJobs> = {
  pose({ task, game, seed, ...posing }, { counter }) {
    if (!game) return puzzleToOrder(counter, task, posing.withFlags, new Random(seed));
    const move = beforeMove(recordFrom(game.source), game.event);
    return move && puzzleOfMove(counter, task.kind, move, posing, new Random(seed));
  },
  givenPuzzle: ({ visible }, { counter }) => puzzleFrom(counter, visible),
  settle: ({ visible, cells }, { counter }) => settledCells(counter, visible, cells),
  counterexample({ visible, cell, isMine }, { counter }) {
    return drawLayout(counter, withFace(visible, [cell], isMine ? TAKEN_MINE : TAKEN_SAFE), new Random(cell));
  },
};

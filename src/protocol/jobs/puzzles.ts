import type { Layout, Position } from '../../engine/types';
import type { PatternPuzzle, Posing, Puzzle } from '../../training/puzzle';
import type { GameMove, Task } from '../../training/task';
import type { GameSource } from './files';

/** The jobs that make and judge puzzles. */
export interface PuzzleJobs {
  /** With a `game`, the puzzle is that of its move, and there is none if the move gives none. */
  pose: {
    input: Posing & { task: Task; game?: { source: GameSource; event: GameMove['event'] }; seed: number };
    output: Puzzle | undefined;
  };
  givenPuzzle: { input: { visible: Position }; output: PatternPuzzle };
  /** For each cell, whether it is a mine, or undefined if nothing proves it. */
  settle: { input: { visible: Position; cells: readonly number[] }; output: (boolean | undefined)[] };
  /** A layout that fits, and in which the cell is a mine, or safe. */
  counterexample: { input: { visible: Position; cell: number; isMine: boolean }; output: Layout };
}

import type { Layout, Position } from '../../engine/types';
import type { PatternId } from '../../solver/patterns';
import type { GameMove } from '../../training/attempt';
import type { PatternPuzzle, Posing, Puzzle, PuzzleOrder } from '../../training/puzzle';
import type { GameSource } from './files';

/** The jobs that make puzzles. */
export interface PuzzleJobs {
  /** With a `game`, the puzzle is that of its move, and there is none if the move gives none. */
  pose: {
    input: Posing & { task: PuzzleOrder; game?: { source: GameSource; event: GameMove['event'] }; seed: number };
    output: Puzzle | undefined;
  };
  puzzle: { input: { pattern: PatternId; seed: number; isExample: boolean }; output: PatternPuzzle };
  /** Where the move's proof does not fit, a puzzle of its pattern stands in; where it has none, one of `pattern`. */
  gamePuzzle: {
    input: { source: GameSource; event: GameMove['event']; rotation: number; pattern: PatternId; seed: number };
    output: { puzzle: PatternPuzzle; isStandIn: boolean };
  };
  givenPuzzle: { input: { visible: Position }; output: PatternPuzzle };
  /** A layout that fits, and in which the cell is a mine, or safe. */
  counterexample: { input: { visible: Position; cell: number; isMine: boolean }; output: Layout };
}

import type { Board, Grade, LaidBoard, Layout, Position } from '../../engine/types';
import type { MoveAnswer } from '../../review/moments';
import type { CellAnswer, Findings, Hint, JudgedMove, NextMoves, Odds, Unproved, Verdict } from '../../solver/advice';

/** A move to explain. One that placed or removed a flag names that cell, and has no targets. */
export interface ReviewedMove extends JudgedMove {
  readonly flag?: number;
  /** For a move after a long look: the cell of the move before it. */
  readonly previous?: number;
}

/** The jobs that reason about a position, or lay mines with the solver's help. */
export interface SolverJobs {
  noGuess: { input: { board: Board; start: number; grade?: Grade; seed: number; ms: number }; output: Layout };
  redeal: { input: { visible: Position; layout: Layout; targets: number[]; seed: number }; output: Layout | undefined };
  hint: { input: { visible: Position; near: number }; output: Hint | Unproved };
  odds: { input: { visible: Position }; output: Odds };
  nextMoves: { input: { visible: Position }; output: NextMoves };
  verdict: { input: JudgedMove; output: Verdict };
  move: { input: ReviewedMove; output: MoveAnswer };
  /** `isStuck` says that no cell of the board is certainly safe. */
  answer: { input: { visible: Position; cell: number }; output: { answer: CellAnswer | Unproved; isStuck: boolean } };
  findings: { input: { visible: Position }; output: Findings };
  /** One of the layouts that fit, each as likely as any other. */
  draw: { input: { visible: Position; seed: number }; output: Layout };
  daily: { input: { day: string }; output: LaidBoard };
}

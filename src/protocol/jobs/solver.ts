import type { Board, LaidBoard, Layout, Visible } from '../../engine/types';
import type { Hint, NextMoves, Verdict } from '../../solver/advice';

/** The jobs that reason about a position, or lay mines with the solver's help. */
export interface SolverJobs {
  noGuess: { input: { board: Board; start: number; seed: number; ms: number }; output: Layout };
  redeal: { input: { visible: Visible; layout: Layout; targets: number[]; seed: number }; output: Layout | undefined };
  hint: { input: { visible: Visible; near: number }; output: Hint };
  odds: { input: { visible: Visible }; output: Odds };
  nextMoves: { input: { visible: Visible }; output: NextMoves };
  verdict: { input: { visible: Visible; targets: number[]; start?: number }; output: Verdict };
  daily: { input: { day: string }; output: LaidBoard };
}

/** Each cell's chance of a mine in thousandths: 0 and 1000 only where it is certain, NO_ODDS where the cell is open. */
export type Odds = Uint16Array;
export const NO_ODDS = 0xffff;

import type { Deduction, Hint, Verdict } from '../solver/advice';
import type { ProblemData } from '../engine/problem';
import type { JobName } from './jobs';

/** A deduction is told in this order, one press each. */
export const HINT_STAGES = ['exists', 'clues', 'reason', 'move'] as const;
export type HintStage = (typeof HINT_STAGES)[number];

/** The one thing that the solver has to say just now. */
export type Remark =
  | { readonly kind: 'hint'; readonly hint: Hint; readonly stage: HintStage }
  | { readonly kind: 'verdict'; readonly verdict: Verdict }
  /** In fair mode, a forced guess is no risk. */
  | { readonly kind: 'fair-guess'; readonly cell: number }
  | { readonly kind: 'free-start' }
  | { readonly kind: 'solver-move'; readonly cell: number; readonly mineProbability: number }
  | { readonly kind: 'busy'; readonly job: JobName; readonly progress?: number }
  | { readonly kind: 'trouble'; readonly job: JobName; readonly problem: ProblemData };

export interface Advice {
  readonly remark?: Remark;
  readonly showsOdds: boolean;
  readonly solving: boolean;
}

/** The cell that a deduction is about. */
export function cellToOpen({ steps, wrongFlag }: Deduction): number {
  return wrongFlag ?? steps[steps.length - 1].safe[0];
}

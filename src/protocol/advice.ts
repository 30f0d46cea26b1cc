import type { ProblemData } from '../engine/problem';
import type { CellAnswer, Hint, Verdict } from '../solver/advice';
import type { JobName } from './jobs';

/** The one thing that the solver has to say just now. */
export type Remark =
  | { readonly kind: 'hint'; readonly hint: Hint }
  /** `isProtected` says that fair play would keep a guess on the cell safe. */
  | { readonly kind: 'answer'; readonly answer: CellAnswer; readonly isProtected?: boolean }
  | { readonly kind: 'verdict'; readonly verdict: Verdict }
  | { readonly kind: 'free-start' }
  | { readonly kind: 'solver-move'; readonly cell: number; readonly mineProbability: number }
  | { readonly kind: 'busy'; readonly job: JobName; readonly progress?: number }
  | { readonly kind: 'trouble'; readonly job: JobName; readonly problem: ProblemData };

export interface Advice {
  readonly remark?: Remark;
  /** Which page of the remark is on show. */
  readonly page: number;
  readonly showsOdds: boolean;
  readonly solving: boolean;
}

export const NO_ADVICE: Advice = { page: 0, showsOdds: false, solving: false };

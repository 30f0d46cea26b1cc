import type { ProblemData } from '../engine/problem';
import type { ChordSpot, MoveAnswer } from '../review/moments';
import type { CellAnswer, Findings, Hint, Unproved, Verdict } from '../solver/advice';
import type { JobName } from './jobs';

/** One thing that the solver has to say. */
export type Remark =
  | { readonly kind: 'hint'; readonly hint: Hint }
  /** `isProtected` says that fair play would keep a guess on the cell safe. */
  | { readonly kind: 'answer'; readonly answer: CellAnswer; readonly isProtected?: boolean }
  | { readonly kind: 'verdict'; readonly verdict: Verdict }
  /** What a move of a reviewed game was worth. */
  | { readonly kind: 'move'; readonly answer: MoveAnswer; readonly spot?: ChordSpot }
  | Extract<Findings, { kind: 'impossible' }>
  | Unproved
  /** The analyser's answer, given at once and not by degrees as a hint is. */
  | { readonly kind: 'lead'; readonly hint: Hint; readonly safeCount: number }
  | { readonly kind: 'free-start' }
  | { readonly kind: 'solver-move'; readonly cell: number; readonly mineProbability: number }
  | { readonly kind: 'busy'; readonly job: JobName; readonly progress?: number }
  | { readonly kind: 'trouble'; readonly job: JobName; readonly problem: ProblemData };

/** What a board shows of the solver's help, but for the odds themselves. */
export interface Advice {
  readonly remark?: Remark;
  /** Which page of the remark is on show. */
  readonly page: number;
  /** What is said of the position unasked, such as a loss's verdict, while `remark` lies over it. */
  readonly covered?: Remark;
  readonly showsOdds: boolean;
  /** Whether T after a hint's last page makes the move. */
  readonly playsHints?: boolean;
  readonly solving?: boolean;
}

/** What is said of the position unasked, whether it is on show or covered. */
export function standingRemark({ remark, covered }: Advice): Remark | undefined {
  return covered ?? remark;
}

/** Stands in the odds for a guess that fair play would keep safe. Unlike a proof, that holds for one click only. */
export const PROTECTED = 0xfffe;

export const NO_ADVICE: Advice = { page: 0, showsOdds: false };

/** The messages between the analyser, which keeps the position, and the extension host, which does the thinking. */
import * as v from 'valibot';
import type { ProblemData } from '../engine/problem';
import type { Size } from '../engine/types';
import type { CellAnswer, Findings } from '../solver/advice';
import { cellNumber, SentPosition } from './position';

export const FromAnalyser = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'paste', 'takeBoard']) }),
  v.object({ type: v.picklist(['copy', 'save', 'play']), visible: SentPosition }),
  v.object({ type: v.literal('analyse'), id: v.number(), visible: SentPosition }),
  v.object({ type: v.literal('why'), id: v.number(), visible: SentPosition, cell: cellNumber }),
]);
export type FromAnalyser = v.InferOutput<typeof FromAnalyser>;

/** A position whose total may still have to be asked for. */
export interface OpenPosition extends Size {
  readonly mines?: number;
  readonly faces: Uint8Array;
}

export type ToAnalyser =
  | { readonly type: 'load'; readonly position: OpenPosition }
  /** What was to be loaded is no position. */
  | { readonly type: 'refused'; readonly problem: ProblemData }
  | { readonly type: 'findings'; readonly id: number; readonly findings: Findings }
  | { readonly type: 'answer'; readonly id: number; readonly answer: CellAnswer }
  | { readonly type: 'problem'; readonly problem: ProblemData };

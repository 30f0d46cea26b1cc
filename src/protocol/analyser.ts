/** The messages between the analyser, which keeps the position, and the extension host, which reads and writes it. */
import * as v from 'valibot';
import type { ProblemData } from '../engine/problem';
import type { Size } from '../engine/types';
import { SentPosition } from './position';
import type { SignQuestion } from './signs';

export const FromAnalyser = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'paste', 'choosePicture', 'takeBoard']) }),
  v.object({ type: v.picklist(['copy', 'save', 'play']), visible: SentPosition }),
]);
export type FromAnalyser = v.InferOutput<typeof FromAnalyser>;

/** A position whose total may still have to be asked for. */
export interface OpenPosition extends Size {
  readonly mines?: number;
  readonly faces: Uint8Array;
}

export type ToAnalyser =
  /** The bytes of a picture's file, for the page to decode. */
  | { readonly type: 'picture'; readonly bytes: Uint8Array }
  /** The host has found no text on the clipboard, and cannot see a picture there. */
  | { readonly type: 'noText' }
  | { readonly type: 'load'; readonly position: OpenPosition }
  | { readonly type: 'signs'; readonly question: SignQuestion }
  /** What was to be loaded is no position. */
  | { readonly type: 'refused'; readonly problem: ProblemData };

/** A finished game as the viewer gets it. */
import type { Status } from '../engine/types';
import type { Verdict } from '../solver/advice';
import type { Action } from '../engine/record';

export interface Moment {
  /** Its place among the record's events. */
  readonly event: number;
  readonly ms: number;
  readonly kind: Action['kind'];
  readonly cell: number;
  /** Its changes run from the end of the previous moment's to here. */
  readonly changesEnd: number;
}

export interface Timeline {
  readonly moments: Moment[];
  /** Each is `cell << 8 | former face << 4 | new face`. */
  readonly changes: Uint32Array;
  /** The moments that come after the longest waits. */
  readonly pauses: number[];
  /** How the record stands after its last event, and its time then. */
  readonly status: Status;
  readonly ms: number;
  /** For a game that went on after an undo of its ending: the number of moments up to that ending, which counts. */
  readonly countedMoments?: number;
}

/** What a move was worth, by what could be seen before it. 'unknown' is a position too hard to count. */
export type Judgement =
  | Verdict
  | { readonly kind: 'start' }
  | { readonly kind: 'deduced' }
  | { readonly kind: 'wrong-flag' }
  | { readonly kind: 'unknown' };

export type JudgedEvent = readonly [event: number, judgement: Judgement];

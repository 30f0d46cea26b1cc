/** The messages between the viewer, of a replay, a layout or a position, and the extension host. */
import * as v from 'valibot';
import type { BoardMeasures, GameMeasures } from '../engine/measures';
import type { ProblemData } from '../engine/problem';
import type { Rival } from '../engine/rival';
import type { Board, Rules } from '../engine/types';
import type { GameSummary, BvCurve, Timeline } from '../review/moments';
import { PATTERNS } from '../solver/patterns';
import { DRILLS } from '../statistics/advice';
import { cellNumber, SentPosition } from './position';

export const FromViewer = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'showText', 'copyBoard', 'addGame']) }),
  /** `event` is the number of the record's events that lie before the position that is shown. */
  v.object({ type: v.picklist(['playOn', 'export', 'practise']), event: cellNumber }),
  v.object({ type: v.literal('practise'), train: v.picklist([...DRILLS, ...PATTERNS]) }),
  v.object({ type: v.literal('analyse'), visible: SentPosition }),
]);
export type FromViewer = v.InferOutput<typeof FromViewer>;

/** A replay, but for its long lists. */
export interface ReplayHead extends Rules, Omit<Timeline, 'moments' | 'changes'> {
  readonly id: string;
  readonly board: Board;
  readonly date: number;
  readonly player?: string;
  readonly program?: string;
  readonly start?: number;
  readonly rival?: Rival;
  /** Whether its first ending came from giving up. */
  readonly firstGaveUp: boolean;
  /** At its first ending. */
  readonly measures: GameMeasures & { readonly path?: number };
}

/** The long lists, which come in parts ahead of the message that they belong to. */
export type ListName = 'moments' | 'changes' | 'pointer' | 'notes';

export interface ShownPosition {
  readonly type: 'position';
  readonly board: Board;
  readonly faces: Uint8Array;
  /** Whether the text shows every mine, so that it can be played. */
  readonly playable: boolean;
}

export interface ShownLayout {
  readonly type: 'layout';
  readonly board: Board;
  readonly measures: BoardMeasures;
}

export interface Solution {
  readonly clicks: number;
  readonly timeline: Timeline;
}

/** What brings a review back after a reload: the replay itself, or the id of a game in the history. */
export const RememberedGame = v.object({
  game: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/))),
  replay: v.optional(v.string()),
});
export type RememberedGame = v.InferOutput<typeof RememberedGame>;

/** Whether the replay can be added to the history, or has just been. */
export type Addition = 'none' | 'offered' | 'added';

export type ToViewer =
  | { readonly type: 'addition'; readonly addition: Addition }
  | {
      readonly type: 'part';
      readonly list: ListName;
      readonly total: number;
      readonly offset: number;
      readonly bytes: Uint8Array;
    }
  | { readonly type: 'replay'; readonly head: ReplayHead; readonly toRemember: RememberedGame }
  | ShownPosition
  | ShownLayout
  | { readonly type: 'judging'; readonly progress: number }
  | { readonly type: 'summary'; readonly summary: GameSummary }
  /** The player's best game on this level. */
  | { readonly type: 'best'; readonly curve: BvCurve }
  | { readonly type: 'fewest'; readonly solution: Solution }
  /** A fatal problem leaves nothing to show; any other is told under the board. */
  | { readonly type: 'problem'; readonly problem: ProblemData; readonly isFatal: boolean }
  | { readonly type: 'options'; readonly isText: boolean };

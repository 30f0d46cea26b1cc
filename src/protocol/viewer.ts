/** The messages between the viewer, of a replay, a layout or a position, and the extension host. */
import * as v from 'valibot';
import type { Hint } from '../solver/advice';
import type { BoardMeasures, GameMeasures } from '../engine/measures';
import type { ProblemData } from '../engine/problem';
import type { JudgedEvent, Judgement, Timeline } from '../review/moments';
import type { Board, Mode } from '../engine/types';
import type { ViewerCommand } from './commands';
import type { Odds } from './jobs/solver';

export const FromViewer = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'showText', 'copyBoard']) }),
  /** `event` is the number of the record's events that lie before the position that is shown. */
  v.object({ type: v.picklist(['playOn', 'export']), event: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
]);
export type FromViewer = v.InferOutput<typeof FromViewer>;

export interface Replay {
  readonly type: 'replay';
  readonly board: Board;
  readonly mode: Mode;
  readonly date: number;
  readonly player?: string;
  readonly program?: string;
  readonly timeline: Timeline;
  readonly measures: GameMeasures;
  readonly pointer?: Float32Array;
}

export interface Position {
  readonly type: 'position';
  readonly board: Board;
  readonly faces: Uint8Array;
  /** Whether the text shows every mine, so that it can be played. */
  readonly playable: boolean;
}

export type ToViewer =
  | Replay
  | Position
  | { readonly type: 'layout'; readonly board: Board; readonly measures: BoardMeasures }
  /** `progress` is 1 once the whole game is judged. */
  | { readonly type: 'judged'; readonly found: JudgedEvent[]; readonly progress: number }
  | { readonly type: 'odds'; readonly odds: Odds }
  | { readonly type: 'hint'; readonly hint: Hint }
  /** A fatal problem leaves nothing to show; any other is told under the board. */
  | { readonly type: 'problem'; readonly problem: ProblemData; readonly isFatal: boolean }
  | { readonly type: 'options'; readonly coordinates: boolean; readonly isText: boolean }
  | { readonly type: 'command'; readonly name: ViewerCommand };

export function isMistake({ kind }: Judgement): boolean {
  return kind === 'needless' || kind === 'known-mine' || kind === 'missed-start' || kind === 'wrong-flag';
}

import * as v from 'valibot';
import { COVERED, QUESTION, type Board, type Position } from '../../engine/types';
import type { CommandName } from '../../protocol/commands';
import { cellNumber } from '../../protocol/position';
import type { FromViewer } from '../../protocol/viewer';
import type { Mark } from '../../wording/told';
import type { BoardController } from '../explained/board-controller';
import type { OwnPosition } from '../explained/own-position';
import type { Decoration } from '../grid/cells';

/** Where the player was, so that a page that is loaded anew comes back there. */
export const Bookmark = v.object({
  version: v.literal(1),
  /** The `subject` of the content that it belongs to. */
  subject: v.string(),
  cursor: cellNumber,
  showsOdds: v.boolean(),
  replay: v.optional(
    v.object({
      /** Missing at the end, where the summary is. */
      place: v.optional(cellNumber),
      ms: v.pipe(v.number(), v.finite(), v.minValue(0)),
      speed: v.number(),
      isSolution: v.boolean(),
    }),
  ),
});
export type Bookmark = v.InferOutput<typeof Bookmark>;

/** What the page lends to its content. */
export interface PageParts {
  readonly board: BoardController;
  readonly own: OwnPosition;
  send(message: FromViewer): void;
}

/** The controller of one thing that the viewer can show: a replay, a layout or a position. */
export interface Content {
  readonly board: Board;
  /** Tells it from other things that the same page may come to show. */
  readonly subject: string;
  readonly title: string;
  /** Whether the solver can be asked about the cells on show. */
  readonly isOpen: boolean;
  readonly isFair?: boolean;
  readonly hasSafeStart?: boolean;
  /** Puts it on the board. */
  start(bookmark: Bookmark | undefined): void;
  /** False for a command that is left to the board. */
  run(name: CommandName): boolean;
  markOf?(cell: number): Mark | undefined;
  overlayOf?(cell: number): Decoration | undefined;
  dispose?(): void;
}

/** What a player could see of these faces: the mines that an ending shows count as covered. */
export function visibleOf({ width, height, mines }: Board, faces: Uint8Array): Position {
  return { width, height, mines, faces: faces.map((face) => (face > QUESTION ? COVERED : face)) };
}

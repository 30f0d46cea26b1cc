import type { GameKind } from '../engine/kinds';
import { positionOf } from '../engine/position';
import type { GameRecord } from '../engine/record';
import {
  COVERED,
  type Board,
  type LaidBoard,
  type PositionRows,
  type Rules,
  type Status,
  type Position,
} from '../engine/types';
import { summariseSave, type SavedGame, type SaveSummary } from '../storage/saves/saved-game';
import type { GameParts } from './actions';

/** A game on a board, as the editor's side reads it. It is true of the moment at which it was made. */
export interface GameView extends Rules {
  readonly id: string;
  readonly board: Board;
  readonly kind: GameKind;
  readonly status: Status;
  readonly isDealt: boolean;
  readonly isOver: boolean;
  readonly paused: boolean;
  readonly acceptsMoves: boolean;
  readonly assisted: boolean;
  readonly solving: boolean;
  readonly ms: number;
  readonly cursor: number;
  /** What the player sees: while paused, nothing. */
  readonly position: () => PositionRows;
  /** The same for the solver, paused or not. After a loss, it is the position before the last move. */
  readonly visible: () => Position;
  readonly faceAt: (cell: number) => number;
  /** The whole game so far, with its mines. */
  readonly record: () => GameRecord;
  readonly summary: () => SaveSummary;
  readonly laidBoard: () => LaidBoard | undefined;
  /** To be called before its mines are given away, which makes it assisted. Undefined for a game that is over. */
  readonly onReveal: (() => void) | undefined;
}

export function viewOf({ live, help }: GameParts): GameView {
  const { record, playback, game, kind, paused, acceptsMoves, ms, cursor } = live;
  const { id, board, mode, grade, clearsObvious } = record;
  const { status, isDealt, isOver } = game;
  return {
    ...{ id, board, mode, grade, clearsObvious, kind, status, isDealt, isOver, paused, acceptsMoves, ms, cursor },
    assisted: playback.assisted,
    solving: help.autoplayer.running,
    position: () => positionOf(board, paused ? game.faces.map(() => COVERED) : game.faces),
    visible: () => (status === 'lost' ? { ...board, faces: game.beforeLastMove().faces } : live.visible()),
    faceAt: (cell) => (paused ? COVERED : game.faces[cell]),
    record: () => ({ ...record, events: record.events.filter((event) => event.kind !== 'stored') }),
    summary: () => summariseSave(live.saved),
    laidBoard: () => laidBoardOf(live.saved),
    onReveal: isOver ? undefined : () => live.noteHelp(),
  };
}

export function laidBoardOf({ record, playback: { layout, firstOpened } }: SavedGame): LaidBoard | undefined {
  return layout && { board: record.board, layout: layout.slice(), start: record.start ?? firstOpened };
}

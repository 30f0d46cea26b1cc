import { kindOf, type Origin } from '../../engine/kinds';
import type { Playback } from '../../engine/playback';
import { isProgress, originalId, type GameRecord } from '../../engine/record';
import type { Rival } from '../../engine/rival';
import type { Board, Rules, Status } from '../../engine/types';
import { crc32 } from '../../formats/checksum';
import { MOST_CHALLENGE_CELLS } from '../../formats/limits';

/** A record, played to its last event. */
export interface SavedGame {
  readonly record: GameRecord;
  readonly playback: Playback;
  /** For a game that was found ended but not stored: when its save was last written. */
  readonly endedAt?: number;
}

/** What is needed of a save to list it, and to choose between saves. */
export interface SaveSummary extends Rules {
  readonly id: string;
  /** When the board was set up, which a copy keeps. */
  readonly date: number;
  readonly board: Board;
  readonly origin: Origin;
  readonly daily?: string;
  readonly rival?: Rival;
  /** Tells whether a challenge is on the same mines. A board that is too large for a challenge has none. */
  readonly layoutChecksum?: number;
  readonly status: Status;
  readonly isDealt: boolean;
  /** Whether it has ever ended, even if that was undone. */
  readonly hasEnded: boolean;
  readonly assisted: boolean;
  readonly opened: number;
  readonly ms: number;
  readonly progress: number;
  readonly isWorthKeeping: boolean;
  readonly awaitsStoring: boolean;
}

export function summariseSave(saved: SavedGame): SaveSummary {
  const { id, date, board, mode, grade, clearsObvious, origin, daily, rival, events } = saved.record;
  const { game, assisted, ms, endedAfter, layout } = saved.playback;
  const { status, isDealt, openCount: opened } = game;
  const isWorthKeeping = kindOf(saved.record).isKept && (status === 'playing' || (status === 'ready' && game.canUndo));
  const progress = events.reduce((count, event) => count + Number(isProgress(event)), 0);
  const layoutChecksum = layout && layout.length <= MOST_CHALLENGE_CELLS ? crc32(layout) : undefined;
  const state = { status, isDealt, hasEnded: endedAfter !== undefined, assisted, opened, ms, progress, isWorthKeeping };
  return {
    id,
    date,
    board,
    mode,
    grade,
    clearsObvious,
    origin,
    daily,
    rival,
    layoutChecksum,
    ...state,
    awaitsStoring: awaitsStoring(saved),
  };
}

/** Whether the game has ended once, and has moves that the stored results lack. */
export function awaitsStoring({ record, playback }: SavedGame): boolean {
  if (playback.endedAfter === undefined || !kindOf(record).counts) return false;
  return record.events.findLast((event) => event.kind === 'stored' || isProgress(event))?.kind !== 'stored';
}

/** Copies of a board that had no mines yet become different games as each gets its own. */
export function isSameGame(a: SaveSummary, b: SaveSummary): boolean {
  return a.isDealt && b.isDealt ? originalId(a.id) === originalId(b.id) : a.date === b.date;
}

export function isOver({ status }: SaveSummary): boolean {
  return status === 'won' || status === 'lost';
}

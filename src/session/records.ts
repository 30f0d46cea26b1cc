/** The ways in which a game begins. */
import { freshId } from '../engine/random';
import type { GameRecord, Origin } from '../engine/record';
import type { Board, FirstClick, Layout, Mode } from '../engine/types';

/** A board whose mines are laid at the first click. */
export function newRecord(board: Board, mode: Mode, firstClick: FirstClick): GameRecord {
  return { id: freshId(), date: Date.now(), board, mode, firstClick, origin: 'new', events: [] };
}

/** A board whose mines are laid already. */
export function laidRecord(board: Board, mode: Mode, origin: Origin, layout: Layout, start?: number): GameRecord {
  const safeStart = start !== undefined && !layout[start] ? start : undefined;
  return { ...newRecord(board, mode, 'any'), origin, start: safeStart, events: [{ ms: 0, kind: 'deal', layout }] };
}

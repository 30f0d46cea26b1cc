/** The ways in which a game begins. */
import type { Origin } from '../engine/kinds';
import { Playback } from '../engine/playback';
import { freshId } from '../engine/random';
import { isProgress, type GameRecord } from '../engine/record';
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

/** A new, assisted game that has reached the position before one of a record's events. */
export function continuedRecord(record: GameRecord, eventCount: number): GameRecord {
  const events = record.events.slice(0, eventCount).filter(isProgress);
  const deal = record.events.find(({ kind }) => kind === 'deal');
  if (deal && !events.includes(deal)) events.push({ ...deal, ms: events.at(-1)?.ms ?? 0 });
  const start = record.start ?? Playback.of(record).firstOpened;
  return { ...newRecord(record.board, record.mode, 'any'), origin: 'replay', start, events };
}

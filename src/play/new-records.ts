/** The ways in which a game begins. */
import { checkBoard } from '../engine/grid';
import type { Origin } from '../engine/kinds';
import { Playback } from '../engine/playback';
import { freshId } from '../engine/random';
import { isProgress, rulesOf, type GameRecord } from '../engine/record';
import { COVERED, FLAG, type Board, type FirstClick, type Layout, type Mode, type Position } from '../engine/types';
import type { LayoutFile, PositionFile } from '../formats/game-file';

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
export function continuedRecord(record: GameRecord, eventCount: number, origin: Origin = 'replay'): GameRecord {
  const events = record.events.slice(0, eventCount).filter(isProgress);
  const deal = record.events.find(({ kind }) => kind === 'deal');
  if (deal && !events.includes(deal)) events.push({ ...deal, ms: events.at(-1)?.ms ?? 0 });
  const start = record.start ?? Playback.of(record).firstOpened;
  return {
    ...newRecord(record.board, record.mode, 'any'),
    ...rulesOf(record),
    origin,
    start,
    events,
  };
}

/** A game that has reached a position, with these mines behind it. */
export function recordAt({ faces, ...board }: Position, layout: Layout, origin: Origin): GameRecord {
  const record = laidRecord(checkBoard(board), 'classic', origin, layout);
  faces.forEach((face, cell) => face === FLAG && record.events.push({ ms: 0, kind: 'flag', cell }));
  faces.forEach((face, cell) => face < COVERED && record.events.push({ ms: 0, kind: 'open', cell }));
  return record;
}

/** The game that a board from a file or a text sets up. Undefined if its mines are not known. */
export function recordOfBoard(file: LayoutFile | PositionFile): GameRecord | undefined {
  if (file.kind === 'layout') return laidRecord(file.board, 'classic', 'shared', file.layout, file.start);
  return file.layout && recordAt({ ...file.board, faces: file.faces }, file.layout, 'shared');
}

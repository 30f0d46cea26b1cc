import type { GameRecord } from '../engine/record';
import type { Board, Layout } from '../engine/types';

export interface ReplayFile {
  readonly kind: 'replay';
  readonly record: GameRecord;
  readonly program?: string;
  /** The mouse's path, three numbers a point: milliseconds, then x and y in cells. */
  readonly pointer?: Float32Array;
}

export interface LayoutFile {
  readonly kind: 'layout';
  readonly board: Board;
  readonly layout: Layout;
}

export interface PositionFile {
  readonly kind: 'position';
  readonly board: Board;
  readonly faces: Uint8Array;
  /** Present if the text shows every mine. */
  readonly layout?: Layout;
}

export type GameFile = ReplayFile | LayoutFile | PositionFile;

/** The formats that are written. Each is also its files' ending. */
export const EXPORT_FORMATS = ['minesweeper', 'rawvf', 'mbf', 'mine'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

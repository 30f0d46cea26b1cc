import { checkBoard, checkCell } from '../engine/grid';
import { countMines } from '../engine/layout';
import { Problem, type ProblemData } from '../engine/problem';
import type { GameRecord } from '../engine/record';
import type { Guessing, Rival } from '../engine/rival';
import type { Board, LaidBoard, Layout, Size, Position } from '../engine/types';

export interface ReplayFile {
  readonly kind: 'replay';
  readonly record: GameRecord;
  readonly program?: string;
  /** The mouse's path, three numbers a point: milliseconds, then x and y in cells. */
  readonly pointer?: Float32Array;
}

export interface LayoutFile extends LaidBoard {
  readonly kind: 'layout';
}

export interface PositionFile {
  readonly kind: 'position';
  readonly board: Board;
  readonly faces: Uint8Array;
  /** The text gives no total of mines, and that of `board` means nothing. */
  readonly lacksTotal?: true;
  /** The faces if a dot is a covered cell, where it could be that or an open 0. */
  readonly otherFaces?: Uint8Array;
  /** Present if the text shows every mine. */
  readonly layout?: Layout;
}

export interface PuzzleText {
  readonly kind: 'puzzle';
  readonly visible: Position;
}

export interface BoardChallenge {
  readonly kind: 'challenge';
  readonly rival: Rival;
  readonly laid: Required<LaidBoard>;
  readonly guessing: Guessing;
}

/** A win to race against. That of a daily board names only its day. */
export type Challenge = BoardChallenge | { readonly kind: 'challenge'; readonly rival: Rival; readonly day: string };

/** What a pasted text can hold. */
export type BoardText = LayoutFile | PositionFile | PuzzleText | Challenge;

export interface AskedSign {
  readonly sign: string;
  /** The face that the rules of the game point to. */
  readonly suggestion?: number;
}

/** A typed board that lacks only the meaning of a few signs. */
export interface SignQuestion extends Size {
  readonly kind: 'signs';
  readonly asked: readonly AskedSign[];
  /** Each cell's face, or `~n` where it holds the nth asked sign. */
  readonly cells: Int8Array;
  /** `areLeft` says that the flags are not among the mines. */
  readonly stated?: { readonly mines: number; readonly areLeft?: boolean };
  /** Why the text is no position as it stands. */
  readonly cause: ProblemData;
}

export type GameFile = ReplayFile | LayoutFile | PositionFile;

/** The formats that are written. Each is also its files' ending. */
export const EXPORT_FORMATS = ['minesweeper', 'rawvf', 'mbf', 'mine'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The texts in which a board is copied. */
export const BOARD_FORMS = ['code', 'link', 'discord', 'llamasweeper', 'pttacgfans', 'hex'] as const;
export type BoardForm = (typeof BOARD_FORMS)[number];

export function requireTotal(file: GameFile | PuzzleText): void {
  if (file.kind !== 'position' || !file.lacksTotal) return;
  throw new Problem(
    'How many mines does the board have? Put their total on a line above it, or its size and total, such as 30x16x99.',
  );
}

export function layoutFileOf({ width, height }: Size, layout: Layout, start?: number): LayoutFile {
  const board = checkBoard({ width, height, mines: countMines(layout) });
  if (start !== undefined) checkCell(board, start);
  return { kind: 'layout', board, layout, start };
}

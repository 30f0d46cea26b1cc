/** The vocabulary of the game. A cell is the integer `y * width + x`. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Size {
  readonly mines: number;
}

/** One byte a cell: 1 for a mine. */
export type Layout = Uint8Array;

/** A board whose mines are laid, and perhaps a cell that is safe to open first. */
export interface LaidBoard {
  readonly board: Board;
  readonly layout: Layout;
  readonly start?: number;
}

/** A position spelled out, for dist/core.js and for scripts. In `rows`: '.' covered, 'F' flagged, '0'-'8' open. `mines` is the total. */
export interface PositionRows extends Board {
  readonly rows: string[];
  readonly flagsAreMines?: boolean;
}

export const EDGES = ['left', 'top', 'bottom', 'right'] as const;
export type Edge = (typeof EDGES)[number];

/** What a player sees, and all that the solver is given: a face for each cell, and never a mine. */
export interface Position extends Board {
  readonly faces: Uint8Array;
  /** Whether the flags are taken as known mines. Otherwise they prove nothing. */
  readonly flagsAreMines?: boolean;
  /** Only the analyser asks about such a position. Its `mines` means nothing. */
  readonly lacksTotal?: boolean;
  /** The edges whose outermost line of cells lies beyond a crop. */
  readonly cutEdges?: readonly Edge[];
}

export type Status = 'ready' | 'playing' | 'won' | 'lost';

export const FIRST_CLICKS = ['opening', 'safe', 'any'] as const;
export type FirstClick = (typeof FIRST_CLICKS)[number];

export const MODES = ['classic', 'no-guess', 'fair'] as const;
export type Mode = (typeof MODES)[number];

/** How hard the logic of a no-guess board is. docs/no-guess.md defines each. */
export const GRADES = ['easy', 'medium', 'hard', 'evil'] as const;
export type Grade = (typeof GRADES)[number];

/** What a board promises. Only a no-guess board can have a grade. */
export interface Rules {
  readonly mode: Mode;
  readonly grade?: Grade;
  /** The moves that one number proves are played for the player. */
  readonly clearsObvious?: true;
}

// A cell's face is its number, 0 to 8, or one of these. MINE, EXPLODED and WRONG_FLAG show only after the end.
export const COVERED = 9;
export const FLAG = 10;
export const QUESTION = 11;
export const MINE = 12;
export const EXPLODED = 13;
export const WRONG_FLAG = 14;
/** A cell opened in a puzzle, which shows no number. */
export const MARKED_SAFE = 15;

/** Where a click lands that changes nothing, but still counts against efficiency. */
export const NO_CELL = -1;

/** `flag` toggles a flag; `cycle` goes on from a flag to a question mark; `surround` flags round a number. */
export const MOVE_KINDS = ['open', 'chord', 'flag', 'cycle', 'surround', 'resign'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export interface Move {
  readonly kind: MoveKind;
  readonly cell: number;
}

/** A move of a game, with the position before it. */
export interface MoveInGame {
  readonly visible: Position;
  readonly layout: Layout;
  /** The cell that was clicked, which for a chord is a number. */
  readonly cell: number;
  /** The cells that it opened or flagged: at least one. */
  readonly targets: readonly number[];
}

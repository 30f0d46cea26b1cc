import type { Origin } from './kinds';
import { freshId } from './random';
import type { Rival } from './rival';
import type { Board, FirstClick, Layout, Move, Rules } from './types';

/** `stored` notes in a save that the game's result is in the statistics. */
export const NOTE_KINDS = ['undo', 'redo', 'help', 'stored'] as const;

/** The clock stopped or went on, with the cursor at a cell. `leave` is the automatic pause. */
export const BREAK_KINDS = ['pause', 'resume', 'leave'] as const;

export type Action =
  | Move
  | { readonly kind: 'deal'; readonly layout: Layout }
  /** Fair play has moved hidden mines: each of these cells gains one or loses one. */
  | { readonly kind: 'redeal'; readonly cells: readonly number[] }
  | { readonly kind: (typeof NOTE_KINDS)[number] }
  | { readonly kind: (typeof BREAK_KINDS)[number]; readonly cell: number };

/** `ms` is the game's clock, which starts at the first opened cell. */
export type GameEvent = Action & { readonly ms: number };

/** A whole game, for saves, results and replays. It holds the mines themselves, since generators change. */
export interface GameRecord extends Rules {
  readonly id: string;
  /** Milliseconds since 1970: when a stored game ended, or when a saved one was set up. */
  readonly date: number;
  readonly board: Board;

  readonly firstClick: FirstClick;
  readonly origin: Origin;
  /** The cell to open first, on a board whose mines were laid before the game. */
  readonly start?: number;
  /** The date, as `2026-01-31`, if this is that day's board. */
  readonly daily?: string;
  /** Named only in games that come from other programs. */
  readonly player?: string;
  readonly rival?: Rival;
  readonly events: GameEvent[];
}

/** The rules alone, for whatever copies them from one game or result to another. */
export function rulesOf({ mode, grade, clearsObvious }: Rules): Rules {
  return { mode, ...(grade && { grade }), ...(clearsObvious && { clearsObvious }) };
}

/** Pauses, and the note that a result is stored, take a game no further. */
export function isProgress({ kind }: GameEvent): boolean {
  return kind !== 'stored' && !(BREAK_KINDS as readonly string[]).includes(kind);
}

/** The cell that a player was told to start from, if any: the marked one, or where a no-guess game began. */
export function knownStart({ start, mode }: GameRecord, firstOpened: number | undefined): number | undefined {
  return start ?? (mode === 'no-guess' ? firstOpened : undefined);
}

/** The event that turns one layout into another: the cells that change, unless the whole layout is shorter. */
export function redealBetween(before: Layout, after: Layout): Action {
  const cells: number[] = [];
  for (let cell = 0; cell < after.length; cell++) if (before[cell] !== after[cell]) cells.push(cell);
  return cells.length > Math.max(16, after.length / 8) ? { kind: 'deal', layout: after } : { kind: 'redeal', cells };
}

const COPY_MARK = '-copy-';

/** An id for a copy of a game, which still names the game that it came from. */
export function idOfCopy(id: string): string {
  return `${originalId(id)}${COPY_MARK}${freshId()}`;
}

export function originalId(id: string): string {
  return id.split(COPY_MARK, 1)[0];
}

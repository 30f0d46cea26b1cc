import { cellCount, checkBoard, checkCell, coveredAround, neighboursOf, writeNeighbours } from './grid';
import { countMines, numbersOf, wrongNumber } from './layout';
import { flagsOwed } from './numbers';
import { Problem } from './problem';
import { Sweep } from './sweep';
import {
  COVERED,
  EXPLODED,
  FLAG,
  MINE,
  NO_CELL,
  QUESTION,
  WRONG_FLAG,
  type Board,
  type Layout,
  type Move,
  type Position,
  type Rules,
  type Status,
} from './types';
import { UndoHistory } from './undo-history';

/** The cells whose faces changed, valid until the next move; 'all' when the game ended or came back. */
export type Changed = ArrayLike<number> | 'all';

export const UNCHANGED: Changed = [];

export function isUnchanged(changed: Changed): boolean {
  return changed !== 'all' && changed.length === 0;
}

/** The rules. A move costs time in proportion to the cells that it changes, whatever the board's size. */
export class Game {
  readonly board: Board;
  /** A number, COVERED, FLAG or QUESTION for each cell. It never shows a mine. */
  readonly faces: Uint8Array;
  private hidden: Uint8Array | undefined;
  /** The open cells in order of opening: both the queue of a spread and what an undo closes. */
  private readonly trail: Int32Array;
  private opened = 0;
  private flags = 0;
  private started = false;
  private lost = false;
  private exploded: number[] = [];
  private readonly openedQuestions = new Set<number>();
  private readonly history = new UndoHistory();
  private readonly around = new Int32Array(8);
  private readonly sweep: Sweep | undefined;

  constructor(board: Board, { clearsObvious }: Pick<Rules, 'clearsObvious'> = {}) {
    this.board = checkBoard(board);
    this.faces = new Uint8Array(cellCount(board)).fill(COVERED);
    this.trail = new Int32Array(cellCount(board) - board.mines);
    this.sweep =
      clearsObvious &&
      new Sweep({
        size: board,
        faces: this.faces,
        open: (cell) => this.hidden && this.open(cell, this.hidden),
        setMark: (cell, face) => this.setMark(cell, face),
      });
  }

  get status(): Status {
    if (this.lost) return 'lost';
    if (this.opened === this.trail.length) return 'won';
    return this.started ? 'playing' : 'ready';
  }

  get isOver(): boolean {
    return this.lost || this.opened === this.trail.length;
  }

  /** Whether it is lost with no mine opened. */
  get gaveUp(): boolean {
    return this.lost && this.exploded.length === 0;
  }

  get isDealt(): boolean {
    return this.hidden !== undefined;
  }

  get openCount(): number {
    return this.opened;
  }

  get minesLeft(): number {
    return this.status === 'won' ? 0 : this.board.mines - this.flags;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.next !== undefined;
  }

  get nextRedo(): Move | undefined {
    return this.history.next;
  }

  /** Lays the mines, or lays them anew in a way that agrees with every open number. */
  deal(layout: Layout): void {
    const mines = countMines(layout);
    if (layout.length !== this.faces.length || mines !== this.board.mines) throw wrongTotal(this.board, mines);
    const hidden = numbersOf(this.board, layout);
    const wrong = this.trail.subarray(0, this.opened).find((cell) => hidden[cell] !== this.faces[cell]);
    if (wrong !== undefined) throw wrongNumber(this.board, wrong);
    this.hidden = hidden;
  }

  /** Adds or removes a mine at each cell, in time that follows their number. The game is unusable if this throws. */
  moveMines(cells: readonly number[]): void {
    const { board, hidden, faces } = this;
    if (!hidden) throw new Problem('The mines are not laid yet.');
    let mines = board.mines;
    for (const cell of cells) {
      checkCell(board, cell);
      const around = neighboursOf(board, cell);
      const change = hidden[cell] === MINE ? -1 : 1;
      mines += change;
      hidden[cell] = change > 0 ? MINE : around.filter((other) => hidden[other] === MINE).length;
      for (const other of around) if (hidden[other] !== MINE) hidden[other] += change;
    }
    if (mines !== board.mines) throw wrongTotal(board, mines);
    const touched = cells.flatMap((cell) => [cell, ...neighboursOf(board, cell)]);
    const wrong = touched.find((cell) => faces[cell] < COVERED && hidden[cell] !== faces[cell]);
    if (wrong !== undefined) throw wrongNumber(board, wrong);
  }

  /** The covered cells that a move would open by itself, before any spreading. */
  targets({ kind, cell }: Move): number[] {
    if (this.isOver || cell === NO_CELL) return [];
    if (kind === 'open') return this.canOpen(cell) ? [cell] : [];
    if (kind !== 'chord' || this.faces[cell] >= COVERED) return [];
    const around = neighboursOf(this.board, cell);
    const flags = around.filter((other) => this.faces[other] === FLAG).length;
    return flags === this.faces[cell] ? around.filter((other) => this.canOpen(other)) : [];
  }

  /** The cells that a `surround` of this number would flag. */
  flagsOwed(cell: number): number[] {
    return this.isOver ? [] : flagsOwed(this.visible, cell);
  }

  play(move: Move): Changed {
    if (move.cell !== NO_CELL) checkCell(this.board, move.cell);
    return this.isOver ? UNCHANGED : this.make(move, false);
  }

  redo(): Changed {
    const move = this.history.next;
    return move && !this.isOver ? this.make(move, true) : UNCHANGED;
  }

  undo(): Changed {
    if (!this.history.canUndo) return UNCHANGED;
    const { move, before } = this.history.pop();
    if (move.kind === 'flag' || move.kind === 'cycle') return this.setMark(move.cell, before);
    if (move.kind === 'surround') return this.restoreMarks(move.cell, before);
    const wasOver = this.isOver;
    const closed = this.trail.subarray(before, this.opened);
    for (const cell of closed) this.faces[cell] = this.openedQuestions.delete(cell) ? QUESTION : COVERED;
    this.opened = before;
    this.lost = false;
    this.exploded = [];
    const unflagged = this.sweep?.undo(before);
    return wasOver ? 'all' : joined(closed, unflagged);
  }

  /** For a game that has ended: what could be seen before its last move, and the cells that the move went for. */
  beforeLastMove(): { faces: Uint8Array; opened: number; targets: number[]; chord?: number; wrongFlags: number[] } {
    const { move, before } = this.history.peek();
    const faces = this.faces.slice();
    for (const cell of this.trail.subarray(before, this.opened)) faces[cell] = COVERED;
    const chorded = move.kind === 'chord' ? neighboursOf(this.board, move.cell) : [];
    const safe = chorded.filter((cell) => faces[cell] !== this.faces[cell]);
    const wrongFlags = chorded.filter((cell) => faces[cell] === FLAG && this.hidden?.[cell] !== MINE);
    const chord = move.kind === 'chord' ? move.cell : undefined;
    return { faces, opened: before, targets: [...this.exploded, ...safe], chord, wrongFlags };
  }

  /** The faces to draw: after a win every mine has a flag, and after a loss the mines show. */
  picture(): Uint8Array {
    const picture = this.faces.slice();
    if (!this.isOver || !this.hidden) return picture;
    const unflaggedMine = this.lost ? MINE : FLAG;
    for (let cell = 0; cell < picture.length; cell++) {
      const mined = this.hidden[cell] === MINE;
      if (picture[cell] === FLAG) picture[cell] = mined ? FLAG : WRONG_FLAG;
      else if (mined) picture[cell] = unflaggedMine;
    }
    for (const cell of this.exploded) picture[cell] = EXPLODED;
    return picture;
  }

  private make(move: Move, isRedo: boolean): Changed {
    if (move.kind === 'flag' || move.kind === 'cycle') return this.mark(move, isRedo);
    if (move.kind === 'surround') return this.surround(move, isRedo);
    const targets = this.targets(move);
    if (move.kind === 'resign' ? !this.started : targets.length === 0) return UNCHANGED;
    if (!this.hidden) throw new Problem('A cell is opened before the mines are laid.');
    const before = this.opened;
    this.history.push(move, before, isRedo);
    this.started = true;
    for (const cell of targets) {
      if (this.hidden[cell] === MINE) this.exploded.push(cell);
      else this.open(cell, this.hidden);
    }
    this.spread(before, this.hidden);
    this.lost = move.kind === 'resign' || this.exploded.length > 0;
    const flagged = this.isOver ? undefined : this.sweep?.run(this.trail.subarray(before, this.opened), before);
    return this.isOver ? 'all' : joined(this.trail.subarray(before, this.opened), flagged);
  }

  private mark(move: Move, isRedo: boolean): Changed {
    const face = move.cell === NO_CELL ? 0 : this.faces[move.cell];
    if (face < COVERED) return UNCHANGED;
    this.history.push(move, face, isRedo);
    if (move.kind === 'flag') return this.setMark(move.cell, face === FLAG ? COVERED : FLAG);
    return this.setMark(move.cell, face === COVERED ? FLAG : face === FLAG ? QUESTION : COVERED);
  }

  private surround(move: Move, isRedo: boolean): Changed {
    const owed = this.flagsOwed(move.cell);
    if (owed.length === 0) return UNCHANGED;
    // For the undo, two bits a covered neighbour say which mark it had.
    const marks = coveredAround(this.visible, move.cell).map((cell, i) => (this.faces[cell] - COVERED) << (2 * i));
    this.history.push(
      move,
      marks.reduce((all, mark) => all | mark),
      isRedo,
    );
    for (const cell of owed) this.setMark(cell, FLAG);
    return owed;
  }

  private restoreMarks(number: number, marks: number): Changed {
    const changed: number[] = [];
    for (const [i, cell] of coveredAround(this.visible, number).entries()) {
      const face = COVERED + ((marks >> (2 * i)) & 3);
      if (face === FLAG) continue;
      this.setMark(cell, face);
      changed.push(cell);
    }
    return changed;
  }

  private get visible(): Position {
    return { ...this.board, faces: this.faces };
  }

  private setMark(cell: number, face: number): Changed {
    this.flags += Number(face === FLAG) - Number(this.faces[cell] === FLAG);
    this.faces[cell] = face;
    return [cell];
  }

  private canOpen(cell: number): boolean {
    return this.faces[cell] === COVERED || this.faces[cell] === QUESTION;
  }

  private open(cell: number, hidden: Uint8Array): void {
    if (this.faces[cell] === QUESTION) this.openedQuestions.add(cell);
    this.faces[cell] = hidden[cell];
    this.trail[this.opened++] = cell;
  }

  private spread(from: number, hidden: Uint8Array): void {
    const { around, trail } = this;
    const { width, height } = this.board;
    for (let next = from; next < this.opened; next++) {
      if (hidden[trail[next]] !== 0) continue;
      const count = writeNeighbours(width, height, trail[next], around);
      for (let i = 0; i < count; i++) if (this.canOpen(around[i])) this.open(around[i], hidden);
    }
  }
}

function joined(cells: Int32Array, more: readonly number[] | undefined): Int32Array {
  if (!more?.length) return cells;
  const all = new Int32Array(cells.length + more.length);
  all.set(cells);
  all.set(more, cells.length);
  return all;
}

/** The changed cells that are open now. A sweep changes flags too. */
export function openAmong(changed: ArrayLike<number>, faces: Uint8Array): number[] {
  return Array.from(changed).filter((cell) => faces[cell] < COVERED);
}

export function wrongTotal(board: Board, mines: number): Problem {
  return new Problem('The board should have {0} mines, but has {1}.', board.mines, mines);
}

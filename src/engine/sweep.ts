import { writeNeighbours } from './grid';
import { COVERED, FLAG, type Size } from './types';

/** What a sweep may do to its game. It never sees the mines. */
export interface SweptBoard {
  readonly size: Size;
  readonly faces: Uint8Array;
  /** Opens one cell, without spreading. */
  readonly open: (cell: number) => void;
  readonly setMark: (cell: number, face: number) => void;
}

/** Plays the moves that one number proves. The player's flags are never evidence. */
export class Sweep {
  private readonly isProvedMine: Uint8Array;
  private readonly isQueued: Uint8Array;
  /** Three numbers for each proved mine and each flag taken off: the move that led to it, the cell, its former face. */
  private readonly log: number[] = [];
  private readonly around = new Int32Array(8);

  constructor(private readonly board: SweptBoard) {
    this.isProvedMine = new Uint8Array(board.faces.length);
    this.isQueued = new Uint8Array(board.faces.length);
  }

  /**
   * Goes on from the cells that a move has opened until nothing is obvious, and returns the cells that it flagged.
   * `move` is how many cells were open before it, which tells it from the other moves.
   */
  run(opened: Iterable<number>, move: number): number[] {
    const { size, faces, open, setMark } = this.board;
    const { around, isProvedMine, isQueued, log } = this;
    const flagged: number[] = [];
    const toCheck: number[] = [];
    const check = (cell: number): void => {
      if (faces[cell] >= COVERED || isQueued[cell]) return;
      isQueued[cell] = 1;
      toCheck.push(cell);
    };
    const near = new Int32Array(8);
    const checkAround = (cell: number): void => {
      check(cell);
      for (let i = writeNeighbours(size.width, size.height, cell, near) - 1; i >= 0; i--)
        if (faces[near[i]] > 0) check(near[i]);
    };
    for (const cell of opened) checkAround(cell);
    for (let number = toCheck.pop(); number !== undefined; number = toCheck.pop()) {
      isQueued[number] = 0;
      const count = writeNeighbours(size.width, size.height, number, around);
      let [unopened, mines] = [0, 0];
      for (let i = 0; i < count; i++) {
        unopened += Number(faces[around[i]] >= COVERED);
        mines += isProvedMine[around[i]];
      }
      const areMines = unopened === faces[number];
      if (!areMines && mines !== faces[number]) continue;
      for (let i = 0; i < count; i++) {
        const cell = around[i];
        const face = faces[cell];
        if (face < COVERED || isProvedMine[cell]) continue;
        if (areMines || face === FLAG) {
          log.push(move, cell, face);
          setMark(cell, areMines ? FLAG : COVERED);
        }
        if (areMines) isProvedMine[cell] = 1;
        else open(cell);
        if (areMines && face !== FLAG) flagged.push(cell);
        checkAround(cell);
      }
    }
    return flagged;
  }

  /** Puts back the marks of the latest move, once its cells are covered again. Returns the cells that it unflagged. */
  undo(move: number): number[] {
    const { log } = this;
    const unflagged: number[] = [];
    while (log.at(-3) === move) {
      const [, cell, face] = log.splice(-3);
      this.isProvedMine[cell] = 0;
      this.board.setMark(cell, face);
      if (face !== FLAG) unflagged.push(cell);
    }
    return unflagged;
  }
}

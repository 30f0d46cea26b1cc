/** A position whose faces are being tried out, and what it costs in broken rules of the game. */
import { neighboursOf } from '../../engine/grid';
import { COVERED, FLAG } from '../../engine/types';

export const BROKEN_RULE = 4;
/** A player's flag can be wrong, and a crop can hide a number's mines, so these cost less. */
const EXTRA_FLAG = 2.5;
const MINES_OUTSIDE = 0.7;
/** Covers break no rule, so without a price every empty cell could be called covered. */
const COVER = 0.25;

export class Trial {
  readonly faces: Uint8Array;
  readonly neighbours: number[][];
  /** Whether the picture shows only a part of the board, so that a number on the rim proves nothing. */
  isCut = false;
  /** How many neighbours of each cell are covered or flagged, and how many flagged. */
  private readonly closed: Uint8Array;
  private readonly flags: Uint8Array;
  private openCells = 0;

  constructor(width: number, height: number) {
    this.faces = new Uint8Array(width * height).fill(COVERED);
    this.neighbours = Array.from(this.faces, (_, cell) => neighboursOf({ width, height }, cell));
    this.closed = Uint8Array.from(this.neighbours, (around) => around.length);
    this.flags = new Uint8Array(width * height);
  }

  /** Gives the change in cost. */
  set(cell: number, face: number): number {
    const old = this.faces[cell];
    const closed = Number(face >= COVERED) - Number(old >= COVERED);
    const flags = Number(face === FLAG) - Number(old === FLAG);
    let change = -this.costAt(cell);
    this.faces[cell] = face;
    change += this.costAt(cell);
    if (closed === 0 && flags === 0) return change;
    // Nobody asks about a board on which every cell is open.
    if (this.openCells === this.faces.length) change -= BROKEN_RULE;
    this.openCells -= closed;
    if (this.openCells === this.faces.length) change += BROKEN_RULE;
    for (const other of this.neighbours[cell]) {
      change -= this.costAt(other);
      this.closed[other] += closed;
      this.flags[other] += flags;
      change += this.costAt(other);
    }
    return change;
  }

  isBroken(cell: number): boolean {
    if (this.faces[cell] >= COVERED) return false;
    const cost = this.costAt(cell);
    return cost > MINES_OUTSIDE || (cost === MINES_OUTSIDE && !this.isCut);
  }

  /** How many numbers need mines beyond the rim. */
  shortOnRim(): number {
    return this.faces.filter((_, cell) => this.costAt(cell) === MINES_OUTSIDE).length;
  }

  costAt(cell: number): number {
    const face = this.faces[cell];
    const closed = this.closed[cell];
    const around = this.neighbours[cell].length;
    if (face === COVERED) return closed < around ? COVER : 0;
    // A flag far from any number is rare.
    if (face === FLAG) return closed === around ? 0.9 : 0;
    if (face === 0) return closed > 0 ? BROKEN_RULE : 0;
    if (closed < face) return closed + 8 - around < face ? BROKEN_RULE : MINES_OUTSIDE;
    return this.flags[cell] > face ? EXTRA_FLAG : 0;
  }

  /** The numbers that cannot be met once the cells that single numbers settle are filled in. Flags count as covers. */
  contradictions(): number[] {
    const { faces, neighbours } = this;
    const mines = new Uint8Array(faces.length);
    const unknown = this.closed.slice();
    const isSettled = new Uint8Array(faces.length);
    const isClue = (cell: number): boolean =>
      faces[cell] > 0 &&
      faces[cell] < COVERED &&
      this.closed[cell] >= faces[cell] &&
      (!this.isCut || neighbours[cell].length === 8);
    const clues: number[] = [];
    for (let cell = 0; cell < faces.length; cell++) if (isClue(cell)) clues.push(cell);
    const waiting = [...clues];
    for (let i = 0; i < waiting.length; i++) {
      const clue = waiting[i];
      const missing = faces[clue] - mines[clue];
      if (unknown[clue] === 0 || (missing !== 0 && missing !== unknown[clue])) continue;
      for (const cell of neighbours[clue]) {
        if (faces[cell] < COVERED || isSettled[cell]) continue;
        isSettled[cell] = 1;
        for (const other of neighbours[cell]) {
          unknown[other]--;
          if (missing > 0) mines[other]++;
          if (isClue(other)) waiting.push(other);
        }
      }
    }
    return clues.filter((clue) => mines[clue] > faces[clue] || mines[clue] + unknown[clue] < faces[clue]);
  }
}

import * as v from 'valibot';
import { cellCount, LEVELS } from '../../engine/grid';
import { spellRows } from '../../engine/position';
import { Signal } from '../../engine/signal';
import { COVERED, FLAG, NO_CELL, type Size } from '../../engine/types';
import type { OpenPosition } from '../../protocol/analyser';
import { cellNumber } from '../../protocol/position';
import { recall, remember } from '../page/connection';

const MOST_UNDOS = 100;
/** Of the undo history, this many cells outlive a reload in each direction. They go to the host with every edit. */
const REMEMBERED_CELLS = 10_000;
/** A character for each face, in which a position is remembered. */
const SIGNS = '012345678.F';
const EMPTY: OpenPosition = { ...LEVELS.beginner, faces: new Uint8Array(cellCount(LEVELS.beginner)).fill(COVERED) };

const Remembered = v.pipe(
  v.object({
    width: cellNumber,
    height: cellNumber,
    mines: v.optional(cellNumber),
    cells: v.pipe(v.string(), v.regex(/^[0-8.F]+$/)),
  }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

const RememberedSteps = v.object({ earlier: v.array(Remembered), later: v.array(Remembered) });
type Remembered = v.InferOutput<typeof Remembered>;

/** The position in the analyser, with its undo history. It outlives a reload. */
export class PositionEditor {
  readonly changed = new Signal();
  private readonly history: OpenPosition[];
  private place: number;

  constructor() {
    const { earlier, later } = recall('position', RememberedSteps) ?? { earlier: [], later: [] };
    const current = recall('position', Remembered);
    this.history = current ? [...earlier, current, ...later].map(readPosition) : [EMPTY];
    this.place = current ? earlier.length : 0;
  }

  get position(): OpenPosition {
    return this.history[this.place];
  }

  get isBlank(): boolean {
    return this.position.faces.every((face) => face === COVERED);
  }

  get canUndo(): boolean {
    return this.place > 0;
  }

  get canRedo(): boolean {
    return this.place + 1 < this.history.length;
  }

  load({ width, height, mines, faces }: OpenPosition): void {
    const next = { width, height, mines, faces: faces.map((face) => (face > FLAG ? COVERED : face)) };
    // Taking the same position again must not bury the player's edits deeper in the history.
    if (isSamePosition(next, this.position)) return this.changed.fire();
    this.history.splice(this.place + 1, Infinity, next);
    this.history.splice(0, this.history.length - MOST_UNDOS);
    this.goTo(this.history.length - 1);
  }

  setFace(cell: number, face: number): void {
    const { position } = this;
    if (cell !== NO_CELL && position.faces[cell] !== face)
      this.load({ ...position, faces: position.faces.with(cell, face) });
  }

  /** The top left corner stays as it is. */
  resize({ width, height }: Size): void {
    const old = this.position;
    const faces = new Uint8Array(width * height).fill(COVERED);
    for (let y = 0; y < Math.min(height, old.height); y++)
      faces.set(old.faces.subarray(y * old.width, y * old.width + Math.min(width, old.width)), y * width);
    this.load({ ...old, width, height, faces });
  }

  clear(): void {
    this.load({ ...this.position, faces: this.position.faces.map(() => COVERED) });
  }

  step(by: 1 | -1): void {
    if (by > 0 ? this.canRedo : this.canUndo) this.goTo(this.place + by);
  }

  private goTo(place: number): void {
    this.place = place;
    remember('position', {
      ...spellPosition(this.position),
      earlier: spellFirst(this.history.slice(0, place).reverse()).reverse(),
      later: spellFirst(this.history.slice(place + 1)),
    });
    this.changed.fire();
  }
}

function readPosition({ cells, ...board }: Remembered): OpenPosition {
  return { ...board, faces: Uint8Array.from(cells, (sign) => SIGNS.indexOf(sign)) };
}

function spellPosition({ faces, ...board }: OpenPosition): Remembered {
  return { ...board, cells: spellRows(board, faces, SIGNS).join('') };
}

/** The first of these positions, as many as are remembered. */
function spellFirst(positions: OpenPosition[]): Remembered[] {
  let cells = 0;
  return positions.filter(({ faces }) => (cells += faces.length) <= REMEMBERED_CELLS).map(spellPosition);
}

function isSamePosition(a: OpenPosition, b: OpenPosition): boolean {
  const isSameBoard = a.width === b.width && a.height === b.height && a.mines === b.mines;
  return isSameBoard && a.faces.every((face, cell) => face === b.faces[cell]);
}

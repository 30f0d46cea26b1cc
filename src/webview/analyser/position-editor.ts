import * as v from 'valibot';
import { cellCount, levelOf, LEVELS } from '../../engine/grid';
import { spellRows } from '../../engine/position';
import { Signal } from '../../engine/signal';
import { COVERED, FLAG, type Position, type Size } from '../../engine/types';
import type { OpenPosition } from '../../protocol/analyser';
import { cellNumber, CutEdges } from '../../protocol/position';
import { recall, remember } from '../page/connection';

/** A position, with what the player has said of its flags and its edges. */
export type EditedPosition = OpenPosition & Pick<Position, 'flagsAreMines' | 'cutEdges'>;

const MOST_UNDOS = 100;
/** Of the undo history, this many cells outlive a reload in each direction. They go to the host with every edit. */
const REMEMBERED_CELLS = 10_000;
/** A character for each face, in which a position is remembered. */
const SIGNS = '012345678.F';
const EMPTY: EditedPosition = {
  ...LEVELS.beginner,
  mines: undefined,
  faces: new Uint8Array(cellCount(LEVELS.beginner)).fill(COVERED),
};

const Remembered = v.pipe(
  v.object({
    width: cellNumber,
    height: cellNumber,
    mines: v.optional(cellNumber),
    flagsAreMines: v.optional(v.boolean()),
    cutEdges: v.optional(CutEdges),
    cells: v.pipe(v.string(), v.regex(/^[0-8.F]+$/)),
  }),
  v.check(({ width, height, cells }) => cells.length === width * height),
);

/** Release 1.1.0 wrote version 1 without naming it. */
const Versioned = v.object({ version: v.optional(v.literal(1)) });
const RememberedSteps = v.object({ earlier: v.array(Remembered), later: v.array(Remembered) });
type Remembered = v.InferOutput<typeof Remembered>;

/** The position in the analyser, with its undo history. It outlives a reload. */
export class PositionEditor {
  readonly changed = new Signal();
  private readonly history: EditedPosition[];
  private place: number;

  constructor() {
    const { earlier, later } = recall('position', RememberedSteps) ?? { earlier: [], later: [] };
    const current = recall('position', v.intersect([Versioned, Remembered]));
    this.history = current ? [...earlier, current, ...later].map(readPosition) : [EMPTY];
    this.place = current ? earlier.length : 0;
  }

  get position(): EditedPosition {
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

  load({ width, height, mines, faces, flagsAreMines, cutEdges }: EditedPosition): void {
    const next = {
      width,
      height,
      mines,
      flagsAreMines,
      cutEdges,
      faces: faces.map((face) => (face > FLAG ? COVERED : face)),
    };
    // Taking the same position again must not bury the player's edits deeper in the history.
    if (isSamePosition(next, this.position)) return this.changed.fire();
    this.history.splice(this.place + 1, Infinity, next);
    this.history.splice(0, this.history.length - MOST_UNDOS);
    this.goTo(this.history.length - 1);
  }

  /** Gives a function that sets cells to a face. All that it sets in a row is one step to undo. */
  startStroke(face: number): (cells: readonly number[]) => void {
    let painted: EditedPosition | undefined;
    return (cells) => {
      const { position } = this;
      if (cells.every((cell) => position.faces[cell] === face)) return;
      const faces = position.faces.slice();
      for (const cell of cells) faces[cell] = face;
      if (position === painted) this.place--;
      this.load({ ...position, faces });
      painted = this.position;
    };
  }

  /** The top left corner stays as it is. The total is dropped if it was a standard board's, or no longer fits. */
  resize({ width, height }: Size, mines?: number): void {
    const old = this.position;
    const keepsTotal = old.mines !== undefined && old.mines < width * height && !levelOf({ ...old, mines: old.mines });
    const faces = new Uint8Array(width * height).fill(COVERED);
    for (let y = 0; y < Math.min(height, old.height); y++)
      faces.set(old.faces.subarray(y * old.width, y * old.width + Math.min(width, old.width)), y * width);
    this.load({ ...old, width, height, mines: mines ?? (keepsTotal ? old.mines : undefined), faces });
  }

  clear(): void {
    const { width, height, mines, faces } = this.position;
    this.load({ width, height, mines, faces: faces.map(() => COVERED) });
  }

  step(by: 1 | -1): void {
    if (by > 0 ? this.canRedo : this.canUndo) this.goTo(this.place + by);
  }

  private goTo(place: number): void {
    this.place = place;
    remember('position', {
      version: 1,
      ...spellPosition(this.position),
      earlier: spellFirst(this.history.slice(0, place).reverse()).reverse(),
      later: spellFirst(this.history.slice(place + 1)),
    });
    this.changed.fire();
  }
}

function readPosition({ width, height, mines, flagsAreMines, cutEdges, cells }: Remembered): EditedPosition {
  return {
    width,
    height,
    mines,
    flagsAreMines,
    cutEdges,
    faces: Uint8Array.from(cells, (sign) => SIGNS.indexOf(sign)),
  };
}

function spellPosition({ faces, ...board }: EditedPosition): Remembered {
  return { ...board, cells: spellRows(board, faces, SIGNS).join('') };
}

/** The first of these positions, as many as are remembered. */
function spellFirst(positions: EditedPosition[]): Remembered[] {
  let cells = 0;
  return positions.filter(({ faces }) => (cells += faces.length) <= REMEMBERED_CELLS).map(spellPosition);
}

function isSamePosition(a: EditedPosition, b: EditedPosition): boolean {
  const isSameBoard = a.width === b.width && a.height === b.height && a.mines === b.mines;
  const isSameView = !a.flagsAreMines === !b.flagsAreMines && String(a.cutEdges ?? []) === String(b.cutEdges ?? []);
  return isSameBoard && isSameView && a.faces.every((face, cell) => face === b.faces[cell]);
}

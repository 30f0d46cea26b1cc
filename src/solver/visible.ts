import { checkBoard, checkSize } from '../engine/grid';
import { FinalProblem, Problem } from '../engine/problem';
import { COVERED, FLAG, type PositionRows, type Position } from '../engine/types';

/** Faces for reasoning: a cell taken to be safe, whose number is not known or not used, and one taken to be a mine. */
export const TAKEN_SAFE = 16;
export const TAKEN_MINE = 17;

/** The position is sound, but an exact answer would take more than the budget. */
export class TooHard extends FinalProblem {}

export function tooHard(): TooHard {
  return new TooHard('This position is too tangled to work out exactly.');
}

/** Undefined if the work turns out too hard to count. */
export function unlessTooHard<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    if (error instanceof TooHard) return undefined;
    throw error;
  }
}

export function impossible(): Problem {
  return new Problem('This position is impossible: no layout of the mines fits its numbers.');
}

const NOT_A_FACE = 255;
const FACES = new Uint8Array(128).fill(NOT_A_FACE);
for (let number = 0; number <= 8; number++) FACES[48 + number] = number;
FACES['.'.charCodeAt(0)] = COVERED;
FACES['F'.charCodeAt(0)] = FLAG;

/** Checks a position from outside. */
export function readPosition(position: PositionRows): Position {
  if (typeof position !== 'object' || position === null) throw new Problem('The position must be an object.');
  const { width, height, mines, rows, flagsAreMines = false } = position;
  if (typeof flagsAreMines !== 'boolean') throw new Problem('“flagsAreMines” must be true or false.');
  checkSize(position);
  if (mines !== width * height) checkBoard(position);
  if (!Array.isArray(rows) || rows.length !== height) throw new Problem('The position must have {0} rows.', height);
  const faces = new Uint8Array(width * height);
  for (let y = 0, cell = 0; y < height; y++) {
    const row = rows[y];
    if (typeof row !== 'string' || row.length !== width) {
      throw new Problem('Row {0} must be a string of {1} characters.', y + 1, width);
    }
    for (let x = 0; x < width; x++) {
      const code = row.charCodeAt(x);
      const face = code < 128 ? FACES[code] : NOT_A_FACE;
      if (face === NOT_A_FACE) {
        throw new Problem('Row {0}, column {1} holds “{2}”, but a cell is “.”, “F” or 0 to 8.', y + 1, x + 1, row[x]);
      }
      faces[cell++] = face;
    }
  }
  return { width, height, mines, faces, ...(flagsAreMines && { flagsAreMines }) };
}

export function isGivenMine({ faces, flagsAreMines }: Position, cell: number): boolean {
  return flagsAreMines === true && faces[cell] === FLAG;
}

/** A copy with some cells given another face. */
export function withFace(visible: Position, cells: readonly number[], face: number): Position {
  const faces = visible.faces.slice();
  for (const cell of cells) faces[cell] = face;
  const { width, height, mines, flagsAreMines } = visible;
  return { width, height, mines, faces, ...(flagsAreMines && { flagsAreMines }) };
}

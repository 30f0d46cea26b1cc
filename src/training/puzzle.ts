import { offsetBetween, sidewaysCell, sidewaysSize } from '../engine/grid';
import type { Position } from '../engine/types';
import type { Proof } from '../solver/advice';
import type { PatternId } from '../solver/patterns';

export const LARGEST_PUZZLE = 10;

/** A position whose flags are right, with every unflagged cell that can be proved. */
export interface Puzzle {
  readonly visible: Position;
  /** What it teaches: the hardest pattern that its cells need. */
  readonly pattern: PatternId;
  /** Their proofs, the easiest first. */
  readonly answers: Proof[];
}

/** The eight ways to rotate and mirror a position. 0 leaves it as it is. */
export const ROTATIONS = 8;

export function rotatedPosition(visible: Position, rotation: number): Position {
  const { width, height } = rotation & 1 ? sidewaysSize(visible) : visible;
  const faces = new Uint8Array(visible.faces.length);
  visible.faces.forEach((face, cell) => {
    const [x, y] = offsetBetween({ width, height }, 0, rotation & 1 ? sidewaysCell(visible, cell) : cell);
    faces[(rotation & 4 ? height - 1 - y : y) * width + (rotation & 2 ? width - 1 - x : x)] = face;
  });
  return { width, height, mines: visible.mines, faces };
}

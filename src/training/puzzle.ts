import type { Area } from '../engine/area';
import { sidewaysCell, sidewaysSize } from '../engine/grid';
import type { Layout, Position, Size } from '../engine/types';
import type { GuessReason, Proof } from '../solver/advice';
import type { PatternId } from '../solver/patterns';

export const LARGEST_PUZZLE = 10;
/** A puzzle has no more cells to find than this, so that it takes some ten seconds. */
export const MOST_ANSWERS = 9;

/** A position whose flags are right, with cells to prove. */
interface ProofPuzzle {
  readonly visible: Position;
  /** What it teaches: the hardest pattern that its cells need. */
  readonly pattern: PatternId;
  /** Their proofs, the easiest first. */
  readonly answers: Proof[];
}

/** A small position made for one pattern. It asks for every unflagged cell that can be proved. */
export interface PatternPuzzle extends ProofPuzzle {
  readonly kind: 'pattern';
}

/** A game's whole position. It asks for one to nine cells, and others may be provable too. */
export interface OwnPuzzle extends ProofPuzzle {
  readonly kind: 'own';
  /** All that the answers' proofs need, once the flags are given. */
  readonly lit: Area;
}

/** A whole position in which any safe cell is wanted. Its answers are a few of those that can be proved at first. */
export interface FindPuzzle extends ProofPuzzle {
  readonly kind: 'find';
  readonly layout: Layout;
  /** How many safe cells to open. None of them takes a guess, in whatever order they are found. */
  readonly moves: number;
}

/** A position with no safe cell, where the choice matters. */
export interface GuessPuzzle {
  readonly kind: 'guess';
  readonly visible: Position;
  /** Holds the tempting cell and the better one. */
  readonly lit: Area;
  /** A cell that looks good, and is poor for the reason that the puzzle teaches. */
  readonly tempting: number;
  readonly teaches: GuessReason['kind'];
}

export type Puzzle = PatternPuzzle | OwnPuzzle | FindPuzzle | GuessPuzzle;

/** The eight ways to rotate and mirror a position. 0 leaves it as it is. */
export const ROTATIONS = 8;

export function rotatedCell(size: Size, cell: number, rotation: number): number {
  const { width, height } = rotation & 1 ? sidewaysSize(size) : size;
  const turned = rotation & 1 ? sidewaysCell(size, cell) : cell;
  const [x, y] = [turned % width, Math.floor(turned / width)];
  return (rotation & 4 ? height - 1 - y : y) * width + (rotation & 2 ? width - 1 - x : x);
}

/** Faces or a layout, as they lie on the rotated board. */
export function rotatedCells(size: Size, values: Uint8Array, rotation: number): Uint8Array {
  const rotated = new Uint8Array(values.length);
  values.forEach((value, cell) => (rotated[rotatedCell(size, cell, rotation)] = value));
  return rotated;
}

export function rotatedPosition(visible: Position, rotation: number): Position {
  const { width, height } = rotation & 1 ? sidewaysSize(visible) : visible;
  return { width, height, mines: visible.mines, faces: rotatedCells(visible, visible.faces, rotation) };
}

/** How a puzzle is shown. */
export interface Posing {
  readonly rotation: number;
  readonly withFlags: boolean;
}

import { impossible, unlessTooHard, type Visible } from '../visible';
import type { Counter } from './counter';

/** Each cell's chance of a mine. NaN for open cells; exactly 0 or 1 where that is certain. Flags count as covered. */
export function chancesOf(counter: Counter, visible: Visible): Float64Array {
  if (!counter.count(visible)) throw impossible();
  const chances = new Float64Array(visible.faces.length);
  counter.writeChances(chances);
  return chances;
}

/** Undefined if the position is too hard. */
export function chancesWithinBudget(counter: Counter, visible: Visible): Float64Array | undefined {
  return unlessTooHard(() => chancesOf(counter, visible));
}

export function safeCells(chances: Float64Array): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < chances.length; cell++) if (chances[cell] === 0) cells.push(cell);
  return cells;
}

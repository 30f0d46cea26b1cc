/** Names a deduction from two numbers by the shape of the cells that they share, as the players' guides do. */
import { offsetBetween } from '../../engine/grid';
import type { Size } from '../../engine/types';
import type { Constraint } from '../advice';
import type { PatternId } from '../patterns';

/** `more` needs at least as many mines as `fewer`. A 1-3 and a 1-4 are forms of the 1-2. */
export function pairPattern(size: Size, more: Constraint, fewer: Constraint, shared: readonly number[]): PatternId {
  const [dx, dy] = offsetBetween(size, more.clue, fewer.clue);
  const distance = Math.max(Math.abs(dx), Math.abs(dy));
  const digits = more.need === 1 ? '1-1' : '1-2';
  if (dx !== 0 && dy !== 0) return distance === 1 && fewer.need === 1 ? `${digits}-corner` : 'pair';
  if (distance === 1 && shared.length === 3) return 'triangle';
  if (fewer.need !== 1) return 'pair';

  // A hole lies on the line through the two numbers, with a shared cell on each side.
  const across = dx === 0 ? 1 : size.width;
  const isHole = (cell: number): boolean => shared.includes(cell - across) && shared.includes(cell + across);
  if (distance === 2) {
    const between = (more.clue + fewer.clue) / 2;
    const isOpen = !shared.includes(between) && !more.known.includes(between);
    return isOpen && isHole(between) ? `${digits}-hole` : 'pair';
  }
  if (isHole(more.clue) || isHole(fewer.clue)) return `${digits}-hole`;

  const isOnOneSide = (cells: readonly number[]): boolean =>
    new Set(cells.map((cell) => offsetBetween(size, more.clue, cell)[dx === 0 ? 0 : 1])).size === 1;
  if (!isOnOneSide(shared)) return 'pair';
  return isOnOneSide([...more.cells, ...fewer.cells]) ? `${digits}-wall` : `${digits}-corner`;
}

/** Names a deduction from two numbers by the shape of the cells that they share, as the players' guides do. */
import { neighboursOf, offsetBetween } from '../../engine/grid';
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

  if (distance === 2) {
    // Two numbers with a cell between them touch the same three cells of a wall. Any one of those may be the hole.
    const isOpen = (cell: number): boolean => !shared.includes(cell) && !more.known.includes(cell);
    const wall = neighboursOf(size, more.clue).filter((cell) => neighboursOf(size, fewer.clue).includes(cell));
    return wall.some(isOpen) ? `${digits}-hole` : 'pair';
  }
  const across = dx === 0 ? 1 : size.width;
  const isInHole = ({ clue }: Constraint): boolean => shared.includes(clue - across) && shared.includes(clue + across);
  if (isInHole(more) || isInHole(fewer)) return `${digits}-hole`;

  const isOnOneSide = (cells: readonly number[]): boolean =>
    new Set(cells.map((cell) => offsetBetween(size, more.clue, cell)[dx === 0 ? 0 : 1])).size === 1;
  if (!isOnOneSide(shared)) return 'pair';
  return isOnOneSide([...more.cells, ...fewer.cells]) ? `${digits}-wall` : `${digits}-corner`;
}

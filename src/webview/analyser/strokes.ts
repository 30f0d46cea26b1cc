import { offsetBetween } from '../../engine/grid';
import { NO_CELL } from '../../engine/types';
import type { GridView } from '../grid/grid-view';

/** Until the button is let go, hands `paint` the cells that the pointer crosses from `start` on. */
export function followStroke(grid: GridView, start: number, paint: (cells: number[]) => void): void {
  const { size } = grid.cells;
  const stroke = new AbortController();
  let last = start;
  const move = (event: MouseEvent): void => {
    // The button may have been let go outside the page.
    if (event.buttons === 0 || grid.cells.faces.length !== size.width * size.height) return stroke.abort();
    const cell = grid.cellAt(event);
    if (cell !== NO_CELL && cell !== last) paint(last === NO_CELL ? [cell] : cellsUpTo(cell));
    last = cell;
  };
  // A quick pointer skips cells between two events.
  const cellsUpTo = (cell: number): number[] => {
    const [right, down] = offsetBetween(size, last, cell);
    const length = Math.max(Math.abs(right), Math.abs(down));
    return Array.from({ length }, (_, index) => {
      const share = (index + 1) / length;
      return last + Math.round(down * share) * size.width + Math.round(right * share);
    });
  };
  window.addEventListener('mousemove', move, { signal: stroke.signal });
  window.addEventListener('mouseup', () => stroke.abort(), { signal: stroke.signal });
}

import { countWhile } from '../../../engine/search';
import { element } from '../../dom';
import type { GridView } from '../../grid/grid-view';
import type { ReviewedGame } from './reviewed-game';

/** The recorded mouse. It lies inside the grid, so that it scrolls and zooms with the cells. */
export class PointerDot {
  private readonly node = element('div', { class: 'pointer', hidden: '' });

  constructor(grid: GridView) {
    grid.cells.node.before(this.node);
  }

  show({ pointer, head: { board } }: ReviewedGame, ms: number): void {
    const point = 3 * (countWhile(pointer.length / 3, (index) => pointer[3 * index] <= ms) - 1);
    const [x, y] = point >= 0 ? pointer.subarray(point + 1, point + 3) : [-1, -1];
    this.node.hidden = x < 0 || y < 0 || x >= board.width || y >= board.height;
    this.node.style.translate = `calc(var(--cell) * ${x}) calc(var(--cell) * ${y})`;
  }

  hide(): void {
    this.node.hidden = true;
  }

  dispose(): void {
    this.node.remove();
  }
}

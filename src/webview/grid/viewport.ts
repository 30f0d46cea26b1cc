import { cellCount } from '../../engine/grid';
import type { Size } from '../../engine/types';
import { element } from '../dom';
import { Strip, type Span } from './strip';

/** Boards up to this many cells are in the DOM whole, which lets a screen reader browse them. */
const WHOLE_BOARD = 1000;
/** The window of cells moves in steps of this many, so that most scroll events draw nothing. */
const BLOCK = 4;
const RULER = { width: 26, height: 16 };
const NO_RULER = { width: 0, height: 0 };

/** A place on the board as it is shown, in cells from its top left corner. It need not be whole. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface WindowPoint {
  readonly clientX: number;
  readonly clientY: number;
}

/** The scrolling window on a board, with its rulers. It knows the board only as it is shown, upright or on its side. */
export class Viewport {
  private readonly columnRuler = element('div', { class: 'ruler columns', 'aria-hidden': 'true' });
  private readonly rowRuler = element('div', { class: 'ruler rows', 'aria-hidden': 'true' });
  private readonly columnLabels = new Strip(this.columnRuler, label);
  private readonly rowLabels = new Strip(this.rowRuler, label);
  readonly sheet = element(
    'div',
    { class: 'sheet' },
    element('div', { class: 'corner' }),
    this.columnRuler,
    this.rowRuler,
  );
  readonly node = element('div', { class: 'scroller' }, this.sheet);
  size: Size = { width: 0, height: 0 };
  cellSize = 24;
  ruler: Size = NO_RULER;

  setLabelled(isLabelled: boolean): void {
    this.ruler = isLabelled ? RULER : NO_RULER;
  }

  resize(size: Size, cellSize: number, room: Size): void {
    const { style } = this.node;
    this.size = size;
    this.cellSize = cellSize;
    style.setProperty('--cell', `${cellSize}px`);
    style.setProperty('--columns', String(size.width));
    style.setProperty('--rows', String(size.height));
    style.setProperty('--ruler-width', `${this.ruler.width}px`);
    style.setProperty('--ruler-height', `${this.ruler.height}px`);
    style.maxWidth = `${room.width}px`;
    style.maxHeight = `${room.height}px`;
  }

  /** The corners of what can be seen. */
  get window(): [from: Spot, to: Spot] {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.node;
    const spot = (left: number, top: number): Spot => ({ x: left / this.cellSize, y: top / this.cellSize });
    return [
      spot(scrollLeft, scrollTop),
      spot(scrollLeft + clientWidth - this.ruler.width, scrollTop + clientHeight - this.ruler.height),
    ];
  }

  /** Whether a spot is within the scrolling window, and that part of it within the page's. */
  shows(spot: Spot): boolean {
    const [from, to] = this.window;
    const { clientY } = this.pointOf(spot);
    return (
      spot.x >= from.x && spot.x < to.x && spot.y >= from.y && spot.y < to.y && clientY >= 0 && clientY < innerHeight
    );
  }

  spotAt({ clientX, clientY }: WindowPoint): Spot {
    const origin = this.pointOf({ x: 0, y: 0 });
    return { x: (clientX - origin.clientX) / this.cellSize, y: (clientY - origin.clientY) / this.cellSize };
  }

  pointOf({ x, y }: Spot): WindowPoint {
    const { node, ruler, cellSize } = this;
    const { left, top } = node.getBoundingClientRect();
    return {
      clientX: left + ruler.width - node.scrollLeft + x * cellSize,
      clientY: top + ruler.height - node.scrollTop + y * cellSize,
    };
  }

  /** Brings a spot to a point of the window, as far as the board's edges allow. */
  hold(spot: Spot, { clientX, clientY }: WindowPoint): void {
    const now = this.pointOf(spot);
    this.node.scrollBy(now.clientX - clientX, now.clientY - clientY);
  }

  /** 'nearest' keeps a cell's neighbours in sight too, and moves no more than that takes, unless it is far off. */
  scrollTo(spot: Spot, where: 'centre' | 'nearest'): boolean {
    const along = (at: number, start: number, end: number): number => {
      const half = (end - start) / 2;
      const margin = where === 'centre' || Math.abs(at - start - half) > 2 * half ? half : Math.min(1.5, half);
      return Math.round(this.cellSize * Math.min(Math.max(start, at + margin - 2 * half), at - margin));
    };
    const [from, to] = this.window;
    const [left, top] = [along(spot.x, from.x, to.x), along(spot.y, from.y, to.y)];
    const moves = left !== this.node.scrollLeft || top !== this.node.scrollTop;
    if (moves) this.node.scrollTo(left, top);
    return moves;
  }

  /** Labels the columns and the rows that belong in the DOM, and returns them. */
  spans(): [columns: Span, rows: Span] {
    const { size, cellSize } = this;
    const span = (start: number, end: number, count: number): Span => {
      if (cellCount(size) <= WHOLE_BOARD) return [0, count];
      const [first, last] = [Math.floor((start - 1) / BLOCK) * BLOCK, Math.ceil((end + 1) / BLOCK) * BLOCK];
      return [Math.min(Math.max(0, first), count), Math.min(count, last)];
    };
    const [from, to] = this.window;
    const [columns, rows] = [span(from.x, to.x, size.width), span(from.y, to.y, size.height)];
    this.columnLabels.show(this.ruler === RULER ? columns : [0, 0]);
    this.rowLabels.show(this.ruler === RULER ? rows : [0, 0]);
    this.columnRuler.style.paddingLeft = `${columns[0] * cellSize}px`;
    this.rowRuler.style.paddingTop = `${rows[0] * cellSize}px`;
    return [columns, rows];
  }
}

function label(index: number): { node: HTMLElement } {
  return { node: element('span', index >= 99 ? { class: 'long' } : {}, String(index + 1)) };
}

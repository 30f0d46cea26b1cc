import { cellCount } from '../../engine/grid';
import { NO_CELL, type Size } from '../../engine/types';
import type { Zoom } from '../../protocol/board';
import { recall, remember } from '../connection';
import { element } from '../dom';
import { Cells } from './cells';
import { clampSize, fittingSize, zoomed } from './scale';
import { Strip, type Span } from './strip';

/** Boards up to this many cells are in the DOM whole, which lets a screen reader browse them. */
const WHOLE_BOARD = 1000;
/** The window of cells moves in steps of this many, so that most scroll events draw nothing. */
const BLOCK = 4;
const RULER = { width: 26, height: 16 };

/** A board in the room that it is given: it fits, zooms, scrolls and labels its rows and columns. */
export class GridView {
  readonly cells = new Cells();
  private readonly columnRuler = element('div', { class: 'ruler columns', 'aria-hidden': 'true' });
  private readonly rowRuler = element('div', { class: 'ruler rows', 'aria-hidden': 'true' });
  private readonly columnLabels = new Strip(this.columnRuler, label);
  private readonly rowLabels = new Strip(this.rowRuler, label);
  private readonly corner = element('div', { class: 'corner' });
  private readonly sheet = element(
    'div',
    { class: 'sheet' },
    this.corner,
    this.columnRuler,
    this.rowRuler,
    this.cells.node,
  );
  private readonly scroller = element('div', { class: 'scroller' }, this.sheet);
  readonly node = element('div', { class: 'field' }, this.scroller);
  private cellSize = 24;
  private chosenSize = recall('cellSize');
  private ruler: Size = { width: 0, height: 0 };

  /** `room` measures the space that the board may take. It is asked again whenever the window changes size. */
  constructor(private readonly room: () => Size) {
    this.scroller.addEventListener('scroll', () => this.showVisible());
    window.addEventListener('resize', () => this.layOut());
    this.scroller.addEventListener('wheel', (event) => this.zoomByWheel(event), { passive: false });
  }

  setBoard(size: Size, faces: Uint8Array, cursor: number): void {
    const resized = size.width !== this.cells.size.width || size.height !== this.cells.size.height;
    // A zoom chosen for one board would not suit another.
    if (resized && this.cells.size.width > 0) this.choose(undefined);
    this.cells.setBoard(size, faces);
    this.cells.setCursor(cursor);
    if (!resized) return;
    this.layOut();
    this.scrollTo(cursor, 'centre');
  }

  setCoordinates(shown: boolean): void {
    this.ruler = shown ? RULER : { width: 0, height: 0 };
    this.sheet.classList.toggle('labelled', shown);
    this.layOut();
  }

  moveCursor(cell: number): void {
    this.cells.setCursor(cell);
    this.scrollTo(cell, 'nearest');
  }

  zoom(zoom: Zoom): void {
    this.choose(zoomed(this.cellSize, zoom));
    this.layOut();
    this.scrollTo(this.cells.cursor, 'centre');
  }

  focus(): void {
    this.cells.node.focus({ preventScroll: true });
  }

  /** The cell that shows at a point of the window. */
  cellAt({ clientX, clientY }: { clientX: number; clientY: number }): number {
    const { scroller, ruler } = this;
    const box = scroller.getBoundingClientRect();
    const [left, top] = [clientX - box.left - ruler.width, clientY - box.top - ruler.height];
    if (left < 0 || top < 0) return NO_CELL;
    if (left + ruler.width >= scroller.clientWidth || top + ruler.height >= scroller.clientHeight) return NO_CELL;
    const x = Math.floor((left + scroller.scrollLeft) / this.cellSize);
    const y = Math.floor((top + scroller.scrollTop) / this.cellSize);
    const { width, height } = this.cells.size;
    return x < width && y < height ? y * width + x : NO_CELL;
  }

  layOut(): void {
    const { size } = this.cells;
    const room = this.room();
    // A hidden page has no room; it keeps its layout for when it is back.
    if (size.width === 0 || room.width <= 0) return;
    const free = { width: room.width - this.ruler.width, height: room.height - this.ruler.height };
    this.cellSize = this.chosenSize === undefined ? fittingSize(size, free) : clampSize(this.chosenSize);
    const { style } = this.node;
    style.setProperty('--cell', `${this.cellSize}px`);
    style.setProperty('--columns', String(size.width));
    style.setProperty('--rows', String(size.height));
    style.setProperty('--ruler-width', `${this.ruler.width}px`);
    style.setProperty('--ruler-height', `${this.ruler.height}px`);
    this.scroller.style.maxWidth = `${room.width}px`;
    this.scroller.style.maxHeight = `${room.height}px`;
    this.node.classList.toggle('small', this.cellSize < 20);
    this.showVisible();
  }

  /** 'nearest' keeps a cell and its neighbours in sight, and moves no more than that takes, unless it is far off. */
  scrollTo(cell: number, where: 'centre' | 'nearest'): void {
    const { scroller, cellSize, ruler } = this;
    const { width } = this.cells.size;
    const along = (index: number, scroll: number, room: number): number => {
      const isFar = Math.abs(index * cellSize - (scroll + room / 2)) > room;
      const margin = where === 'centre' || isFar ? (room - cellSize) / 2 : Math.min(cellSize, (room - cellSize) / 2);
      return Math.min(Math.max(scroll, (index + 1) * cellSize + margin - room), index * cellSize - margin);
    };
    const left = along(cell % width, scroller.scrollLeft, scroller.clientWidth - ruler.width);
    const top = along(Math.floor(cell / width), scroller.scrollTop, scroller.clientHeight - ruler.height);
    if (left === scroller.scrollLeft && top === scroller.scrollTop) return;
    scroller.scrollTo(left, top);
    this.showVisible();
  }

  private choose(size: number | undefined): void {
    this.chosenSize = size;
    remember('cellSize', size);
  }

  private zoomByWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.deltaY !== 0) this.zoom(event.deltaY < 0 ? 'in' : 'out');
  }

  private showVisible(): void {
    const { scroller, cellSize } = this;
    const { size } = this.cells;
    const span = (scroll: number, room: number, count: number): Span => {
      if (cellCount(size) <= WHOLE_BOARD) return [0, count];
      const from = Math.floor((scroll / cellSize - 1) / BLOCK) * BLOCK;
      const to = Math.ceil(((scroll + room) / cellSize + 1) / BLOCK) * BLOCK;
      return [Math.min(Math.max(0, from), count), Math.min(count, to)];
    };
    const columns = span(scroller.scrollLeft, scroller.clientWidth, size.width);
    const rows = span(scroller.scrollTop, scroller.clientHeight, size.height);
    this.cells.show(columns, rows);
    const labelled = this.ruler.width > 0;
    this.columnLabels.show(labelled ? columns : [0, 0]);
    this.rowLabels.show(labelled ? rows : [0, 0]);
    this.columnRuler.style.paddingLeft = `${columns[0] * cellSize}px`;
    this.rowRuler.style.paddingTop = `${rows[0] * cellSize}px`;
  }
}

function label(index: number): { node: HTMLElement } {
  return { node: element('span', index >= 99 ? { class: 'long' } : {}, String(index + 1)) };
}

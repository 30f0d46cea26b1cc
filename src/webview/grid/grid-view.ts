import * as v from 'valibot';
import type { Area } from '../../engine/area';
import { sidewaysSize } from '../../engine/grid';
import { Signal } from '../../engine/signal';
import { NO_CELL, type Size } from '../../engine/types';
import { recall, remember } from '../page/connection';
import { element } from '../dom';
import { BoardMap, type Share } from './board-map';
import { Cells } from './cells';
import { MarkLayer, type Drawing } from './marks/mark-layer';
import {
  cellSizeFor,
  closeUpSize,
  COMFORTABLE,
  fittingSize,
  SCROLLING,
  SMALLEST,
  zoomed,
  type Scale,
  type Zoom,
} from './scale';
import { Viewport, type Spot, type WindowPoint } from './viewport';

/** The space that a board may take, and whether it is to lie on its side there. */
export interface Room extends Size {
  readonly isSideways: boolean;
  /** The space for a minimap, if the board is to have one. */
  readonly minimap?: Size;
}

/** A board in the room that it is given: it fits, lies on its side, zooms and scrolls, and has an overview and a minimap. */
export class GridView {
  readonly cells = new Cells();
  readonly minimap = new BoardMap();
  /** The board has been laid out anew. */
  readonly laidOut = new Signal();
  /** Other cells are in sight, or the cursor is on another. */
  readonly moved = new Signal();
  /** The player has chosen a cell on a map. */
  readonly picked = new Signal<number>();
  private readonly viewport = new Viewport();
  private readonly overview = new BoardMap();
  private readonly markLayer = new MarkLayer();
  private drawing: Drawing = {};
  readonly node = element(
    'div',
    { class: 'field' },
    this.viewport.node,
    element('div', { class: 'overview' }, this.overview.node),
  );
  private scale: Scale = recall('cellSize', v.pipe(v.number(), v.finite()));
  private isOverview = false;
  /** What the maps were last drawn for. Drawing them anew costs as much as the board is large. */
  private mapped: { faces: Uint8Array; room: string } | undefined;

  /** `roomFor` is asked again whenever the window changes size. It is told how much the rulers take. */
  constructor(private readonly roomFor: (board: Size, ruler: Size) => Room) {
    const { viewport, minimap, overview } = this;
    viewport.sheet.append(this.cells.node, this.markLayer.node);
    viewport.node.addEventListener('scroll', () => this.showVisible());
    window.addEventListener('resize', () => this.layOut());
    this.node.addEventListener('wheel', (event) => this.zoomByWheel(event), { passive: false });
    overview.node.addEventListener('click', (event) => this.enter(this.spotOfShare(overview.shareAt(event)), event));
    const follow = (event: PointerEvent): void => this.goTo(this.spotOfShare(minimap.shareAt(event)));
    minimap.node.addEventListener('pointerdown', (event) => {
      minimap.node.setPointerCapture(event.pointerId);
      follow(event);
    });
    minimap.node.addEventListener(
      'pointermove',
      (event) => minimap.node.hasPointerCapture(event.pointerId) && follow(event),
    );
  }

  get isSideways(): boolean {
    return this.cells.isSideways;
  }

  get showsCoordinates(): boolean {
    return this.viewport.ruler.width > 0;
  }

  get showsCursor(): boolean {
    return !this.isOverview && this.viewport.shows(this.spotOf(this.cells.cursor));
  }

  /** Outside `lit`, the board is dimmed. */
  setBoard(size: Size, faces: Uint8Array, cursor: number, lit?: Area): void {
    const resized = size.width !== this.cells.size.width || size.height !== this.cells.size.height;
    // A zoom chosen for one board would not suit another.
    if (resized && this.cells.size.width > 0) this.choose(undefined);
    this.cells.lit = lit;
    this.cells.setBoard(size, faces);
    this.cells.setCursor(cursor);
    this.layOut();
    if (resized) this.scrollTo(cursor, 'centre');
  }

  /** Brings the lit part to the middle, close enough to read. */
  showLit(): void {
    const { lit } = this.cells;
    if (lit) this.rescale(undefined, { x: lit.left + lit.width / 2, y: lit.top + lit.height / 2 }, undefined);
  }

  setFace(cell: number, face: number): void {
    this.cells.setFace(cell, face);
    (this.isOverview ? this.overview : this.minimap).update(cell);
  }

  /** Lays outlines and badges over the cells, in place of the last. */
  draw(drawing: Drawing): void {
    const { size, faces, isSideways } = this.cells;
    this.drawing = drawing;
    this.markLayer.draw(drawing, { ...size, faces, isSideways }, this.viewport.cellSize);
  }

  setCoordinates(shown: boolean): void {
    this.viewport.setLabelled(shown);
    this.layOut();
  }

  moveCursor(cell: number): void {
    this.cells.setCursor(cell);
    this.scrollTo(cell, 'nearest');
    if (this.isOverview) this.showFrames();
    this.moved.fire();
  }

  showCursor(): void {
    const spot = this.spotOf(this.cells.cursor);
    if (this.isOverview) this.enter(spot);
    this.scrollTo(this.cells.cursor, 'nearest');
    if (!this.showsCursor) window.scrollTo(0, 0);
    this.moved.fire();
  }

  /** The place under the pointer stays where it is. Without a pointer the cursor does, or else the view's middle. */
  zoom(zoom: Zoom, pointer?: MouseEvent): void {
    const { viewport, overview } = this;
    const [from, to] = viewport.window;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    let spot = this.isOverview || this.showsCursor ? this.spotOf(this.cells.cursor) : middle;
    if (pointer) spot = this.isOverview ? this.spotOfShare(overview.shareAt(pointer)) : viewport.spotAt(pointer);
    const point = pointer ?? (this.isOverview ? overview.pointOf(this.shareOf(spot)) : viewport.pointOf(spot));
    this.rescale(zoomed(zoom, viewport.cellSize, this.isOverview), spot, point);
  }

  focus(): void {
    this.cells.node.focus({ preventScroll: true });
  }

  /** The cell that shows at a point of the window. */
  cellAt(point: WindowPoint): number {
    const spot = this.viewport.spotAt(point);
    return !this.isOverview && this.viewport.shows(spot) ? this.cellOf(spot) : NO_CELL;
  }

  layOut(): void {
    const { viewport, cells } = this;
    if (cells.size.width === 0) return;
    const room = this.roomFor(cells.size, viewport.ruler);
    // A hidden page has no room; it keeps its layout for when it is back.
    if (room.width <= 0) return;
    const shown = room.isSideways ? sidewaysSize(cells.size) : cells.size;
    const free = { width: room.width - viewport.ruler.width, height: room.height - viewport.ruler.height };
    const fitting = fittingSize(shown, free);
    const closeUp = cells.lit && closeUpSize(cells.lit, free, fitting);
    const isPastSmallest = typeof this.scale === 'number' && Math.round(this.scale) < SMALLEST;
    this.isOverview = fitting < SMALLEST && (this.scale === 'whole' || isPastSmallest);
    const cellSize = cellSizeFor(this.isOverview ? undefined : (this.scale ?? closeUp), fitting);
    cells.isSideways = room.isSideways;
    // A close-up takes no more height than it needs, which leaves room for the proof under it.
    const needed = closeUp && cells.lit ? Math.max(room.width, (cells.lit.height + 3) * closeUp) : Infinity;
    viewport.resize(shown, cellSize, { width: room.width, height: Math.min(room.height, needed) });
    this.node.classList.toggle('small', cellSize < COMFORTABLE);
    this.node.classList.toggle('sideways', room.isSideways);
    this.node.classList.toggle('zoomed-out', this.isOverview);
    this.draw(this.drawing);
    this.showMaps(room);
    this.showVisible();
    this.laidOut.fire();
  }

  scrollTo(cell: number, where: 'centre' | 'nearest'): void {
    if (this.viewport.scrollTo(this.spotOf(cell), where)) this.showVisible();
  }

  private choose(scale: Scale): void {
    this.scale = scale;
    remember('cellSize', typeof scale === 'number' ? scale : undefined);
  }

  private rescale(scale: Scale, spot: Spot, point: WindowPoint | undefined): void {
    this.choose(scale);
    this.layOut();
    if (point) this.viewport.hold(spot, point);
    else this.viewport.scrollTo(spot, 'centre');
    this.showVisible();
  }

  /** Leaves the overview for a place on the board. */
  private enter(spot: Spot, point?: WindowPoint): void {
    this.rescale(SCROLLING, spot, point);
    if (point) this.picked.fire(this.cellOf(spot));
  }

  private goTo(spot: Spot): void {
    this.viewport.scrollTo(spot, 'centre');
    this.showVisible();
    this.picked.fire(this.cellOf(spot));
  }

  private zoomByWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.deltaY !== 0) this.zoom(event.deltaY < 0 ? 'in' : 'out', event);
  }

  private showMaps(room: Room): void {
    const { size, faces } = this.cells;
    const key = JSON.stringify([this.isOverview, room.isSideways, this.isOverview ? room : room.minimap]);
    if (this.mapped?.faces === faces && this.mapped.room === key) return;
    this.mapped = { faces, room: key };
    if (this.isOverview) this.overview.show(size, faces, room.isSideways, room);
    else this.overview.hide();
    if (room.minimap && !this.isOverview) this.minimap.show(size, faces, room.isSideways, room.minimap);
    else this.minimap.hide();
  }

  private showVisible(): void {
    this.cells.show(...this.viewport.spans());
    this.showFrames();
    this.moved.fire();
  }

  private showFrames(): void {
    const [from, to] = this.viewport.window;
    const cursor = this.shareOf(this.spotOf(this.cells.cursor));
    this.minimap.setFrame(this.shareOf(from), this.shareOf(to));
    this.overview.setFrame(cursor, cursor);
  }

  /** The middle of a cell. */
  private spotOf(cell: number): Spot {
    const { width } = this.cells.size;
    const [x, y] = [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
    return this.isSideways ? { x: y, y: x } : { x, y };
  }

  private cellOf(spot: Spot): number {
    const [x, y] = (this.isSideways ? [spot.y, spot.x] : [spot.x, spot.y]).map(Math.floor);
    const { width, height } = this.cells.size;
    return x < width && y < height ? y * width + x : NO_CELL;
  }

  private shareOf({ x, y }: Spot): Share {
    const { width, height } = this.viewport.size;
    return { x: x / width, y: y / height };
  }

  private spotOfShare({ x, y }: Share): Spot {
    const { width, height } = this.viewport.size;
    return { x: x * width, y: y * height };
  }
}

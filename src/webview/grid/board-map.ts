import type { Size } from '../../engine/types';
import { element } from '../dom';
import { MapBlocks, TERRAINS } from './map-blocks';
import type { WindowPoint } from './viewport';

/** Drawing waits this long, so that it is never in a move's way. */
const DRAW_AFTER_MS = 120;

/** A place on the board as it is shown, in shares of its width and height. */
export interface Share {
  readonly x: number;
  readonly y: number;
}

/** A picture of the whole board, with a frame on the place where the player is: the minimap, and the overview. */
export class BoardMap {
  private readonly canvas = element('canvas') as HTMLCanvasElement;
  private readonly frame = element('div', { class: 'map-frame' });
  readonly node = element('div', { class: 'map', 'aria-hidden': 'true' }, this.canvas, this.frame);
  private blocks: MapBlocks | undefined;
  private isSideways = false;
  private colours: string[] = [];
  private timer: number | undefined;

  constructor() {
    // The editor writes a theme's colours into this attribute.
    new MutationObserver(() => this.drawAll()).observe(document.documentElement, { attributeFilter: ['style'] });
  }

  /** `faces` is kept, and `update` must hear of each change to it. */
  show(board: Size, faces: Uint8Array, isSideways: boolean, room: Size): void {
    const [across, down] = isSideways ? [board.height, board.width] : [board.width, board.height];
    const pixels = Math.min(room.width / across, room.height / down);
    this.blocks = new MapBlocks(board, faces, Math.ceil(1 / pixels));
    this.isSideways = isSideways;
    this.node.style.width = `${Math.max(12, Math.floor(across * pixels))}px`;
    this.node.style.height = `${Math.max(12, Math.floor(down * pixels))}px`;
    this.node.hidden = false;
    this.drawAll();
  }

  hide(): void {
    this.blocks = undefined;
    this.node.hidden = true;
  }

  update(cell: number): void {
    if (!this.blocks) return;
    this.blocks.update(cell);
    this.timer ??= setTimeout(() => this.drawChanged(), DRAW_AFTER_MS);
  }

  setFrame(from: Share, to: Share): void {
    if (!this.blocks) return;
    const [left, top, width, height] = [(from.x + to.x) / 2, (from.y + to.y) / 2, to.x - from.x, to.y - from.y].map(
      (share) => `${100 * share}%`,
    );
    Object.assign(this.frame.style, { left, top, width, height });
  }

  /** The place under a point of the window, or the nearest one. */
  shareAt({ clientX, clientY }: WindowPoint): Share {
    const { left, top, width, height } = this.node.getBoundingClientRect();
    const within = (share: number): number => Math.max(0, Math.min(share, 1 - 1e-9));
    return { x: within((clientX - left) / width), y: within((clientY - top) / height) };
  }

  pointOf({ x, y }: Share): WindowPoint {
    const { left, top, width, height } = this.node.getBoundingClientRect();
    return { clientX: left + x * width, clientY: top + y * height };
  }

  private drawAll(): void {
    const { blocks, canvas } = this;
    if (!blocks) return;
    // A canvas knows no variable, so the style sheet works out each colour.
    this.colours = TERRAINS.map((terrain) => {
      canvas.dataset.terrain = terrain;
      return getComputedStyle(canvas).color;
    });
    [canvas.width, canvas.height] = this.isSideways ? [blocks.height, blocks.width] : [blocks.width, blocks.height];
    for (let block = 0, length; block < blocks.width * blocks.height; block += length) {
      const terrain = blocks.terrainOf(block);
      for (length = 1; (block + length) % blocks.width > 0 && blocks.terrainOf(block + length) === terrain;) length++;
      this.drawRun(blocks, block, length);
    }
    blocks.changed.clear();
  }

  private drawChanged(): void {
    const { blocks } = this;
    this.timer = undefined;
    blocks?.changed.forEach((block) => this.drawRun(blocks, block, 1));
    blocks?.changed.clear();
  }

  private drawRun(blocks: MapBlocks, first: number, length: number): void {
    const context = this.canvas.getContext('2d');
    const [x, y] = [first % blocks.width, Math.floor(first / blocks.width)];
    if (!context) return;
    context.fillStyle = this.colours[blocks.terrainOf(first)];
    if (this.isSideways) context.fillRect(y, x, 1, length);
    else context.fillRect(x, y, length, 1);
  }
}

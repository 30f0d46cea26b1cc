import type { Size } from '../../engine/types';

export type Zoom = 'in' | 'out' | 'fit';

/** Smaller cells cannot be read or hit. */
export const SMALLEST = 10;
/** From this size on, a cell has room for a proof's marks beside its number. */
export const COMFORTABLE = 20;
const LARGEST = 96;
const LARGEST_FIT = 44;
/** For a board that cannot fit: it scrolls anyway, so it may as well be easy to read. */
export const SCROLLING = 24;
const CLOSE_UP = 28;
const STEP = 1.2;

/** A cell's size in pixels, or the whole board in sight at any size. Undefined while the player has not zoomed. */
export type Scale = number | 'whole' | undefined;

/** The cell size at which the whole board shows, which may be too small to play. */
export function fittingSize(board: Size, room: Size): number {
  return Math.min(Math.floor(Math.min(room.width / board.width, room.height / board.height)), LARGEST_FIT);
}

export function cellSizeFor(scale: Scale, fitting: number): number {
  if (typeof scale === 'number') return Math.max(SMALLEST, Math.min(LARGEST, Math.round(scale)));
  return fitting < SMALLEST ? SCROLLING : fitting;
}

/** The cell size at which a board's lit part fills the room, with a little around it. Undefined if the board needs none. */
export function closeUpSize(lit: Size, room: Size, fitting: number): number | undefined {
  const around = fittingSize({ width: lit.width + 2, height: lit.height + 2 }, room);
  const size = Math.max(SMALLEST, Math.min(CLOSE_UP, around));
  return fitting < Math.min(COMFORTABLE, size) ? size : undefined;
}

/** Zooming out past the smallest cells leads to the overview, and zooming in leads back. */
export function zoomed(zoom: Zoom, size: number, isOverview: boolean): Scale {
  if (zoom === 'in') return isOverview ? SMALLEST * STEP : Math.min(size * STEP, LARGEST);
  return zoom === 'fit' || isOverview ? 'whole' : size / STEP;
}

import type { Size } from '../../engine/types';
import type { Zoom } from '../../protocol/board';

const SMALLEST = 12;
const LARGEST = 96;
const LARGEST_FIT = 44;
/** For a board that cannot fit: it scrolls anyway, so it may as well be easy to read. */
const SCROLLING = 24;
const STEP = 1.2;

/** The cell size, in pixels, at which the whole board shows. */
export function fittingSize(board: Size, room: Size): number {
  const size = Math.floor(Math.min(room.width / board.width, room.height / board.height));
  return size < SMALLEST ? SCROLLING : Math.min(size, LARGEST_FIT);
}

export function clampSize(size: number): number {
  return Math.max(SMALLEST, Math.min(LARGEST, Math.round(size)));
}

/** The size that the player has chosen; undefined to fit. */
export function zoomed(size: number, zoom: Zoom): number | undefined {
  return zoom === 'fit' ? undefined : clampSize(zoom === 'in' ? size * STEP : size / STEP);
}

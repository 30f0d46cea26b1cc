import type { Click } from '../../engine/gestures';
import { COVERED, NO_CELL } from '../../engine/types';
import type { GridView } from '../grid/grid-view';

const LONG_PRESS_MS = 350;
/** A finger that travels further is scrolling. */
const SLOP_PX = 10;

/** A tap opens, and a long press flags; on a number, it chords. */
export function listenToTouch(grid: GridView, click: (click: Click) => void): void {
  const { node } = grid.cells;
  let touch: { cell: number; x: number; y: number; timer: number } | undefined;

  const finish = (kind?: Click['kind']): void => {
    if (!touch) return;
    const { cell, timer } = touch;
    touch = undefined;
    clearTimeout(timer);
    grid.cells.setPressed([]);
    if (kind) click({ kind, cell });
  };

  node.addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch') return;
    finish();
    const cell = grid.cellAt(event);
    if (!event.isPrimary || cell === NO_CELL) return;
    const { faces } = grid.cells;
    const timer = setTimeout(() => finish(faces[cell] < COVERED ? 'chord' : 'flag'), LONG_PRESS_MS);
    touch = { cell, x: event.clientX, y: event.clientY, timer };
    if (faces[cell] === COVERED) grid.cells.setPressed([cell]);
  });
  node.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > SLOP_PX) finish();
  });
  node.addEventListener('pointerup', () => finish('open'));
  node.addEventListener('pointercancel', () => finish());
  node.addEventListener('touchend', (event) => {
    // Or the browser would play the tap again, as a mouse click.
    if (event.cancelable) event.preventDefault();
    grid.focus();
  });
}

import { Gestures, type Button, type Click } from '../../engine/gestures';
import { neighboursOf } from '../../engine/grid';
import { COVERED, NO_CELL, QUESTION } from '../../engine/types';
import { IS_MAC } from '../dom';
import type { GridView } from '../grid/grid-view';

const BUTTONS: readonly Button[] = ['left', 'middle', 'right'];
/** How long released cells stay down while the host answers, so that they do not pop up for a frame. */
const LINGER_MS = 80;

export interface MouseHandlers {
  readonly click: (click: Click) => void;
  readonly point: (cell: number) => void;
  readonly canPlay: () => boolean;
  readonly chordsOnClick: () => boolean;
}

/** Feeds the mouse to the gesture machine, and shows what is pressed. */
export class Mouse {
  private readonly gestures = new Gestures();
  /** The buttons pressed on the board, by their DOM number, and what each stands for. */
  private readonly held = new Map<number, Button>();
  private cell = NO_CELL;
  private linger: number | undefined;
  private beganOnBoard = true;
  private wheel: WheelEvent | undefined;

  constructor(
    private readonly grid: GridView,
    private readonly handlers: MouseHandlers,
  ) {
    // Mouse events, since a chord's second button gives no pointer event.
    grid.cells.node.addEventListener('mousedown', (event) => this.press(event));
    window.addEventListener('mousedown', (event) => this.noteStart(event), { capture: true });
    window.addEventListener('mouseup', (event) => this.release(event));
    window.addEventListener('mousemove', (event) => this.move(event));
    window.addEventListener('blur', () => this.cancel());
    // The wheel brings another cell under a pointer that has not moved.
    grid.node.addEventListener('wheel', (event) => (this.wheel = event), { passive: true });
    for (const type of ['keydown', 'mousemove'])
      window.addEventListener(type, () => (this.wheel = undefined), { capture: true });
    grid.node.addEventListener('mouseleave', () => (this.wheel = undefined));
    grid.node.addEventListener('scroll', () => this.wheel && this.move(this.wheel), { capture: true });
    window.addEventListener('contextmenu', (event) => event.preventDefault(), { capture: true });
  }

  /** Call when the host has answered, or the board has changed under the pointer. */
  showPressed(): void {
    clearTimeout(this.linger);
    const { cells } = this.grid;
    const { pressing } = this.gestures;
    if (pressing === 'nothing' || this.cell === NO_CELL || !this.handlers.canPlay()) return cells.setPressed([]);
    const onNumber = cells.faces[this.cell] > 0 && cells.faces[this.cell] < COVERED && this.handlers.chordsOnClick();
    const area = pressing === 'area' || onNumber ? neighboursOf(cells.size, this.cell) : [];
    cells.setPressed([this.cell, ...area].filter((cell) => [COVERED, QUESTION].includes(cells.faces[cell])));
  }

  cancel(): void {
    this.gestures.cancel();
    this.held.clear();
    this.showPressed();
  }

  /** The second half of a double click on the pause cover must not open the cell that was under it. */
  private noteStart({ detail, target }: MouseEvent): void {
    if (detail <= 1) this.beganOnBoard = target instanceof Node && this.grid.cells.node.contains(target);
  }

  private press(event: MouseEvent): void {
    const button = IS_MAC && event.ctrlKey && event.button === 0 ? 'right' : BUTTONS[event.button];
    if (!button || !this.beganOnBoard) return;
    // The middle button would start to scroll, or paste. Cancelling it also keeps focus away.
    if (button === 'middle') event.preventDefault();
    this.grid.focus();
    this.cell = this.grid.cellAt(event);
    this.held.set(event.button, button);
    const gesture = button === 'left' && event.shiftKey ? 'shift-left' : button;
    const click = this.gestures.press(gesture, this.cell, this.grid.cells.faces[this.cell] >= COVERED);
    if (click) this.handlers.click(click);
    this.showPressed();
  }

  private release(event: MouseEvent): void {
    const button = this.held.get(event.button);
    if (!button) return;
    this.held.delete(event.button);
    this.cell = this.grid.cellAt(event);
    const click = this.gestures.release(button, this.cell);
    if (!click) return this.showPressed();
    this.handlers.click(click);
    clearTimeout(this.linger);
    this.linger = setTimeout(() => this.showPressed(), LINGER_MS);
  }

  private move(event: MouseEvent): void {
    // A release outside the page is never seen.
    if (event.buttons === 0 && this.held.size > 0) this.cancel();
    const cell = this.grid.cellAt(event);
    if (cell === this.cell) return;
    this.cell = cell;
    if (cell !== NO_CELL) this.handlers.point(cell);
    if (this.held.size > 0) this.showPressed();
  }
}

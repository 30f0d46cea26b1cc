import { Signal } from '../../engine/signal';
import type { SideActivity } from '../activity';

/** The second half of a double press or a double click comes within this time. */
export const DOUBLE_PRESS_MS = 350;

/** How an activity gives up its board. */
export class HandOver {
  readonly replaced = new Signal<SideActivity | undefined>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDisposed = false;

  to(next: () => SideActivity): void {
    if (!this.isDisposed) this.replaced.fire(next());
  }

  /** Waits until the key has come to rest, since one more press would be a move in the game. */
  toGame(): void {
    clearTimeout(this.timer);
    if (!this.isDisposed) this.timer = setTimeout(() => this.replaced.fire(undefined), DOUBLE_PRESS_MS);
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
  }
}

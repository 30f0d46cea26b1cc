import type { Subscription } from '../engine/signal';

/** A timer stands still while the machine sleeps, so the time of day is read this often. */
const CHECK_MS = 5000;

/** Calls back when a time of day has come, or when the clock was put back. */
export class Alarm implements Subscription {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDisposed = false;

  constructor(
    private readonly date: () => number,
    private readonly ring: () => void,
  ) {}

  /** Takes the place of the time that was set before. */
  set(time: number): void {
    clearTimeout(this.timer);
    if (this.isDisposed) return;
    const before = this.date();
    const check = (): void => (this.date() >= time || this.date() < before ? this.ring() : this.set(time));
    this.timer = setTimeout(check, Math.min(CHECK_MS, time - before));
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
  }
}

import { redraw } from '../page/start';

/** The host keeps the time. The page only counts on from its last word, and redraws as each second passes. */
export class PageClock {
  private stoppedAt = 0;
  private zero: number | undefined;
  private tick: number | undefined;

  get ms(): number {
    return this.zero === undefined ? this.stoppedAt : performance.now() - this.zero;
  }

  set(ms: number, isRunning: boolean): void {
    this.stoppedAt = ms;
    this.zero = isRunning ? performance.now() - ms : undefined;
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.tick);
    if (this.zero === undefined) return;
    const tick = (): void => {
      redraw();
      this.schedule();
    };
    this.tick = setTimeout(tick, 1001 - (this.ms % 1000));
  }
}

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [2000, 30_000];

/** Tries a failed write again, at growing intervals, until it succeeds. */
export class Retry {
  private waitMs = FIRST_WAIT_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly tryAgain: () => void) {}

  /** To be told how each try ended. */
  note(hasSucceeded: boolean): void {
    if (hasSucceeded) {
      clearTimeout(this.timer);
      [this.timer, this.waitMs] = [undefined, FIRST_WAIT_MS];
    } else if (this.timer === undefined) this.wait();
  }

  private wait(): void {
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.tryAgain();
    }, this.waitMs);
    // Node's timers would keep the process alive. A browser's are plain numbers.
    (this.timer as { unref?: () => void }).unref?.();
    this.waitMs = Math.min(2 * this.waitMs, LONGEST_WAIT_MS);
  }
}

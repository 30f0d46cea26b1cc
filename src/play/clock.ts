/** A stopwatch over a monotonic time source. */
export class Clock {
  private runningSince: number | undefined;

  constructor(
    private readonly now: () => number,
    private banked: number,
  ) {}

  get ms(): number {
    return this.banked + (this.runningSince === undefined ? 0 : Math.floor(this.now() - this.runningSince));
  }

  start(): void {
    this.runningSince ??= this.now();
  }

  setRunning(isRunning: boolean): void {
    if (isRunning) this.start();
    else this.stopAt(this.ms);
  }

  /** Stops at the time of the event that stopped it, however long that event took to apply. */
  stopAt(ms: number): void {
    this.banked = ms;
    this.runningSince = undefined;
  }
}

/** The clock of an activity. It stops while the player has paused, and while nobody watches the board. */
export class Clock {
  isPausedByPlayer = false;
  isWatched = false;
  private runningSince: number | undefined;

  /** `isUnderWay` says whether there is anything to pause. The owner calls `update` after a change of any of these. */
  constructor(
    private readonly now: () => number,
    private banked: number,
    private readonly isUnderWay: () => boolean,
  ) {}

  get ms(): number {
    return this.banked + (this.runningSince === undefined ? 0 : Math.floor(this.now() - this.runningSince));
  }

  get isRunning(): boolean {
    return this.runningSince !== undefined;
  }

  /** While this holds, the board must be hidden, or the player could think with the clock stopped. */
  get isPaused(): boolean {
    return this.isUnderWay() && (this.isPausedByPlayer || !this.isWatched);
  }

  /** Starts or stops. It stops at `ms`, the time of the event that stopped it, however long that took to apply. */
  update(ms = this.ms, awaitsPlayer = true): void {
    if (awaitsPlayer && this.isUnderWay() && !this.isPaused) this.runningSince ??= this.now();
    else [this.banked, this.runningSince] = [ms, undefined];
  }
}

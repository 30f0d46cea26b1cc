const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A hidden page gets no frames, and must not leap when it is back. */
const LONGEST_FRAME_MS = 250;

/** The time in a replay, and the speed at which it runs while it plays. */
export class ReplayClock {
  ms = 0;
  speed = 1;
  private frame: number | undefined;

  get isRunning(): boolean {
    return this.frame !== undefined;
  }

  /** Calls `tick` at every frame, until `stop`. */
  start(tick: () => void): void {
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      this.ms += Math.min(now - last, LONGEST_FRAME_MS) * this.speed;
      last = now;
      this.frame = requestAnimationFrame(advance);
      tick();
    };
    this.frame = requestAnimationFrame(advance);
  }

  stop(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }

  /** A speed that is not on offer is ignored. */
  setSpeed(speed: number): void {
    if (SPEEDS.includes(speed)) this.speed = speed;
  }

  /** Goes from the fastest to the slowest, for the one button that sets the speed. */
  cycleSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
  }
}

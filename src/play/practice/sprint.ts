import { SPRINT_MISSES, SPRINT_MS, type SprintState } from '../../protocol/practice';
import { Clock } from '../clock';

/** A sprint's clock and its misses. The clock runs only while a puzzle can be played. */
export class Sprint {
  misses = 0;
  best: number | undefined;
  private readonly clock: Clock;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    now: () => number,
    private readonly timeIsUp: () => void,
  ) {
    this.clock = new Clock(now, 0);
  }

  get state(): SprintState {
    const { misses, best } = this;
    return { msLeft: Math.max(0, SPRINT_MS - this.clock.ms), isRunning: this.timer !== undefined, misses, best };
  }

  get isOver(): boolean {
    return this.misses >= SPRINT_MISSES || this.clock.ms >= SPRINT_MS;
  }

  setRunning(isRunning: boolean): void {
    clearTimeout(this.timer);
    this.clock.setRunning(isRunning);
    this.timer = isRunning ? setTimeout(this.timeIsUp, this.state.msLeft) : undefined;
  }
}

import { SPRINT_MISSES, SPRINT_MS, type SprintState } from '../../protocol/practice';
import type { Clock } from '../clock';
import type { SavedPractice } from './saved-practice';

/** A window may close with no time left to save, so a running sprint is saved this often. */
const TICK_MS = 1000;

/** A sprint's limits: its time and its misses. */
export class Sprint {
  misses = 0;
  best: number | undefined;
  /** Whether its score is among the stored attempts. */
  isStored = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `tick` is called every second while the clock runs, and when the time is up. */
  constructor(
    private readonly clock: Clock,
    private readonly tick: () => void,
    saved?: SavedPractice['sprint'],
  ) {
    Object.assign(this, saved);
  }

  get state(): SprintState {
    const { misses, best, clock } = this;
    return { msLeft: Math.max(0, SPRINT_MS - clock.ms), isRunning: clock.isRunning, misses, best };
  }

  get saved(): SavedPractice['sprint'] {
    const { misses, best, isStored } = this;
    return { misses, best, isStored };
  }

  get isOver(): boolean {
    return this.misses >= SPRINT_MISSES || this.clock.ms >= SPRINT_MS;
  }

  /** To be called after the clock is updated, and after a tick. */
  followClock(): void {
    clearTimeout(this.timer);
    if (this.clock.isRunning) this.timer = setTimeout(this.tick, Math.min(TICK_MS, this.state.msLeft));
  }
}

import type { Analyses } from '../jobs/analyses';
import type { WorkerPool } from '../jobs/pool';
import type { Attempts } from '../storage/attempts';
import type { Results } from '../storage/results/results';
import type { Saves } from '../storage/saves/saves';
import type { Settings } from './settings';

/** What every board of a window shares. */
export interface Services {
  readonly saves: Saves;
  readonly results: Results;
  readonly attempts: Attempts;
  readonly analyses: Analyses;
  readonly settings: () => Settings;
  /** A clock for durations, which never goes back. */
  readonly now: () => number;
  /** The time of day, in milliseconds since 1970. */
  readonly date: () => number;
  /** The player's time zone, in minutes behind UTC. */
  readonly utcOffset: () => number;
  readonly workers: WorkerPool;
}

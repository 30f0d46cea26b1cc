import type { ProblemData } from '../engine/problem';
import type { Remark } from '../protocol/advice';
import type { JobName, Jobs } from '../protocol/jobs';
import { Signal, type Subscription } from '../engine/signal';
import type { WorkerPool } from './pool';

/** Shorter waits are not worth a message. */
const BUSY_AFTER_MS = 250;

interface TrackedJob extends Subscription {
  slow: boolean;
  progress?: number;
}

interface Trouble {
  readonly job: JobName;
  readonly problem: ProblemData;
  readonly again: () => void;
}

/** One table's jobs, at most one of each kind, and what the player is told of those that are slow or fail. */
export class JobTracker {
  readonly changed = new Signal();
  private readonly running = new Map<JobName, TrackedJob>();
  private readonly troubles = new Map<JobName, Trouble>();

  constructor(private readonly workers: WorkerPool) {}

  get remark(): Remark | undefined {
    for (const [job, { slow, progress }] of this.running) if (slow) return { kind: 'busy', job, progress };
    return this.trouble && { kind: 'trouble', job: this.trouble.job, problem: this.trouble.problem };
  }

  isRunning(job: JobName): boolean {
    return this.running.has(job);
  }

  hasFailed(job: JobName): boolean {
    return this.troubles.has(job);
  }

  /** A failure is shown to the player, unless `failed` starts the job anew. */
  start<Name extends JobName>(
    job: Name,
    input: Jobs[Name]['input'],
    done: (output: Jobs[Name]['output']) => void,
    failed?: () => void,
    again = (): void => this.start(job, input, done, failed),
  ): void {
    this.cancel(job);
    const timer = setTimeout(() => {
      errand.slow = true;
      this.changed.fire();
    }, BUSY_AFTER_MS);
    const run = this.workers.run(job, input, {
      progress: (fraction) => {
        errand.progress = fraction;
        if (errand.slow) this.changed.fire();
      },
      done: (output) => {
        this.cancel(job);
        done(output);
      },
      failed: (problem) => {
        this.cancel(job);
        failed?.();
        if (!this.isRunning(job)) this.troubles.set(job, { job, problem, again });
        this.changed.fire();
      },
    });
    const dispose = (): void => {
      clearTimeout(timer);
      run.dispose();
    };
    const errand: TrackedJob = { slow: false, dispose };
    this.running.set(job, errand);
  }

  /** Stops these jobs, and forgets their failures. */
  cancel(...jobs: JobName[]): void {
    const told = this.remark;
    for (const job of jobs) {
      this.running.get(job)?.dispose();
      this.running.delete(job);
      this.troubles.delete(job);
    }
    if (told) this.changed.fire();
  }

  tryAgain(): void {
    this.trouble?.again();
  }

  /** The latest failure, unless a move is waiting for the player's choice. */
  private get trouble(): Trouble | undefined {
    return this.troubles.get('rescue') ?? [...this.troubles.values()].at(-1);
  }
}

import type { ProblemData } from '../engine/problem';
import type { Remark } from '../protocol/advice';
import type { JobName, JobRunner, Jobs } from '../protocol/jobs';
import { Signal, type Subscription } from '../engine/signal';

/** Shorter waits are not worth a message. */
const BUSY_AFTER_MS = 250;

interface TrackedJob extends Subscription {
  slow: boolean;
  progress?: number;
}

interface Failure {
  readonly job: JobName;
  readonly problem: ProblemData;
  readonly again: () => void;
}

/** One board's jobs, of which the latest of each kind wins, and what the player is told of those that are slow or fail. */
export class JobTracker {
  readonly changed = new Signal();
  private readonly running = new Map<JobName, TrackedJob>();
  private readonly failures = new Map<JobName, Failure>();

  constructor(private readonly runner: JobRunner) {}

  get remark(): Extract<Remark, { job: JobName }> | undefined {
    for (const [job, { slow, progress }] of this.running) if (slow) return { kind: 'busy', job, progress };
    return this.failure && { kind: 'trouble', job: this.failure.job, problem: this.failure.problem };
  }

  /** Whether any of these is. */
  isRunning(...jobs: JobName[]): boolean {
    return jobs.some((job) => this.running.has(job));
  }

  hasFailed(job: JobName): boolean {
    return this.failures.has(job);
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
      tracked.slow = true;
      this.changed.fire();
    }, BUSY_AFTER_MS);
    const run = this.runner.run(job, input, {
      progress: (fraction) => {
        tracked.progress = fraction;
        if (tracked.slow) this.changed.fire();
      },
      done: (output) => {
        this.cancel(job);
        done(output);
      },
      failed: (problem) => {
        this.cancel(job);
        failed?.();
        if (!this.isRunning(job)) this.failures.set(job, { job, problem, again });
        this.changed.fire();
      },
    });
    const dispose = (): void => {
      clearTimeout(timer);
      run.dispose();
    };
    const tracked: TrackedJob = { slow: false, dispose };
    this.running.set(job, tracked);
  }

  /** Stops these jobs, and forgets their failures. */
  cancel(...jobs: JobName[]): void {
    const told = this.remark;
    for (const job of jobs) {
      this.running.get(job)?.dispose();
      this.running.delete(job);
      this.failures.delete(job);
    }
    if (told) this.changed.fire();
  }

  /** A failure stands in front of any other remark until it is forgotten. */
  forgetFailures(...jobs: JobName[]): void {
    this.cancel(...jobs.filter((job) => this.hasFailed(job)));
  }

  tryAgain(): void {
    this.failure?.again();
  }

  /** The latest failure, unless a move is waiting for the player's choice. */
  private get failure(): Failure | undefined {
    return this.failures.get('redeal') ?? [...this.failures.values()].at(-1);
  }
}

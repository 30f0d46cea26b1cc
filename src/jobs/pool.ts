import { causeOf, Problem, type ProblemData } from '../engine/problem';
import type { Subscription } from '../engine/signal';
import type {
  FromWorker,
  JobListener,
  JobName,
  JobRunner,
  Jobs,
  StartThread,
  Thread,
  ToWorker,
} from '../protocol/jobs';

/** A cancelled job gets this long to finish unheard, which is cheaper than starting another thread. */
const GRACE_MS = 250;
const IDLE_MS = 120_000;

export interface JobOptions {
  readonly signal?: AbortSignal;
  readonly progress?: (fraction: number) => void;
}

interface Job {
  readonly request: ToWorker;
  /** Gone once the job is cancelled, so that a late result reaches nobody. */
  listener: JobListener<JobName> | undefined;
  mayRetry: boolean;
  worker?: Worker;
}

interface Worker {
  readonly thread: Thread;
  job?: Job;
  timer?: ReturnType<typeof setTimeout>;
}

/** Runs long jobs off the extension host's thread, each on a thread of its own. None starts before the first job. */
export class WorkerPool implements JobRunner, Subscription {
  private readonly workers = new Set<Worker>();

  constructor(private readonly startThread: StartThread) {}

  run<Name extends JobName>(name: Name, input: Jobs[Name]['input'], listener: JobListener<Name>): Subscription {
    const job: Job = { request: { job: name, input }, listener: listener as JobListener<JobName>, mayRetry: true };
    this.assign(job);
    return {
      dispose: () => {
        if (job.listener && job.worker?.job === job) this.endAfter(job.worker, GRACE_MS);
        job.listener = undefined;
      },
    };
  }

  /** A job that is aborted never returns. */
  result<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
    { signal, progress }: JobOptions = {},
  ): Promise<Jobs[Name]['output']> {
    return new Promise((done, reject) => {
      if (signal?.aborted) return;
      const job = this.run(name, input, { done, progress, failed: (data) => reject(Problem.from(data)) });
      signal?.addEventListener('abort', () => job.dispose());
    });
  }

  dispose(): void {
    for (const worker of this.workers) this.end(worker);
  }

  private assign(job: Job): void {
    try {
      const worker = [...this.workers].find((each) => !each.job) ?? this.start();
      clearTimeout(worker.timer);
      worker.job = job;
      job.worker = worker;
      worker.thread.post(job.request);
    } catch (error) {
      queueMicrotask(() => job.listener?.failed(stopped(error)));
    }
  }

  private start(): Worker {
    const worker: Worker = {
      thread: this.startThread(
        (message) => this.receive(worker, message),
        (cause) => this.noteDeath(worker, cause),
      ),
    };
    this.workers.add(worker);
    return worker;
  }

  private receive(worker: Worker, message: FromWorker): void {
    if (!this.workers.has(worker)) return;
    const listener = worker.job?.listener;
    if (message.type === 'progress') return listener?.progress?.(message.fraction);
    worker.job = undefined;
    this.endAfter(worker, IDLE_MS);
    if (message.type === 'done') listener?.done(message.output);
    else listener?.failed(message.problem);
  }

  /** A job whose thread dies gets one more thread. */
  private noteDeath(worker: Worker, cause: unknown): void {
    if (!this.workers.has(worker)) return;
    this.end(worker);
    const { job } = worker;
    if (!job?.listener) return;
    if (!job.mayRetry) return job.listener.failed(stopped(cause));
    job.mayRetry = false;
    this.assign(job);
  }

  private endAfter(worker: Worker, ms: number): void {
    clearTimeout(worker.timer);
    worker.timer = setTimeout(() => this.end(worker), ms);
  }

  private end(worker: Worker): void {
    clearTimeout(worker.timer);
    this.workers.delete(worker);
    worker.thread.end();
  }
}

function stopped(cause: unknown): ProblemData {
  return causeOf(new Problem('The solver stopped unexpectedly ({0}). Your game is unharmed.', causeOf(cause)));
}

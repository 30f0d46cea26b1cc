/** The messages between the extension host and its workers. Both ends are the same build, so they are not validated. */
import type { ProblemData } from '../../engine/problem';
import type { Subscription } from '../../engine/signal';
import type { Reading } from '../../picture/types';
import type { SentPicture } from '../picture';
import type { ChallengeJobs } from './challenges';
import type { FileJobs } from './files';
import type { HistoryJobs } from './history';
import type { PuzzleJobs } from './puzzles';
import type { SolverJobs } from './solver';

export type Jobs = SolverJobs &
  ChallengeJobs &
  FileJobs &
  HistoryJobs &
  PuzzleJobs & { readPicture: { input: SentPicture; output: Reading } };
export type JobName = keyof Jobs;

export interface ToWorker<Name extends JobName = JobName> {
  readonly job: Name;
  readonly input: Jobs[Name]['input'];
}

export type FromWorker =
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'done'; readonly output: Jobs[JobName]['output'] }
  | { readonly type: 'failed'; readonly problem: ProblemData };

export interface JobListener<Name extends JobName> {
  readonly done: (output: Jobs[Name]['output']) => void;
  readonly failed: (problem: ProblemData) => void;
  readonly progress?: (fraction: number) => void;
}

/** Gets jobs done: in the host by the pool of threads, and in a page by calls to the host. */
export interface JobRunner {
  /** Disposing of the result cancels the job. The listener is never called before this returns. */
  run<Name extends JobName>(name: Name, input: Jobs[Name]['input'], listener: JobListener<Name>): Subscription;
}

/** One thread, as each platform provides it. */
export interface Thread {
  post(message: ToWorker): void;
  end(): void;
}

export type StartThread = (receive: (message: FromWorker) => void, died: (cause: unknown) => void) => Thread;

/** The messages between the extension host and its workers. Both ends are the same build, so they are not validated. */
import type { ProblemData } from '../../engine/problem';
import type { FileJobs } from './files';
import type { HistoryJobs } from './history';
import type { PuzzleJobs } from './puzzles';
import type { SolverJobs } from './solver';

export type Jobs = SolverJobs & FileJobs & HistoryJobs & PuzzleJobs;
export type JobName = keyof Jobs;

export interface ToWorker<Name extends JobName = JobName> {
  readonly job: Name;
  readonly input: Jobs[Name]['input'];
}

export type FromWorker =
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'done'; readonly output: Jobs[JobName]['output'] }
  | { readonly type: 'failed'; readonly problem: ProblemData };

/** One thread, as each platform provides it. */
export interface Thread {
  post(message: ToWorker): void;
  end(): void;
}

export type StartThread = (receive: (message: FromWorker) => void, died: (cause: unknown) => void) => Thread;

import { causeOf } from '../../engine/problem';
import type { FromWorker, JobName, Jobs, ToWorker } from '../../protocol/jobs';
import { Counter } from '../../solver/counting/counter';
import { CHALLENGE_JOBS } from './challenge-jobs';
import { FILE_JOBS } from './file-jobs';
import type { Handlers } from './handlers';
import { HISTORY_JOBS } from './history-jobs';
import { readSentPicture } from './picture-job';
import { PUZZLE_JOBS } from './puzzle-jobs';
import { SOLVER_JOBS } from './solver-jobs';

const PROGRESS_EVERY_MS = 100;

const HANDLERS: Handlers<JobName> = {
  ...SOLVER_JOBS,
  ...FILE_JOBS,
  ...CHALLENGE_JOBS,
  ...HISTORY_JOBS,
  ...PUZZLE_JOBS,
  readPicture: readSentPicture,
};

/** Does one job to its end. It is cancelled by ending its thread. */
export function doJob<Name extends JobName>(
  { job, input }: ToWorker<Name>,
  reply: (message: FromWorker) => void,
  counter = new Counter(),
): void {
  let reported = performance.now();
  const progress = (fraction: number): void => {
    if (performance.now() - reported < PROGRESS_EVERY_MS) return;
    reported = performance.now();
    reply({ type: 'progress', fraction });
  };
  const done = (output: Jobs[JobName]['output']): void => reply({ type: 'done', output });
  const failed = (error: unknown): void => reply({ type: 'failed', problem: causeOf(error) });
  try {
    const output = HANDLERS[job](input, { counter, progress });
    if (output instanceof Promise) output.then(done).catch(failed);
    else done(output);
  } catch (error) {
    failed(error);
  }
}

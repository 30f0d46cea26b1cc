import type { JobName, Jobs } from '../../protocol/jobs';
import type { JudgedEvent } from '../../review/moments';
import type { Counter } from '../../solver/counting/counter';

/** Returns whether the report was sent: those that come too soon after the last are not. */
export type JobProgress = (fraction: number, found?: JudgedEvent[]) => boolean;

/** What a thread lends to each job. */
export interface JobTools {
  readonly counter: Counter;
  readonly progress: JobProgress;
}

export type Handlers<Names extends JobName> = {
  [Name in Names]: (input: Jobs[Name]['input'], tools: JobTools) => Jobs[Name]['output'];
};

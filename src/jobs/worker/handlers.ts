import type { JobName, Jobs } from '../../protocol/jobs';
import type { Counter } from '../../solver/counting/counter';

/** What a thread lends to each job. */
export interface JobTools {
  readonly counter: Counter;
  /** Reports that come too soon after the last are dropped. */
  readonly progress: (fraction: number) => void;
}

export type Handlers<Names extends JobName> = {
  [Name in Names]: (
    input: Jobs[Name]['input'],
    tools: JobTools,
  ) => Jobs[Name]['output'] | Promise<Jobs[Name]['output']>;
};

import { mapReplays } from '../formats/native/own-replays';
import { resultOf } from '../statistics/result';
import type { Summarise } from '../storage/results/known-results';
import type { WorkerPool } from './pool';

/** Works out results on another thread. If none can be had, a result lacks only the kind of its loss. */
export function summariserOf(workers: WorkerPool): Summarise {
  return (replays) =>
    workers
      .result('summarise', { replays })
      .catch(() => mapReplays(replays, (record) => ({ result: resultOf(record) })));
}

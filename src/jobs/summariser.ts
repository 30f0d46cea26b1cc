import type { GameRecord } from '../engine/record';
import { resultOf, type GameResult } from '../statistics/result';
import type { WorkerPool } from './pool';

/** Works out results on another thread. If none can be had, a result lacks only the kind of its loss. */
export function summariserOf(workers: WorkerPool): (record: GameRecord) => Promise<GameResult> {
  return (record) => workers.result('summarise', { record }).catch(() => resultOf(record));
}

import type { GameRecord } from '../engine/record';
import { resultOf, type GameResult } from '../engine/result';
import type { Workers } from './workers';

/** Works out results on another thread. If none can be had, a result lacks only the kind of its loss. */
export function summariserOf(workers: Workers): (record: GameRecord) => Promise<GameResult> {
  return (record) => workers.result('summarise', { record }).catch(() => resultOf(record));
}

import type { GameRecord } from '../../engine/record';
import type { GameResult } from '../../statistics/result';

/** The jobs behind the stored results. */
export interface HistoryJobs {
  summarise: { input: { record: GameRecord }; output: GameResult };
  splitArchive: { input: { bytes: Uint8Array }; output: { replays: string[]; stated: number } };
  /** One game of an archive, as it is to be stored. */
  checkReplay: { input: { text: string }; output: { replay: string; result: GameResult } };
}

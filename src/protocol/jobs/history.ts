import type { ProblemData } from '../../engine/problem';
import type { GameAnalysis } from '../../statistics/patterns';
import type { GameResult } from '../../statistics/result';

type OrProblem<T> = T | { readonly problem: ProblemData };

export interface ReplayBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** When the file was last written, which is the date of a game that has none. */
  readonly modified: number;
}

export type CheckedReplay = OrProblem<
  { replay: string; result: GameResult } | { passedOver: 'unfinished' | 'foreign' | 'ofOthers' }
>;

/** The jobs behind the stored results. Each takes the texts of several replays, and answers for each. */
export interface HistoryJobs {
  summarise: { input: { replays: string[] }; output: OrProblem<{ result: GameResult }>[] };
  analyseGames: { input: { replays: string[] }; output: OrProblem<GameAnalysis>[] };
  /** Checks that each replay is a finished game, which needs no solver. */
  checkStored: { input: { replays: string[] }; output: OrProblem<{ id: string }>[] };
  /** The player of each finished game among these files, or '' if it names none. */
  playersOf: { input: { files: ReplayBytes[] }; output: string[] };
  /** Replay files, as they are to be stored. `players` has the keys of those whose games are wanted. */
  checkReplays: { input: { files: ReplayBytes[]; players?: string[] }; output: CheckedReplay[] };
  /** The games of an archive, as they are to be stored. */
  checkImported: { input: { replays: string[] }; output: OrProblem<{ replay: string; result: GameResult }>[] };
}

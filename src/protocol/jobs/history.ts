import type { ProblemData } from '../../engine/problem';
import type { GameAnalysis } from '../../statistics/patterns';
import type { GameResult } from '../../statistics/result';

type OrProblem<T> = T | { readonly problem: ProblemData };

/** The jobs behind the stored results. Each takes the texts of several replays, and answers for each. */
export interface HistoryJobs {
  summarise: { input: { replays: string[] }; output: OrProblem<{ result: GameResult }>[] };
  analyseGames: { input: { replays: string[] }; output: OrProblem<GameAnalysis>[] };
  /** Checks that each replay is a finished game, which needs no solver. */
  checkStored: { input: { replays: string[] }; output: OrProblem<{ id: string }>[] };
  /** The games of an archive, as they are to be stored. */
  checkImported: { input: { replays: string[] }; output: OrProblem<{ replay: string; result: GameResult }>[] };
}

import { Signal } from '../engine/signal';
import { GameAnalysis, type AnalysedGame } from '../statistics/patterns';
import type { GameResult } from '../statistics/result';
import type { Files } from '../storage/files';
import { LineLog } from '../storage/line-log';
import type { Results } from '../storage/results/results';
import { Turns } from '../storage/turns';
import type { WorkerPool } from './pool';

/** The name carries the version. */
const FOLDER = 'analyses-1';
/** Only so many of the latest games of each category are analysed, since older ones say little about the player now. */
export const ANALYSED_GAMES = 500;
const GAMES_A_JOB = 8;
const TELL_EVERY_MS = 700;

/** The patterns of the stored games. Each game is analysed once, on a worker thread, when somebody first asks. */
export class Analyses {
  /** More games have been analysed. */
  readonly changed = new Signal();
  /** How many games are still to be analysed. */
  pending = 0;
  private readonly known = new Map<string, GameAnalysis>();
  private readonly log: LineLog<GameAnalysis>;
  private readonly turns = new Turns();
  private isWorking = false;

  constructor(
    files: Files,
    private readonly results: Results,
    private readonly workers: WorkerPool,
  ) {
    this.log = new LineLog(files, FOLDER, GameAnalysis);
  }

  /** What is known so far of the latest of these games. */
  of(games: readonly GameResult[]): AnalysedGame[] {
    return games.slice(-ANALYSED_GAMES).flatMap(({ id, date }) => {
      const analysis = this.known.get(id);
      return analysis ? { ...analysis, date } : [];
    });
  }

  /** Resolves once what is stored has been read. The missing games are then analysed, the latest first. */
  async catchUp(): Promise<void> {
    await this.missing();
    if (this.isWorking) return;
    this.isWorking = true;
    void this.work()
      .catch(() => (this.pending = 0))
      .finally(() => {
        this.isWorking = false;
      });
  }

  clear(): Promise<void> {
    return this.turns.take(() => (this.known.clear(), this.log.clear()));
  }

  private async work(): Promise<void> {
    for (let told = performance.now(), games = await this.missing(); games.length > 0;) {
      const ids = games.slice(0, GAMES_A_JOB).map(({ id }) => id);
      const replays = await Promise.all(ids.map((id) => this.results.textOf(id).catch(() => '')));
      const found = (await this.workers.result('analyseGames', { replays })).map((each, i) => ({
        waits: {},
        lessons: [],
        ...each,
        id: ids[i],
      }));
      for (const analysis of found) this.known.set(analysis.id, analysis);
      // What cannot be read or written now is tried again by the next window.
      await this.turns.take(() => this.log.add(found.filter((each) => !('problem' in each)))).catch(() => undefined);
      games = await this.missing();
      if (games.length > 0 && performance.now() - told < TELL_EVERY_MS) continue;
      told = performance.now();
      this.changed.fire();
    }
  }

  private missing(): Promise<GameResult[]> {
    return this.turns.take(async () => {
      const { categories } = await this.results.read();
      const wanted = [...categories.values()].flatMap(({ games }) =>
        games[0].assisted ? [] : games.slice(-ANALYSED_GAMES),
      );
      const ids = new Set(wanted.map(({ id }) => id));
      const take = (analysis: GameAnalysis): unknown => ids.has(analysis.id) && this.known.set(analysis.id, analysis);
      if (!(await this.log.readNew(take).catch(() => true))) await this.log.readAll(take);
      const missing = wanted.filter(({ id }) => !this.known.has(id)).sort((a, b) => b.date - a.date);
      this.pending = missing.length;
      return missing;
    });
  }
}

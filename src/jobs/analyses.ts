import { Signal } from '../engine/signal';
import { GameAnalysis, type AnalysedGame } from '../statistics/patterns';
import type { GameResult } from '../statistics/result';
import { listByDate } from '../statistics/sorted-list';
import type { Attempts } from '../storage/attempts';
import type { Files } from '../storage/files';
import { HistoryFolder, type Period } from '../storage/history-folder';
import { inSlices } from '../storage/in-slices';
import { LineLog } from '../storage/line-log';
import type { Results } from '../storage/results/results';
import { Queue } from '../storage/queue';
import { waitAtMost } from '../storage/wait';
import { baselineOf, practiceStarts } from '../training/progress';
import type { WorkerPool } from './pool';

/** The name carries the version. Earlier versions are not read, since their games are analysed again. */
const FOLDER = 'analyses-2';
/** Only so many of the latest games of each category are analysed, since older ones say little about the player now. */
export const ANALYSED_GAMES = 500;
const GAMES_A_JOB = 8;
const TELL_EVERY_MS = 700;
/** A huge game can take much longer to analyse than a player will wait for a puzzle. */
const MOST_WAIT_MS = 2000;

/** The patterns of the stored games. Each game is analysed once, on a worker thread, when somebody first asks. */
export class Analyses {
  /** More games have been analysed. */
  readonly changed = new Signal();
  private readonly jobEnded = new Signal();
  private readonly known = new Map<string, GameAnalysis>();
  /** The ids of the games whose analyses are worth keeping in memory. */
  private wanted = new Set<string>();
  /** Those of them that are still to be analysed, the latest last. */
  private queue: GameResult[] = [];
  private readonly folder: HistoryFolder;
  private opened: { readonly period: Period; readonly log: LineLog<GameAnalysis> } | undefined;
  private readonly storageWork = new Queue();
  private isWorking = false;

  constructor(
    files: Files,
    private readonly results: Results,
    private readonly attempts: Attempts,
    private readonly workers: WorkerPool,
  ) {
    this.folder = new HistoryFolder(files);
  }

  /** How many games are still to be analysed. */
  get pending(): number {
    return this.queue.length;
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
    await this.storageWork.add(() => this.fillQueue());
    if (this.isWorking) return;
    this.isWorking = true;
    void this.work()
      .catch(() => (this.queue = []))
      .finally(() => {
        this.isWorking = false;
        this.jobEnded.fire();
      });
  }

  /** As `catchUp`, but it also waits a moment for the few games that were played last. */
  async catchUpWithLatest(): Promise<void> {
    await this.catchUp();
    const latest = (await this.results.read()).all.slice(-GAMES_A_JOB).filter(({ id }) => this.wanted.has(id));
    const isDone = (): boolean => !this.isWorking || latest.every(({ id }) => this.known.has(id));
    if (!isDone()) await waitAtMost(MOST_WAIT_MS, (finish) => this.jobEnded.listen(() => isDone() && finish()));
  }

  private async work(): Promise<void> {
    for (let told = performance.now(); this.queue.length > 0;) {
      const { opened } = this;
      const ids = this.queue.slice(-GAMES_A_JOB).flatMap(({ id }) => (this.known.has(id) ? [] : id));
      const replays = await Promise.all(ids.map((id) => this.results.textOf(id).catch(() => '')));
      const found = (await this.workers.result('analyseGames', { replays })).map((each, i) => ({
        waits: {},
        slowMoves: [],
        ...each,
        id: ids[i],
      }));
      await this.storageWork.add(async () => {
        await this.readLog();
        if (this.opened === opened) {
          for (const analysis of found) this.known.set(analysis.id, analysis);
          // What cannot be read or written now is tried again by the next window.
          await opened?.log.add(found.filter((each) => !('problem' in each))).catch(() => undefined);
        }
        while (this.known.has(this.queue.at(-1)?.id ?? '')) this.queue.pop();
        if (this.queue.length === 0) await this.fillQueue();
      });
      this.jobEnded.fire();
      if (this.queue.length > 0 && performance.now() - told < TELL_EVERY_MS) continue;
      told = performance.now();
      this.changed.fire();
    }
  }

  /** Lists the games that are still to be analysed. It looks at every wanted game, so it is too slow to call for each job. */
  private async fillQueue(): Promise<void> {
    const { categories } = await this.results.read();
    const starts = practiceStarts(await this.attempts.read());
    const [wanted, latest] = [new Set<string>(), [] as GameResult[]];
    await inSlices(categories.values(), ({ games }) => {
      if (games[0].assisted) return;
      // The games before a pattern was practised are kept however old they get, since progress is measured from them.
      const baselines = games.length > ANALYSED_GAMES ? starts.flatMap((start) => baselineOf(games, start)) : [];
      for (const game of new Set([...baselines, ...games.slice(-ANALYSED_GAMES)])) {
        wanted.add(game.id);
        latest.push(game);
      }
    });
    this.wanted = wanted;
    await this.readLog();
    const missing = listByDate<GameResult>();
    await inSlices(latest.values(), (game) => this.known.has(game.id) || missing.add(game));
    this.queue = missing.items;
  }

  /** Takes in what other windows have analysed, and starts afresh after a Reset. */
  private async readLog(): Promise<void> {
    const period = await this.folder.current().catch(() => this.opened?.period);
    if (!period) return;
    if (this.opened?.period !== period) {
      this.opened = { period, log: new LineLog(period.files, FOLDER, GameAnalysis) };
      this.known.clear();
      this.queue = [];
    }
    const { log } = this.opened;
    const take = (analysis: GameAnalysis): unknown =>
      this.wanted.has(analysis.id) && this.known.set(analysis.id, analysis);
    if (!(await log.readNew(take).catch(() => true))) await log.readAll(take);
  }
}

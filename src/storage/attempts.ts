import { causeOf, Problem } from '../engine/problem';
import { Signal } from '../engine/signal';
import { Attempt } from '../training/attempt';
import { PracticeHistory } from '../training/practice-history';
import type { Files } from './files';
import { HistoryFolder, type Period } from './history-folder';
import { LineLog } from './line-log';
import { Retry } from './retry';
import { Queue } from './queue';

/** The names carry the version. The first is read and never written. */
const [FIRST_FOLDER, FOLDER] = ['practice-1', 'practice-2'];

interface Logs {
  readonly period: Period;
  readonly first: LineLog<Attempt>;
  readonly log: LineLog<Attempt>;
}

/** The player's attempts at puzzles, which all windows share. */
export class Attempts {
  readonly changed = new Signal();
  private history = new PracticeHistory();
  /** Those that are not written yet, each with the time at which it came. They count meanwhile. */
  private readonly unsaved = new Map<Attempt, number>();
  private isFailing = false;
  private readonly folder: HistoryFolder;
  private opened: Logs | undefined;
  private readonly queue = new Queue();
  private readonly retry = new Retry(() => this.flush());

  constructor(
    files: Files,
    private readonly report: (problem: Problem) => void,
  ) {
    this.folder = new HistoryFolder(files);
  }

  /** All that can be read, with what other windows have stored. After the first call it costs next to nothing. */
  read(): Promise<PracticeHistory> {
    return this.queue.add(async () => {
      await this.catchUp().catch(() => undefined);
      return this.history;
    });
  }

  /** Why `read` gives less than was stored. */
  problems(): Promise<Problem[]> {
    return this.queue.add(() =>
      this.catchUp().then(
        ({ first, log }) => [...first.problems, ...log.problems],
        (error: unknown) => [Problem.from(causeOf(error))],
      ),
    );
  }

  add(attempt: Attempt): void {
    this.unsaved.set(attempt, Date.now());
    this.history.add(attempt);
    this.flush();
    this.changed.fire();
  }

  /** Tries all that is unwritten, now and until it succeeds. A run of failures is reported once. */
  flush(): void {
    void this.queue.add(async () => {
      if (this.unsaved.size === 0) return;
      try {
        const { log } = await this.catchUp();
        const waiting = [...this.unsaved.keys()];
        await log.add(waiting);
        for (const attempt of waiting) this.unsaved.delete(attempt);
        this.isFailing = false;
      } catch (error) {
        if (!this.isFailing)
          this.report(new Problem('Your practice could not be saved, but you can go on. {0}', causeOf(error)));
        this.isFailing = true;
      }
      this.retry.note(!this.isFailing);
    });
  }

  /** Stores attempts from elsewhere, and says how many of them were new. */
  adopt(attempts: readonly Attempt[]): Promise<number> {
    return this.queue.add(async () => {
      const { log } = await this.catchUp();
      const { history } = this;
      const fresh = [...new Map(attempts.filter(({ id }) => !history.has(id)).map((each) => [each.id, each])).values()];
      await log.add(fresh);
      for (const attempt of fresh) history.add(attempt);
      return fresh.length;
    });
  }

  settled(): Promise<void> {
    return this.queue.settled();
  }

  /** Brings the history up to date, and gives its logs. */
  private async catchUp(): Promise<Logs> {
    const period = await this.folder.current();
    const take = (attempt: Attempt): void => this.history.add(attempt);
    const readNew = async ({ first, log }: Logs): Promise<boolean> => (await first.readNew(take)) && log.readNew(take);
    if (this.opened?.period === period && (await readNew(this.opened))) return this.opened;
    const [first, log] = [FIRST_FOLDER, FOLDER].map((folder) => new LineLog(period.files, folder, Attempt));
    const opened = { period, first, log };
    [this.opened, this.history] = [opened, new PracticeHistory()];
    for (const [attempt, date] of this.unsaved) {
      if (period.beganAfter(date)) this.unsaved.delete(attempt);
      else take(attempt);
    }
    await readNew(opened);
    return opened;
  }
}

import { causeOf, Problem } from '../engine/problem';
import { Signal } from '../engine/signal';
import { Attempt } from '../training/attempt';
import { PracticeHistory } from '../training/practice-history';
import type { Files } from './files';
import { LineLog } from './line-log';
import { Turns } from './turns';

/** The name carries the version. */
const FOLDER = 'practice-1';

/** The player's attempts at puzzles, which all windows share. */
export class Attempts {
  readonly changed = new Signal();
  private history = new PracticeHistory();
  /** Those that could not be written yet. They count meanwhile. */
  private unsaved: Attempt[] = [];
  private isFailing = false;
  private readonly log: LineLog<Attempt>;
  private readonly turns = new Turns();

  constructor(
    files: Files,
    private readonly report: (problem: Problem) => void,
  ) {
    this.log = new LineLog(files, FOLDER, Attempt);
  }

  /** With what other windows have stored. After the first call it costs next to nothing. */
  read(): Promise<PracticeHistory> {
    return this.turns.take(() => this.current());
  }

  /** Rejects if a file cannot be read. `read` then gives what it could. */
  checkReadable(): Promise<void> {
    return this.turns.take(async () => void (await this.log.readNew((attempt) => this.history.add(attempt))));
  }

  add(attempt: Attempt): void {
    this.unsaved.push(attempt);
    this.history.add(attempt);
    this.flush();
    this.changed.fire();
  }

  /** Tries all that is unwritten. A run of failures is reported once. */
  flush(): void {
    void this.turns.take(async () => {
      const waiting = this.unsaved.slice();
      if (waiting.length === 0) return;
      try {
        await this.current();
        await this.log.add(waiting);
        this.unsaved = this.unsaved.filter((each) => !waiting.includes(each));
        this.isFailing = false;
      } catch (error) {
        if (!this.isFailing)
          this.report(new Problem('Your practice could not be saved, but you can go on. {0}', causeOf(error)));
        this.isFailing = true;
      }
    });
  }

  /** Stores attempts from elsewhere, and says how many of them were new. */
  adopt(attempts: readonly Attempt[]): Promise<number> {
    return this.turns.take(async () => {
      const history = await this.current();
      const fresh = [...new Map(attempts.filter(({ id }) => !history.has(id)).map((each) => [each.id, each])).values()];
      await this.log.add(fresh);
      for (const attempt of fresh) history.add(attempt);
      return fresh.length;
    });
  }

  clear(): Promise<void> {
    const clear = async (): Promise<void> => {
      // A browser's tab removes only the files that it has heard of.
      await this.current();
      await this.log.clear();
      [this.history, this.unsaved] = [new PracticeHistory(), []];
    };
    return this.turns.take(clear).finally(() => this.changed.fire());
  }

  settled(): Promise<void> {
    return this.turns.settled();
  }

  private async current(): Promise<PracticeHistory> {
    const take = (attempt: Attempt): void => this.history.add(attempt);
    if (await this.log.readNew(take).catch(() => true)) return this.history;
    this.history = new PracticeHistory();
    await this.log.readAll(take);
    this.unsaved.forEach(take);
    return this.history;
  }
}

import { causeOf, Problem } from '../../engine/problem';
import { originalId, type GameRecord } from '../../engine/record';
import { Signal } from '../../engine/signal';
import type { Board, Mode } from '../../engine/types';
import { dailyStreak } from '../../statistics/daily-streak';
import { resultOf, standingOf, type GameResult, type Standing } from '../../statistics/result';
import { readReplay, RECORD_EXTENSION, writeReplay } from '../../formats/native/record-text';
import type { Files } from '../files';
import { ResultIndex } from './result-index';

const FOLDER = 'replays';

/** The finished games: one replay file each, named by the game's id, so that windows never share a total. */
export class Results {
  /** Fires when games have been added or removed, here or by another window. */
  readonly changed = new Signal();
  private readonly index: ResultIndex;
  private readonly known = new Map<string, GameResult>();
  /** Games whose file could not be written yet. They count meanwhile, and each later save tries them again. */
  private readonly unsaved = new Map<string, GameRecord>();
  private readonly unreadable = new Set<string>();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: Files,
    private readonly report: (problem: Problem) => void,
    /** Works out a game's result; in the extension, on another thread. */
    private readonly summarise = (record: GameRecord): Promise<GameResult> => Promise.resolve(resultOf(record)),
  ) {
    this.index = new ResultIndex(files);
  }

  /** Every result, oldest first, with those that other windows have stored. Never fails. */
  all(): Promise<GameResult[]> {
    return this.inTurn(async () => {
      // An unreadable folder is reported when a write to it fails.
      await this.scan().catch(() => undefined);
      return [...this.known.values()].sort((a, b) => a.date - b.date);
    });
  }

  /** The player's records on one board in one mode. */
  async standing(board: Board, mode: Mode): Promise<Standing> {
    return standingOf(await this.all(), board, mode);
  }

  async get(id: string): Promise<GameResult | undefined> {
    return (await this.all()).findLast((result) => result.id === id);
  }

  async newest(): Promise<GameResult | undefined> {
    return (await this.all()).at(-1);
  }

  /** The first game of a day's board, which is the one that counts. */
  async daily(day: string): Promise<GameResult | undefined> {
    return (await this.all()).find(({ daily }) => daily === day);
  }

  async dailyStreak(today: string): Promise<number> {
    return dailyStreak(await this.all(), today);
  }

  /** Takes in what other windows have stored. */
  refresh(): void {
    this.changed.fire();
  }

  /** Stores a finished game, unless its id is stored already. Resolves to whether it is now on disk. */
  add(finished: GameRecord): Promise<boolean> {
    return this.inTurn(async () => {
      const record: GameRecord = (await this.hasEndedElsewhere(finished.id))
        ? { ...finished, origin: 'retry' }
        : finished;
      this.unsaved.set(record.id, record);
      try {
        for (const each of this.unsaved.values()) await this.write(each);
        return true;
      } catch (error) {
        if (!this.known.has(record.id)) this.known.set(record.id, await this.summarise(record));
        this.report(new Problem('The result could not be saved, but you can play on. {0}', causeOf(error)));
        return false;
      }
    }).finally(() => this.changed.fire());
  }

  /** Stores a game from elsewhere. Resolves to false if it is stored already, and fails if it cannot be. */
  adopt(replay: string, result: GameResult): Promise<boolean> {
    return this.inTurn(async () => {
      if (await this.isStored(result.id)) return false;
      await this.files.write(pathOf(result.id), replay);
      await this.remember(result);
      return true;
    });
  }

  /** Forgets every finished game. */
  clear(): Promise<void> {
    return this.inTurn(async () => {
      await this.files.remove(FOLDER);
      await this.index.clear();
      for (const memory of [this.known, this.unsaved, this.unreadable]) memory.clear();
    });
  }

  async load(id: string): Promise<GameRecord> {
    return readReplay(await this.textOf(id));
  }

  async textOf(id: string): Promise<string> {
    const unsaved = this.unsaved.get(id);
    const text = unsaved ? writeReplay(unsaved) : await this.files.read(pathOf(id));
    if (text === undefined) throw new Problem('That game is no longer stored.');
    return text;
  }

  /** Whether another window's copy of this game has ended, and so may have shown its mines. */
  private async hasEndedElsewhere(id: string): Promise<boolean> {
    const stored = await this.storedIds().catch(() => []);
    return stored.some((other) => other !== id && originalId(other) === originalId(id));
  }

  private async write(record: GameRecord): Promise<void> {
    if (!(await this.isStored(record.id))) {
      await this.files.write(pathOf(record.id), writeReplay(record));
      await this.remember(await this.summarise(record));
    }
    this.unsaved.delete(record.id);
  }

  private remember(result: GameResult): Promise<void> {
    this.known.set(result.id, result);
    return this.index.add([result]);
  }

  private async isStored(id: string): Promise<boolean> {
    return Boolean(await this.files.modified(pathOf(id)));
  }

  private async storedIds(): Promise<string[]> {
    const names = (await this.files.list(FOLDER)).filter((name) => name.endsWith(RECORD_EXTENSION));
    return names.map((name) => name.slice(0, -RECORD_EXTENSION.length));
  }

  private async scan(): Promise<void> {
    const ids = new Set(await this.storedIds());
    for (const id of this.known.keys()) if (!ids.has(id) && !this.unsaved.has(id)) this.known.delete(id);
    const missing = [...ids].filter((id) => !this.known.has(id) && !this.unreadable.has(id));
    if (missing.length === 0) return;
    const indexed = await this.index.read();
    const derived: GameResult[] = [];
    let firstProblem: Problem | undefined;
    for (const id of missing) {
      try {
        const result = indexed.get(id) ?? { ...(await this.summarise(await this.load(id))), id };
        this.known.set(id, result);
        if (!indexed.has(id)) derived.push(result);
      } catch (error) {
        this.unreadable.add(id);
        const place = this.files.locate(pathOf(id));
        firstProblem ??= new Problem('The stored game {0} cannot be read, and is left out. {1}', place, causeOf(error));
      }
    }
    if (firstProblem) this.report(firstProblem);
    await this.index.add(derived);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }
}

function pathOf(id: string): string {
  return `${FOLDER}/${id}${RECORD_EXTENSION}`;
}

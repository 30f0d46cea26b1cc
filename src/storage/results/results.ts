import { causeOf, Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import { Signal } from '../../engine/signal';
import { isOfNewerVersion, readReplayHead } from '../../formats/native/record-text';
import type { GameResult } from '../../statistics/result';
import { ResultSet } from '../../statistics/result-set';
import type { Files } from '../files';
import { HistoryFolder, type Period } from '../history-folder';
import { batchesOf, inSlices } from '../in-slices';
import { Queue } from '../queue';
import { KnownResults, type Summarise } from './known-results';
import { goesFurther, isSameReplay, progressIn, ReplayFiles, replayOf } from './replay-files';

const WRITES_AT_ONCE = 32;

/** `kept` is for a stored copy that cannot be judged, since it is of a newer format or does not open. */
export type Adoption = 'added' | 'repaired' | 'present' | 'kept';

/** The games since the last Reset. */
interface Store {
  readonly period: Period;
  readonly replays: ReplayFiles;
  readonly known: KnownResults;
}

export interface ForeignGame {
  readonly replay: string;
  readonly result: GameResult;
}

/** The finished games, which all windows share. */
export class Results {
  /** Fires when games have been added or removed, here or by another window. */
  readonly changed = new Signal();
  private readonly folder: HistoryFolder;
  private store: Store | undefined;
  private sweeping: Promise<unknown> | undefined;
  /** The replays that could not be written yet. Their games count meanwhile. */
  private readonly unsaved = new Map<string, { replay: string; date: number }>();
  /** The games whose later moves could not be written, which is told once. */
  private readonly unextended = new Set<string>();
  /** Writing a replay never waits for the results to load, which can take long. */
  private readonly writes = new Queue();
  private readonly reads = new Queue();
  private beingJudged = 0;

  constructor(
    files: Files,
    private readonly report: (problem: Problem) => void,
    private readonly summarise: Summarise,
  ) {
    this.folder = new HistoryFolder(files);
  }

  /** Every result, with those that other windows have stored. After the first call it costs next to nothing. */
  read(): Promise<ResultSet> {
    return this.reads.add(async () => {
      // A folder that cannot be read is reported when a write to it fails.
      const store = await this.open().catch(() => this.store);
      return store ? store.known.current() : new ResultSet();
    });
  }

  /** Tells the listeners of what other windows have stored, if anybody has asked for the results. */
  refresh(): void {
    if (this.store) this.changed.fire();
  }

  /** Stores a finished game, unless its id is stored already or a Reset came after it. Resolves to whether nothing is left to write. */
  add(finished: GameRecord): Promise<boolean> {
    const { id, date } = finished;
    return this.writes.add(async () => {
      const store = await this.open().catch((error: unknown) => Problem.from(causeOf(error)));
      const failed = this.unsaved.get(id);
      if (!(store instanceof Problem)) {
        if (store.period.beganAfter(date) || (await store.replays.has(id).catch(() => false))) return true;
      }
      // Another window's copy of this game may have shown its mines.
      const isKnownBoard = !failed && (await this.hasEndedElsewhere(id));
      const replay = failed?.replay ?? (await replayOf(isKnownBoard ? { ...finished, origin: 'retry' } : finished));
      this.unsaved.set(id, { replay, date });
      let isOnDisk = true;
      try {
        if (store instanceof Problem) throw store;
        await store.replays.write(id, replay);
        this.unsaved.delete(id);
      } catch (error) {
        if (failed) return false;
        this.report(notSaved(error));
        isOnDisk = false;
      }
      if (!(store instanceof Problem)) this.remember(store, replay, isOnDisk);
      return isOnDisk;
    });
  }

  /** Adds to a stored game what was played after an undo of its ending. Resolves to whether nothing is left to write. */
  extend(record: GameRecord): Promise<boolean> {
    return this.writes.add(async () => {
      try {
        const { replays } = await this.open();
        const stored = await replays.read(record.id);
        if (stored === undefined || isOfNewerVersion(stored)) return true;
        const replay = await replayOf({ ...headOf(stored, record), events: record.events });
        const [own, other] = [replay, stored].map(progressIn);
        if (own.length > other.length) await replays.write(record.id, replay);
        if (!own.startsWith(other) && !other.startsWith(own)) {
          this.report(
            new Problem(
              'Two windows played on differently from this game’s undone ending. Its review keeps the longer way.',
            ),
          );
        }
        return true;
      } catch (error) {
        if (!this.unextended.has(record.id)) this.report(notSaved(error));
        this.unextended.add(record.id);
        return false;
      }
    });
  }

  /** Stores games from elsewhere. Each takes the place of a stored copy that is damaged or shorter. */
  async adopt(games: readonly ForeignGame[]): Promise<Adoption[]> {
    // Loading after the replays are written would work each of them out again.
    const store = await this.open();
    const set = await this.reads.add(() => store.known.current());
    const outcomes: Adoption[] = [];
    const onDisk = new Set<ForeignGame>();
    const firsts = new Map(games.toReversed().map((game) => [game.result.id, game]));
    try {
      for (const batch of batchesOf(games, WRITES_AT_ONCE)) {
        const fresh = batch.filter((game) => firsts.get(game.result.id) === game);
        const adopted = await this.writes.add(() => this.adoptBatch(store.replays, fresh, onDisk));
        outcomes.push(...batch.map((game) => adopted[fresh.indexOf(game)] ?? 'present'));
      }
    } finally {
      const written = games.filter((game) => onDisk.has(game) && !set.get(game.result.id));
      await this.reads.add(() => store.known.add(written.map(({ result }) => result)));
    }
    return outcomes;
  }

  /** Deletes every finished game, and with them all practice and analyses, for every window. A failure deletes nothing. */
  async resetHistory(): Promise<void> {
    await this.writes.add(() => this.folder.reset());
    this.changed.fire();
    await this.settled();
    await this.folder.sweep().catch((error: unknown) => {
      throw new Problem('The history is reset, but some of its files could not be removed yet. {0}', causeOf(error));
    });
  }

  async textOf(id: string): Promise<string> {
    const text =
      this.unsaved.get(id)?.replay ??
      (await this.store?.replays.read(id)) ??
      (await (await this.open()).replays.read(id));
    if (text === undefined) throw new Problem('That game is no longer stored.');
    return text;
  }

  /** Every game that has a file, readable or not: those with a result oldest first, and then the others. */
  async storedIds(): Promise<string[]> {
    const [set, others] = [await this.read(), await (await this.open()).replays.ids()];
    const ids: string[] = [];
    await inSlices(set.all.values(), ({ id }) => (others.delete(id), ids.push(id)));
    return ids.concat([...others]);
  }

  /** Where a player would find a game's file. */
  locate(id: string): string {
    return this.store?.replays.locate(id) ?? id;
  }

  async settled(): Promise<void> {
    await this.writes.settled();
    await this.reads.settled();
    await this.sweeping;
  }

  private async open(): Promise<Store> {
    const period = await this.folder.current();
    if (this.store?.period === period) return this.store;
    for (const [id, { date }] of this.unsaved) if (period.beganAfter(date)) this.unsaved.delete(id);
    // A Reset that was cut short has left files behind. What cannot be removed now waits for the next start.
    this.sweeping ??= this.folder.sweep().catch(() => undefined);
    const replays = new ReplayFiles(period.files);
    return (this.store = {
      period,
      replays,
      known: new KnownResults(period.files, replays, this.summarise, this.report),
    });
  }

  private async hasEndedElsewhere(id: string): Promise<boolean> {
    if (!this.store) return false;
    const { loaded } = this.store.known;
    // Judging the game before this one can take long.
    if (loaded) return (this.beingJudged > 0 ? loaded : await this.read()).hasCopyOf(id);
    return this.store.replays.hasCopyOf(id).catch(() => false);
  }

  private remember({ known }: Store, replay: string, isOnDisk: boolean): void {
    this.beingJudged++;
    void this.reads.add(async () => {
      const [summary] = await this.summarise([replay]).finally(() => this.beingJudged--);
      if ('result' in summary && isOnDisk) await known.add([summary.result]);
      else if ('result' in summary) (await known.current()).add(summary.result);
      this.changed.fire();
    });
  }

  /** `onDisk` gets each game that now has a sound file, even if the write of another fails. */
  private async adoptBatch(
    replays: ReplayFiles,
    games: readonly ForeignGame[],
    onDisk: Set<ForeignGame>,
  ): Promise<Adoption[]> {
    const copies = await Promise.all(games.map(({ result }) => replays.read(result.id).catch(() => null)));
    // One job for them all, since each job takes a thread.
    const differing = copies.flatMap((copy, at) =>
      typeof copy !== 'string' || isSameReplay(games[at].replay, copy) ? [] : copy,
    );
    const summaries = differing.length > 0 ? await this.summarise(differing) : [];
    const damaged = new Set(differing.filter((_, at) => !('result' in summaries[at])));
    const adopt = async ({ replay, result }: ForeignGame, at: number): Promise<Adoption> => {
      const copy = copies[at];
      if (copy === null || (copy !== undefined && isOfNewerVersion(copy))) return 'kept';
      if (copy !== undefined && !damaged.has(copy) && !goesFurther(replay, copy)) return 'present';
      await replays.write(result.id, replay);
      return copy === undefined ? 'added' : 'repaired';
    };
    const adoptions = games.map(adopt);
    for (const [at, outcome] of (await Promise.allSettled(adoptions)).entries())
      if (outcome.status === 'fulfilled' && outcome.value !== 'kept') onDisk.add(games[at]);
    return Promise.all(adoptions);
  }
}

/** A stored game keeps its date and its origin. */
function headOf(stored: string, otherwise: GameRecord): GameRecord {
  try {
    return readReplayHead(stored);
  } catch {
    return otherwise;
  }
}

function notSaved(error: unknown): Problem {
  return new Problem('The result could not be saved, but you can play on. {0}', causeOf(error));
}

import { causeOf, Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import { Signal } from '../../engine/signal';
import { readReplayHead } from '../../formats/native/record-text';
import type { GameResult } from '../../statistics/result';
import type { ResultSet } from '../../statistics/result-set';
import type { Files } from '../files';
import { batchesOf, inSlices } from '../in-slices';
import { Turns } from '../turns';
import { KnownResults, type Summarise } from './known-results';
import { goesFurther, progressIn, ReplayFiles, replayOf } from './replay-files';

const WRITES_AT_ONCE = 32;

export type Adoption = 'added' | 'repaired' | 'present';

interface ForeignGame {
  readonly replay: string;
  readonly result: GameResult;
}

/** The finished games, which all windows share. */
export class Results {
  /** Fires when games have been added or removed, here or by another window. */
  readonly changed = new Signal();
  private readonly replays: ReplayFiles;
  private readonly known: KnownResults;
  /** The replays that could not be written yet. Their games count meanwhile. */
  private readonly unsaved = new Map<string, string>();
  /** Writing a replay never waits for the results to load, which can take long. */
  private readonly writes = new Turns();
  private readonly reads = new Turns();
  private beingJudged = 0;

  constructor(
    files: Files,
    private readonly report: (problem: Problem) => void,
    private readonly summarise: Summarise,
  ) {
    this.replays = new ReplayFiles(files);
    this.known = new KnownResults(files, this.replays, summarise, report);
  }

  /** Every result, with those that other windows have stored. After the first call it costs next to nothing. */
  read(): Promise<ResultSet> {
    return this.reads.take(() => this.known.current());
  }

  /** Tells the listeners of what other windows have stored, if anybody has asked for the results. */
  refresh(): void {
    if (this.known.loaded) this.changed.fire();
  }

  /** Stores a finished game, unless its id is stored already. Resolves to whether it is now on disk. */
  add(finished: GameRecord): Promise<boolean> {
    const { id } = finished;
    return this.writes.take(async () => {
      const isRetried = this.unsaved.has(id);
      if (await this.replays.has(id).catch(() => false)) return true;
      // Another window's copy of this game may have shown its mines.
      const isKnownBoard = !isRetried && (await this.hasEndedElsewhere(id));
      const replay =
        this.unsaved.get(id) ?? (await replayOf(isKnownBoard ? { ...finished, origin: 'retry' } : finished));
      this.unsaved.set(id, replay);
      try {
        await this.replays.write(id, replay);
        this.unsaved.delete(id);
      } catch (error) {
        if (isRetried) return false;
        this.report(notSaved(error));
      }
      this.remember(replay, !this.unsaved.has(id));
      return !this.unsaved.has(id);
    });
  }

  /** Adds to a stored game what was played after an undo of its ending. Resolves to whether nothing is left to write. */
  extend(record: GameRecord): Promise<boolean> {
    return this.writes.take(async () => {
      try {
        const stored = await this.replays.read(record.id);
        if (stored === undefined) return true;
        const replay = await replayOf({ ...headOf(stored, record), events: record.events });
        const [own, other] = [replay, stored].map(progressIn);
        if (own.length > other.length) await this.replays.write(record.id, replay);
        if (!own.startsWith(other) && !other.startsWith(own)) {
          this.report(
            new Problem(
              'Two windows played on differently from this game’s undone ending. Its review keeps the longer way.',
            ),
          );
        }
        return true;
      } catch (error) {
        this.report(notSaved(error));
        return false;
      }
    });
  }

  /** Stores games from elsewhere. Each takes the place of a stored copy that is damaged or shorter. */
  async adopt(games: readonly ForeignGame[]): Promise<Adoption[]> {
    // Loading after the replays are written would work each of them out again.
    const set = await this.read();
    const outcomes: Adoption[] = [];
    const firsts = new Map(games.toReversed().map((game) => [game.result.id, game]));
    try {
      for (const batch of batchesOf(games, WRITES_AT_ONCE)) {
        const fresh = batch.filter((game) => firsts.get(game.result.id) === game);
        const adopted = await this.writes.take(() => this.adoptBatch(fresh));
        outcomes.push(...batch.map((game) => adopted[fresh.indexOf(game)] ?? 'present'));
      }
    } finally {
      const written = games.filter(({ result }, index) => index < outcomes.length && !set.get(result.id));
      await this.reads.take(() => this.known.add(written.map(({ result }) => result)));
    }
    return outcomes;
  }

  /** Forgets every finished game. */
  clear(): Promise<void> {
    this.unsaved.clear();
    return this.reads.take(() => this.known.clear()).finally(() => this.changed.fire());
  }

  async textOf(id: string): Promise<string> {
    const text = this.unsaved.get(id) ?? (await this.replays.read(id));
    if (text === undefined) throw new Problem('That game is no longer stored.');
    return text;
  }

  /** Every game that has a file, readable or not: those with a result oldest first, and then the others. */
  async storedIds(): Promise<string[]> {
    const [set, others] = [await this.read(), await this.replays.ids()];
    const ids: string[] = [];
    await inSlices(set.all.values(), ({ id }) => (others.delete(id), ids.push(id)));
    return ids.concat([...others]);
  }

  /** Where a player would find a game's file. */
  locate(id: string): string {
    return this.replays.locate(id);
  }

  async settled(): Promise<void> {
    await this.writes.settled();
    await this.reads.settled();
  }

  private async hasEndedElsewhere(id: string): Promise<boolean> {
    const { loaded } = this.known;
    // Judging the game before this one can take long.
    if (loaded) return (this.beingJudged > 0 ? loaded : await this.read()).hasCopyOf(id);
    return this.replays.hasCopyOf(id).catch(() => false);
  }

  private remember(replay: string, isOnDisk: boolean): void {
    this.beingJudged++;
    void this.reads.take(async () => {
      const [summary] = await this.summarise([replay]).finally(() => this.beingJudged--);
      if ('result' in summary && isOnDisk) await this.known.add([summary.result]);
      else if ('result' in summary) (await this.known.current()).add(summary.result);
      this.changed.fire();
    });
  }

  private async adoptBatch(games: readonly ForeignGame[]): Promise<Adoption[]> {
    const copies = await Promise.all(games.map(({ result }) => this.replays.read(result.id).catch(() => '')));
    // One job for them all, since each job takes a thread.
    const differing = copies.flatMap((copy, at) => (copy === undefined || copy === games[at].replay ? [] : copy));
    const summaries = differing.length > 0 ? await this.summarise(differing) : [];
    const damaged = new Set(differing.filter((_, at) => !('result' in summaries[at])));
    const adopt = async ({ replay, result }: ForeignGame, at: number): Promise<Adoption> => {
      const copy = copies[at];
      if (copy !== undefined && !damaged.has(copy) && !goesFurther(replay, copy)) return 'present';
      await this.replays.write(result.id, replay);
      return copy === undefined ? 'added' : 'repaired';
    };
    return Promise.all(games.map(adopt));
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

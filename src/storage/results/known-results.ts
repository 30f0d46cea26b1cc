import { causeOf, Problem, type ProblemData } from '../../engine/problem';
import type { GameResult } from '../../statistics/result';
import { ResultSet } from '../../statistics/result-set';
import type { Files } from '../files';
import { batchesOf, inSlices } from '../in-slices';
import type { ReplayFiles } from './replay-files';
import { ResultIndex } from './result-index';

/** A stored replay's result, or why it has none. */
export type Summary = { readonly result: GameResult } | { readonly problem: ProblemData };
export type Summarise = (replays: string[]) => Promise<Summary[]>;

const REPLAYS_AT_ONCE = 64;

/** The results in memory, kept equal to those on disk. They are loaded once. One call at a time. */
export class KnownResults {
  /** Undefined until they are first asked for. */
  loaded: ResultSet | undefined;
  private readonly index: ResultIndex;

  constructor(
    files: Files,
    private readonly replays: ReplayFiles,
    private readonly summarise: Summarise,
    private readonly report: (problem: Problem) => void,
  ) {
    this.index = new ResultIndex(files);
  }

  /** All results, with those that other windows have stored. Never fails: an unreadable folder is reported when a write to it fails. */
  async current(): Promise<ResultSet> {
    const { loaded } = this;
    if (loaded && (await this.index.readNew((result) => loaded.add(result)).catch(() => true))) return loaded;
    this.loaded = undefined;
    return (this.loaded = await this.load());
  }

  /** Adds results to the memory and the index, once their replays have been written. */
  async add(results: readonly GameResult[]): Promise<void> {
    const set = await this.current();
    await inSlices(results.values(), (result) => set.add(result));
    await this.addToIndex(set, results);
  }

  /** The replays are the truth, and the index only saves reading them. */
  private async load(): Promise<ResultSet> {
    const set = new ResultSet();
    const unread = await this.replays.ids().catch(() => new Set<string>());
    const unlisted: GameResult[] = [];
    await this.index.readAll((result) => {
      if (unread.delete(result.id)) set.add(result);
      else if (!set.get(result.id)) unlisted.push(result);
    });
    // Another window may have stored these since the listing.
    for (const result of unlisted) if (await this.replays.has(result.id).catch(() => false)) set.add(result);
    const problems: Problem[] = [];
    for (const ids of batchesOf([...unread], REPLAYS_AT_ONCE))
      await this.addToIndex(set, await this.workOut(ids, set, problems));
    if (problems.length > 0) this.report(problems[0]);
    return set;
  }

  private async workOut(ids: string[], set: ResultSet, problems: Problem[]): Promise<GameResult[]> {
    const texts = await Promise.all(ids.map((id) => this.replays.read(id).catch(causeOf)));
    const summaries = await this.summarise(texts.map((text) => (typeof text === 'string' ? text : '')));
    return summaries.flatMap((summary, index) => {
      const id = ids[index];
      if ('result' in summary) {
        const result = { ...summary.result, id };
        set.add(result);
        return [result];
      }
      const [place, text] = [this.replays.locate(id), texts[index]];
      if (text !== undefined && problems.length === 0) {
        const cause = typeof text === 'string' ? summary.problem : text;
        problems.push(new Problem('The stored game {0} cannot be read, and is left out. {1}', place, cause));
      }
      return [];
    });
  }

  /** A result that the index cannot take is worked out from its replay again at the next start. */
  private async addToIndex(set: ResultSet, results: readonly GameResult[]): Promise<void> {
    try {
      await this.index.add(results);
      await this.index.readNew((result) => set.add(result));
    } catch {
      return;
    }
  }
}

import { cellCount } from '../engine/grid';
import { measureBoard } from '../engine/measures';
import { causeOf, Problem } from '../engine/problem';
import { rulesOf } from '../engine/record';
import type { Subscription } from '../engine/signal';
import type { GameSource, ViewedFile } from '../protocol/jobs/files';
import type { ListName, RememberedGame, ReplayHead, ToViewer } from '../protocol/viewer';
import { categoryKey } from '../statistics/category';
import type { GameResult } from '../statistics/result';
import { Adopter } from '../storage/results/adopter';
import type { Services } from './services';

/** No message is larger than this, so that a long game does not hold up the editor. */
const PART_BYTES = 1 << 20;
/** On a larger board, the search for the fewest clicks would take too long to be good. */
const MOST_CELLS_SOLVED = 10_000;

/** What one viewer shows. Showing something else cancels the work on the last thing. */
export class ViewerContent implements Subscription {
  source: GameSource | undefined;
  /** The event that lost the game on show. */
  fatalEvent: number | undefined;
  /** The result of the game on show, if it is one of the player's own. */
  result: GameResult | undefined;
  private work = new AbortController();

  constructor(
    private readonly services: Pick<Services, 'workers' | 'results'>,
    private readonly send: (message: ToViewer) => void,
  ) {}

  dispose(): void {
    this.work.abort();
    this.source = this.result = this.fatalEvent = undefined;
  }

  /** Shows what `load` gives, or else why it cannot be shown. */
  show(load: () => Promise<GameSource>): void {
    this.dispose();
    const { signal } = (this.work = new AbortController());
    this.showFile(load, signal).catch((error) => this.report(error, signal, true));
  }

  /** Stores the file's game. `modified` is the date that it gets if it has none. */
  async addToHistory(modified: number): Promise<void> {
    const { source, work } = this;
    const { workers, results } = this.services;
    if (!source || !('bytes' in source)) return;
    const [game] = await workers.result('checkReplays', { files: [{ ...source, modified }] });
    if ('problem' in game) throw Problem.from(game.problem);
    if ('passedOver' in game) throw new Problem('The game is not finished.');
    const [outcome] = await new Adopter(results).adopt([game]);
    if (outcome === 'kept')
      throw new Problem('The stored copy of this game is from a newer release or does not open, and is left as it is.');
    results.changed.fire();
    const stored = (await results.read()).get(game.result.id);
    if (work.signal.aborted) return;
    this.result = stored;
    this.send({ type: 'addition', addition: 'added' });
  }

  private async showFile(load: () => Promise<GameSource>, signal: AbortSignal): Promise<void> {
    const source = await load();
    const file = await this.services.workers.result('view', { source }, { signal });
    if (signal.aborted) return;
    this.source = source;
    if (file.kind === 'replay') return this.showReplay(file, source, signal);
    if (file.kind === 'layout')
      this.send({ type: 'layout', board: file.board, measures: measureBoard(file.board, file.layout) });
    else this.send({ type: 'position', board: file.board, faces: file.faces, playable: file.layout !== undefined });
  }

  private async showReplay(
    { head, timeline, pointer }: ViewedFile & { kind: 'replay' },
    source: GameSource,
    signal: AbortSignal,
  ): Promise<void> {
    const known = await this.services.results.read();
    if (signal.aborted) return;
    this.result = known.get(head.id);
    const isFinished = head.status === 'won' || head.status === 'lost';
    this.send({ type: 'addition', addition: isFinished && !this.result && 'bytes' in source ? 'offered' : 'none' });
    this.sendList('moments', timeline.moments);
    this.sendList('changes', timeline.changes);
    this.sendList('pointer', pointer ?? new Float32Array());
    this.send({ type: 'replay', head, toRemember: this.toRemember(source) });

    const report = (error: unknown): void => this.report(error, signal, false);
    this.sendAnalysis(head, source, signal).catch(report);
    const category = categoryKey({ ...head.board, ...rulesOf(head), assisted: false });
    const best = known.categories.get(category)?.best;
    if (best && best.id !== head.id) this.sendBestCurve(best.id, signal).catch(report);
  }

  private async sendAnalysis(head: ReplayHead, source: GameSource, signal: AbortSignal): Promise<void> {
    const { workers } = this.services;
    const progress = (share: number): void => this.send({ type: 'judging', progress: share });
    const { summary, notes } = await workers.result('judge', { source }, { signal, progress });
    this.fatalEvent = summary.fatal?.event;
    this.sendList('notes', notes);
    this.send({ type: 'summary', summary });
    // The search knows nothing of sweeps, so a game that has them takes far fewer clicks than it would find.
    if (cellCount(head.board) <= MOST_CELLS_SOLVED && !head.clearsObvious)
      this.send({ type: 'fewest', solution: await workers.result('fewest', { source }, { signal }) });
  }

  /** A best game whose replay is gone has no curve. */
  private async sendBestCurve(id: string, signal: AbortSignal): Promise<void> {
    const { results, workers } = this.services;
    const text = await results.textOf(id).catch(() => undefined);
    if (text) this.send({ type: 'best', curve: await workers.result('bvCurve', { source: { text } }, { signal }) });
  }

  private report(error: unknown, signal: AbortSignal, isFatal: boolean): void {
    if (signal.aborted) return;
    if (isFatal) this.dispose();
    this.send({ type: 'problem', problem: causeOf(error), isFatal });
  }

  /** A file's editor brings back its file. Only a very long game relies on the history, which may be reset. */
  private toRemember(source: GameSource): RememberedGame {
    if (!('text' in source)) return {};
    return this.result && source.text.length > PART_BYTES ? { game: this.result.id } : { replay: source.text };
  }

  private sendList(list: ListName, { buffer, byteOffset, byteLength: total }: Int32Array | Float32Array): void {
    const all = new Uint8Array(buffer, byteOffset, total);
    for (let offset = 0; offset === 0 || offset < total; offset += PART_BYTES) {
      this.send({ type: 'part', list, total, offset, bytes: all.slice(offset, offset + PART_BYTES) });
    }
  }
}

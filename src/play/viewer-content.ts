import { cellCount, checkCell } from '../engine/grid';
import { measureBoard } from '../engine/measures';
import type { ProblemData } from '../engine/problem';
import type { Subscription } from '../engine/signal';
import type { JobListener, JobName, Jobs } from '../protocol/jobs';
import type { GameSource, ViewedFile } from '../protocol/jobs/files';
import type { ListName, RememberedGame, ToViewer, ViewerQuestion } from '../protocol/viewer';
import { categoryKey } from '../statistics/category';
import type { GameResult } from '../statistics/result';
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
  /** At most one of each kind. */
  private readonly jobs = new Map<JobName, Subscription>();

  constructor(
    private readonly services: Pick<Services, 'workers' | 'results'>,
    private readonly send: (message: ToViewer) => void,
  ) {}

  dispose(): void {
    for (const job of this.jobs.values()) job.dispose();
    this.source = this.result = this.fatalEvent = undefined;
  }

  show(source: GameSource): void {
    this.dispose();
    this.source = source;
    this.run('view', { source }, (file) => this.showFile(file, source), { failed: (problem) => this.refuse(problem) });
  }

  refuse(problem: ProblemData): void {
    this.dispose();
    this.send({ type: 'problem', problem, isFatal: true });
  }

  answer(question: ViewerQuestion): void {
    const { id, visible } = question;
    if (question.type === 'odds') return this.run('odds', { visible }, (odds) => this.send({ type: 'odds', id, odds }));
    if (question.type === 'move') {
      for (const cell of question.targets) checkCell(visible, cell);
      return this.run('move', question, (answer) => this.send({ type: 'move', id, answer }));
    }
    const { cell } = question;
    checkCell(visible, cell);
    if (question.type === 'hint')
      return this.run('hint', { visible, near: cell }, (hint) => this.send({ type: 'hint', id, hint }));
    this.run('answer', { visible, cell }, ({ answer }) =>
      this.send({ type: 'move', id, answer: { kind: 'flag', answer } }),
    );
  }

  private showFile(file: ViewedFile, source: GameSource): void {
    if (file.kind === 'replay') void this.showReplay(file, source);
    else if (file.kind === 'layout')
      this.send({ type: 'layout', board: file.board, measures: measureBoard(file.board, file.layout) });
    else this.send({ type: 'position', board: file.board, faces: file.faces, playable: file.layout !== undefined });
  }

  private async showReplay(
    { head, timeline, pointer }: ViewedFile & { kind: 'replay' },
    source: GameSource,
  ): Promise<void> {
    const { results } = this.services;
    const known = await results.read();
    if (source !== this.source) return;
    this.result = known.get(head.id);
    this.sendList('moments', timeline.moments);
    this.sendList('changes', timeline.changes);
    this.sendList('pointer', pointer ?? new Float32Array());
    this.send({ type: 'replay', head, toRemember: this.toRemember(source) });

    const summarised = ({ summary, notes }: Jobs['judge']['output']): void => {
      this.fatalEvent = summary.fatal?.event;
      this.sendList('notes', notes);
      this.send({ type: 'summary', summary });
      if (cellCount(head.board) <= MOST_CELLS_SOLVED)
        this.run('fewest', { source }, (solution) => this.send({ type: 'fewest', solution }));
    };
    this.run('judge', { source }, summarised, { progress: (progress) => this.send({ type: 'judging', progress }) });

    const best = known.categories.get(
      categoryKey({ ...head.board, mode: head.mode, grade: head.grade, assisted: false }),
    )?.best;
    const text = best && best.id !== head.id ? await results.textOf(best.id).catch(() => undefined) : undefined;
    if (text && source === this.source)
      this.run('pace', { source: { text } }, (pace) => this.send({ type: 'best', pace }));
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

  private run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
    done: JobListener<Name>['done'],
    more: Partial<JobListener<Name>> = {},
  ): void {
    const failed = (problem: ProblemData): void => this.send({ type: 'problem', problem, isFatal: false });
    this.jobs.get(name)?.dispose();
    this.jobs.set(name, this.services.workers.run(name, input, { done, failed, ...more }));
  }
}

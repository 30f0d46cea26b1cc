import { measureBoard } from '../engine/measures';
import type { ProblemData } from '../engine/problem';
import { centreOf } from '../engine/grid';
import type { GameRecord } from '../engine/record';
import type { JudgedEvent } from '../review/moments';
import { COVERED, FLAG } from '../engine/types';
import type { GameFile, PositionFile, ReplayFile } from '../formats/game-file';
import type { JobName, Jobs } from '../protocol/jobs';
import type { ToViewer } from '../protocol/viewer';
import { continuedRecord, laidRecord } from './new-records';
import type { Subscription } from '../engine/signal';
import type { JobListener, WorkerPool } from '../jobs/pool';

/** What one viewer shows. Showing something else cancels the work on the last thing. */
export class ViewerContent implements Subscription {
  file: GameFile | undefined;
  private jobs: Subscription[] = [];

  constructor(
    private readonly workers: WorkerPool,
    private readonly send: (message: ToViewer) => void,
  ) {}

  dispose(): void {
    for (const job of this.jobs.splice(0)) job.dispose();
  }

  read(bytes: Uint8Array, name: string): void {
    this.showWhenRead('readFile', { bytes, name });
  }

  /** For the text of one of the player's own games. */
  readStored(text: string): void {
    this.showWhenRead('readStored', { text });
  }

  show(file: GameFile): void {
    this.dispose();
    this.file = file;
    if (file.kind === 'replay') this.showReplay(file);
    else if (file.kind === 'position') this.showPosition(file);
    else this.send({ type: 'layout', board: file.board, measures: measureBoard(file.board, file.layout) });
  }

  refuse(problem: ProblemData): void {
    this.dispose();
    this.file = undefined;
    this.send({ type: 'problem', problem, isFatal: true });
  }

  /** The game to play from what is shown, if its mines are known. */
  gameFrom(event: number): GameRecord | undefined {
    const { file } = this;
    if (file?.kind === 'replay') return continuedRecord(file.record, event);
    if (!file?.layout) return undefined;
    const record = laidRecord(file.board, 'classic', 'shared', file.layout);
    if (file.kind !== 'position') return record;
    file.faces.forEach((face, cell) => face === FLAG && record.events.push({ ms: 0, kind: 'flag', cell }));
    file.faces.forEach((face, cell) => face < COVERED && record.events.push({ ms: 0, kind: 'open', cell }));
    return record;
  }

  private showWhenRead<Name extends 'readFile' | 'readStored'>(job: Name, input: Jobs[Name]['input']): void {
    this.dispose();
    this.run(job, input, { done: (file) => this.show(file), failed: (problem) => this.refuse(problem) });
  }

  private showReplay({ record, program, pointer }: ReplayFile): void {
    const { board, mode, date, player } = record;
    const judged = (progress: number, found: JudgedEvent[] = []): void =>
      this.send({ type: 'judged', found, progress });
    this.run(
      'timeline',
      { record },
      {
        failed: (problem) => this.refuse(problem),
        done: ({ timeline, measures }) => {
          this.send({ type: 'replay', board, mode, date, player, program, pointer, timeline, measures });
          this.run('judge', { record }, { progress: judged, done: (found) => judged(1, found), failed: this.tell });
        },
      },
    );
  }

  private showPosition({ board, faces, layout }: PositionFile): void {
    const visible = { ...board, faces };
    this.send({ type: 'position', board, faces, playable: layout !== undefined });
    const thenHint = (): void =>
      this.run(
        'hint',
        { visible, near: centreOf(board) },
        { done: (hint) => this.send({ type: 'hint', hint }), failed: this.tell },
      );
    this.run(
      'odds',
      { visible },
      {
        done: (odds) => {
          this.send({ type: 'odds', odds });
          thenHint();
        },
        failed: (problem) => {
          this.tell(problem);
          thenHint();
        },
      },
    );
  }

  private readonly tell = (problem: ProblemData): void => this.send({ type: 'problem', problem, isFatal: false });

  private run<Name extends JobName>(name: Name, input: Jobs[Name]['input'], listener: JobListener<Name>): void {
    this.jobs.push(this.workers.run(name, input, listener));
  }
}

import { cellCount } from '../engine/grid';
import { causeOf, Problem } from '../engine/problem';
import type { GameRecord } from '../engine/record';
import { writeEvent, writeSave } from '../formats/record-text';
import type { Files } from './files';
import { Pacer } from './pacer';

const HUGE = 100_000;

/** Keeps one file equal to one growing record, by appending what is new. */
export class SaveFile {
  private wanted: GameRecord | undefined;
  /** What the file holds; unknown before the first write and after a failed one. */
  private written: { record: GameRecord; events: number } | undefined;
  private writing = Promise.resolve(true);
  private queued = false;
  private failing = false;

  constructor(
    private readonly files: Files,
    private readonly path: string,
    private readonly report: (problem: Problem) => void,
  ) {}

  /** Saves the record as it is when its turn comes, or removes the file. Resolves to whether that worked. */
  save(record: GameRecord | undefined): Promise<boolean> {
    this.wanted = record;
    if (!this.queued) {
      this.queued = true;
      this.writing = this.writing.then(() => this.catchUp());
    }
    return this.writing;
  }

  private async catchUp(): Promise<boolean> {
    this.queued = false;
    try {
      await this.write(this.wanted);
      this.failing = false;
    } catch (error) {
      // Once for each run of failures: every move tries again.
      if (!this.failing)
        this.report(new Problem('The game could not be saved, but you can play on. {0}', causeOf(error)));
      this.failing = true;
    }
    return !this.failing;
  }

  private async write(record: GameRecord | undefined): Promise<void> {
    const { written } = this;
    this.written = undefined;
    if (!record) return this.files.remove(this.path);
    // Spelling out a huge board gets a turn of its own, apart from the move that dealt it.
    const unwritten = record.events.slice(written?.record === record ? written.events : 0);
    if (cellCount(record.board) > HUGE && unwritten.some(({ kind }) => kind === 'deal')) await new Pacer().rest();
    const events = record.events.length;
    if (written?.record !== record || !(await this.append(record, written.events))) {
      await this.files.write(this.path, writeSave({ ...record, events: record.events.slice(0, events) }));
    }
    this.written = { record, events };
  }

  private async append({ board, events }: GameRecord, from: number): Promise<boolean> {
    if (from === events.length) return true;
    const lines = events.slice(from).map((event) => writeEvent(board, event));
    return this.files.append(this.path, lines.join('')).then(
      () => true,
      () => false,
    );
  }
}

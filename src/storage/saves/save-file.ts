import { cellCount } from '../../engine/grid';
import type { GameRecord } from '../../engine/record';
import { writeEvent, writeSave } from '../../formats/native/record-text';
import type { Files } from '../files';
import { Pacer } from '../pacer';

const HUGE = 100_000;

/** Keeps one file equal to one growing record, by appending what is new. */
export class SaveFile {
  /** How many of the record's events the file holds; unknown before the first write and after a failed one. */
  private events: number | undefined;

  constructor(
    private readonly files: Files,
    private readonly path: string,
    /** The game that was last read or written. */
    public record: GameRecord | undefined,
  ) {}

  holds(record: GameRecord | undefined): boolean {
    return record !== undefined && record.id === this.record?.id;
  }

  /** Saves the record, or removes the file. One call at a time. */
  async save(record: GameRecord | undefined): Promise<void> {
    const written = record === this.record ? this.events : undefined;
    this.events = undefined;
    if (record) this.events = await this.write(record, written);
    else if (this.record) await this.files.remove(this.path);
    this.record = record;
  }

  private async write(record: GameRecord, written: number | undefined): Promise<number> {
    // Spelling out a huge board gets a turn of its own, apart from the move that dealt it.
    const unwritten = record.events.slice(written);
    if (cellCount(record.board) > HUGE && unwritten.some(({ kind }) => kind === 'deal')) await new Pacer().rest();
    const events = record.events.length;
    if (written === undefined || !(await this.append(record, written))) {
      await this.files.write(this.path, writeSave({ ...record, events: record.events.slice(0, events) }));
    }
    return events;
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

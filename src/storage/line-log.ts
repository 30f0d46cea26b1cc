import * as v from 'valibot';
import { freshId } from '../engine/random';
import type { Files } from './files';
import { inSlices } from './in-slices';

/** A part takes no more lines once it has this many characters, so no step reads or writes much more. */
const PART_LENGTH = 64_000;

/**
 * A list that only grows, as lines of JSON in numbered parts. All windows append to its last part, and learn of each
 * other's lines by reading that. A line that is torn or invalid is passed over. One call at a time.
 */
export class LineLog<Entry> {
  private part = 0;
  /** What that part held when it was last read. */
  private known = '';

  constructor(
    protected readonly files: Files,
    private readonly folder: string,
    private readonly schema: v.GenericSchema<unknown, Entry>,
  ) {}

  async readAll(take: (entry: Entry) => void): Promise<void> {
    [this.part, this.known] = [0, ''];
    await this.readNew(take).catch(() => undefined);
  }

  /** Reads what has been added since the last call. False if the list has been cleared or replaced meanwhile. */
  async readNew(take: (entry: Entry) => void): Promise<boolean> {
    for (;;) {
      // Asked first: once a later part exists this one is complete, even if a crash has cut it short.
      const isLast = !(await this.files.modified(this.pathOf(this.part + 1)));
      const text = (await this.files.read(this.pathOf(this.part))) ?? '';
      const whole = text.slice(0, text.lastIndexOf('\n') + 1);
      if (!whole.startsWith(this.known)) return false;
      await inSlices(this.entriesIn(whole.slice(this.known.length)), take);
      this.known = whole;
      if (isLast) return true;
      [this.part, this.known] = [this.part + 1, ''];
    }
  }

  /** Call `readNew` first. With no entries it only makes sure that a part exists, whose loss shows a reset. */
  async add(entries: readonly Entry[]): Promise<void> {
    const lines = entries.map((entry) => `${JSON.stringify(entry)}\n`);
    let [part, length, next] = [this.part, this.known.length, 0];
    while (next < lines.length || (part === 0 && length === 0)) {
      if (length >= PART_LENGTH) [part, length] = [part + 1, 0];
      // A new part gets a line of its own, so that none looks like one that was removed. A line break ends a torn line.
      let text = length === 0 ? `${JSON.stringify({ part: freshId() })}\n` : '\n';
      while (next < lines.length && length + text.length < PART_LENGTH + 1) text += lines[next++];
      await this.files.appendOrCreate(this.pathOf(part), text);
      length += text.length;
    }
  }

  async clear(): Promise<void> {
    await this.files.remove(this.folder);
    [this.part, this.known] = [0, ''];
  }

  protected *entriesIn(text: string): Generator<Entry, void> {
    for (const [line] of text.matchAll(/.+/g)) {
      const entry = parseLine(this.schema, line);
      if (entry) yield entry;
    }
  }

  private pathOf(part: number): string {
    return `${this.folder}/${part}.jsonl`;
  }
}

export function parseLine<Entry>(schema: v.GenericSchema<unknown, Entry>, line: string): Entry | undefined {
  try {
    return v.parse(schema, JSON.parse(line));
  } catch {
    return undefined;
  }
}

import * as v from 'valibot';
import { causeOf, Problem } from '../engine/problem';
import { freshId } from '../engine/random';
import type { Files } from './files';
import { inSlices } from './in-slices';

/** A part takes no more lines once it has this many characters, so no step reads or writes much more. */
const PART_LENGTH = 64_000;
const PART_NAME = /^(0|[1-9]\d{0,8})\.jsonl$/;
const FirstLine = v.object({ part: v.string() });

/**
 * A list that only grows, as lines of JSON in numbered parts. All windows append to its last part, and learn of each
 * other's lines by reading that. A damaged line or a lost part hides nothing else. One call at a time.
 */
export class LineLog<Entry> {
  private part = 0;
  /** What that part held when it was last read. */
  private known = '';
  /** What is wrong with each part that was not read whole. */
  private readonly faults = new Map<number, Problem>();
  /** The parts that could not be opened. Each read tries them again. */
  private readonly unopened = new Map<number, Problem>();

  constructor(
    protected readonly files: Files,
    private readonly folder: string,
    private readonly schema: v.GenericSchema<unknown, Entry>,
  ) {}

  /** Why entries are missing from what has been read. */
  get problems(): Problem[] {
    return [...this.unopened.values(), ...this.faults.values()];
  }

  async readAll(take: (entry: Entry) => void): Promise<void> {
    [this.part, this.known] = [0, ''];
    this.faults.clear();
    this.unopened.clear();
    await this.readNew(take).catch(() => undefined);
  }

  /** Reads what has been added since the last call. False if the last part has been removed or replaced meanwhile. */
  async readNew(take: (entry: Entry) => void): Promise<boolean> {
    for (const part of [...this.unopened.keys()].filter((each) => each < this.part))
      await this.takeLines(part, (await this.open(part)) ?? '', take);
    for (;;) {
      // Asked first: once a later part exists this one is complete, even if a crash has cut it short.
      const next = await this.nextPart();
      const text = await this.open(this.part);
      if (text !== undefined) {
        const whole = next === undefined ? text.slice(0, text.lastIndexOf('\n') + 1) : text;
        if (!whole.startsWith(this.known)) return false;
        await this.takeLines(this.part, whole.slice(this.known.length), take);
        this.known = whole;
      }
      if (next === undefined) return true;
      const lost = text === '' ? this.part : this.part + 1;
      if (lost < next) this.faults.set(lost, new Problem('The file {0} is missing or empty.', this.placeOf(lost)));
      [this.part, this.known] = [next, ''];
    }
  }

  /** Call `readNew` first. */
  async add(entries: readonly Entry[]): Promise<void> {
    const lines = entries.map((entry) => `${JSON.stringify(entry)}\n`);
    let [part, length, next] = [this.part, this.unopened.has(this.part) ? PART_LENGTH : this.known.length, 0];
    while (next < lines.length) {
      if (length >= PART_LENGTH) [part, length] = [part + 1, 0];
      // A new part gets a line of its own, so that none looks like one that was removed. A line break ends a torn line.
      let text = length === 0 ? `${JSON.stringify({ part: freshId() })}\n` : '\n';
      while (next < lines.length && length + text.length < PART_LENGTH + 1) text += lines[next++];
      await this.files.appendOrCreate(this.pathOf(part), text);
      length += text.length;
    }
  }

  /** `passOver` hears of each line that is no entry, with the place at which it ends. */
  protected *entriesIn(text: string, passOver?: (line: string, end: number) => void): Generator<Entry, void> {
    for (const { 0: line, index } of text.matchAll(/\S.*/g)) {
      const entry = parseLine(this.schema, line);
      if (entry) yield entry;
      else passOver?.(line, index + line.length);
    }
  }

  private takeLines(part: number, text: string, take: (entry: Entry) => void): Promise<void> {
    const passOver = (line: string, end: number): void => {
      // A line that a full disk tore, and that was then written again, is no loss.
      if (this.faults.has(part) || parseLine(FirstLine, line) || text.includes(`\n${line}`, end)) return;
      this.faults.set(part, new Problem('The file {0} has a damaged line.', this.placeOf(part)));
    };
    return inSlices(this.entriesIn(text, passOver), take);
  }

  /** Undefined if the part cannot be read, and empty if it is missing. */
  private async open(part: number): Promise<string | undefined> {
    try {
      const text = await this.files.read(this.pathOf(part));
      this.unopened.delete(part);
      return text ?? '';
    } catch (error) {
      this.unopened.set(part, new Problem('The file {0} could not be read. {1}', this.placeOf(part), causeOf(error)));
      return undefined;
    }
  }

  /** The folder is listed only on arriving at a part and once that is full, so that a read costs the same at any length. */
  private async nextPart(): Promise<number | undefined> {
    if (await this.files.modified(this.pathOf(this.part + 1))) return this.part + 1;
    if (this.known.length > 0 && this.known.length < PART_LENGTH) return undefined;
    const later = (await this.files.list(this.folder))
      .map((name) => Number(PART_NAME.exec(name)?.[1]))
      .filter((part) => part > this.part);
    return later.length > 0 ? Math.min(...later) : undefined;
  }

  private placeOf(part: number): string {
    return this.files.locate(this.pathOf(part));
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

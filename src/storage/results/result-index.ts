import * as v from 'valibot';
import { isDay } from '../../engine/days';
import { freshId } from '../../engine/random';
import { LOSSES, type GameResult } from '../../statistics/result';
import { MODES } from '../../engine/types';
import type { Files } from '../files';
import { inSlices } from '../in-slices';

/** The names carry the version. Version 1 was one file, which is still read; version 2 has the same lines in parts. */
const OLD_FILE = 'index-1.jsonl';
const FOLDER = 'index-2';
/** A part takes no more lines once it has this many characters, so no step reads or writes much more. */
const PART_LENGTH = 64_000;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Entry = v.object({
  id: v.string(),
  date: v.number(),
  width: count,
  height: count,
  mines: count,
  mode: v.picklist(MODES),
  assisted: v.boolean(),
  won: v.boolean(),
  ms: count,
  bv: count,
  solvedBv: count,
  openings: count,
  islands: count,
  left: count,
  right: count,
  chord: count,
  daily: v.optional(v.pipe(v.string(), v.check(isDay))),
  loss: v.optional(v.picklist(LOSSES)),
});

/**
 * A cache of results, a line each, that saves reading every replay. Whatever it loses is worked out again.
 * All windows append to its last part, and learn of each other's games by reading that. One call at a time.
 */
export class ResultIndex {
  private part = 0;
  /** What that part held when it was last read. */
  private known = '';

  constructor(private readonly files: Files) {}

  async readAll(take: (result: GameResult) => void): Promise<void> {
    [this.part, this.known] = [0, ''];
    await inSlices(resultsIn((await this.files.read(OLD_FILE).catch(() => '')) ?? ''), take);
    await this.readNew(take).catch(() => undefined);
  }

  /** Reads what has been added since the last call. False if the index has been cleared or replaced meanwhile. */
  async readNew(take: (result: GameResult) => void): Promise<boolean> {
    for (;;) {
      const text = (await this.files.read(this.path)) ?? '';
      const whole = text.slice(0, text.lastIndexOf('\n') + 1);
      if (!whole.startsWith(this.known)) return false;
      await inSlices(resultsIn(whole.slice(this.known.length)), take);
      this.known = whole;
      if (whole.length < PART_LENGTH || !(await this.files.modified(partPath(this.part + 1)))) return true;
      [this.part, this.known] = [this.part + 1, ''];
    }
  }

  /** Call `readNew` first. With no results it only makes sure that a part exists, whose loss shows a reset. */
  async add(results: readonly GameResult[]): Promise<void> {
    const lines = results.map((result) => `${JSON.stringify(result)}\n`);
    let [part, length, next] = [this.part, this.known.length, 0];
    while (next < lines.length || (part === 0 && length === 0)) {
      if (length >= PART_LENGTH) [part, length] = [part + 1, 0];
      // A new part gets a line of its own, so that none looks like one that was removed. A line break ends a torn line.
      let text = length === 0 ? `${JSON.stringify({ part: freshId() })}\n` : '\n';
      while (next < lines.length && length + text.length < PART_LENGTH + 1) text += lines[next++];
      await this.files.appendOrCreate(partPath(part), text);
      length += text.length;
    }
  }

  async clear(): Promise<void> {
    await this.files.remove(OLD_FILE);
    await this.files.remove(FOLDER);
    [this.part, this.known] = [0, ''];
  }

  private get path(): string {
    return partPath(this.part);
  }
}

function partPath(part: number): string {
  return `${FOLDER}/${part}.jsonl`;
}

function* resultsIn(text: string): Generator<GameResult, void> {
  for (const [line] of text.matchAll(/.+/g)) {
    const result = parseLine(line);
    if (result) yield result;
  }
}

function parseLine(line: string): GameResult | undefined {
  try {
    return v.parse(Entry, JSON.parse(line));
  } catch {
    return undefined;
  }
}

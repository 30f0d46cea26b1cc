import * as v from 'valibot';
import { isDay } from '../../engine/days';
import { LOSSES, type GameResult } from '../../statistics/result';
import { MODES } from '../../engine/types';
import type { Files } from '../files';
import { Pacer } from '../pacer';

/** The name carries the version: a release that needs other fields starts an index of its own. */
const PATH = 'index-1.jsonl';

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

/** A cache of results, a line each, that saves reading every replay. Whatever it loses is worked out again. */
export class ResultIndex {
  constructor(private readonly files: Files) {}

  async read(): Promise<Map<string, GameResult>> {
    const results = new Map<string, GameResult>();
    const text = await this.files.read(PATH).catch(() => undefined);
    const pacer = new Pacer();
    for (const line of text?.split('\n') ?? []) {
      const result = parseLine(line);
      if (result) results.set(result.id, result);
      if (pacer.isDue) await pacer.rest();
    }
    return results;
  }

  clear(): Promise<void> {
    return this.files.remove(PATH);
  }

  async add(results: readonly GameResult[]): Promise<void> {
    if (results.length === 0) return;
    // The leading line break ends any line that a crash left open.
    const text = results.map((result) => `\n${JSON.stringify(result)}`).join('');
    await this.files
      .append(PATH, text)
      .catch(() => this.files.write(PATH, text))
      .catch(() => undefined);
  }
}

function parseLine(line: string): GameResult | undefined {
  try {
    return line ? v.parse(Entry, JSON.parse(line)) : undefined;
  } catch {
    return undefined;
  }
}

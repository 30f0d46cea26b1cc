import * as v from 'valibot';
import { isDay } from '../../engine/days';
import { GRADES, MODES } from '../../engine/types';
import { LOSSES, type GameResult } from '../../statistics/result';
import type { Files } from '../files';
import { inSlices } from '../in-slices';
import { LineLog } from '../line-log';

/**
 * The names carry the version, and the older ones are still read. Version 1 was one file, and version 2 the same lines
 * in parts. Version 3 adds `clearsObvious`, which a reader of version 2 would drop, and so mix up the records.
 */
const OLD_FILE = 'index-1.jsonl';
const OLD_FOLDER = 'index-2';
const FOLDER = 'index-3';
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Entry = v.object({
  id: v.string(),
  date: v.number(),
  width: count,
  height: count,
  mines: count,
  mode: v.picklist(MODES),
  grade: v.optional(v.picklist(GRADES)),
  clearsObvious: v.optional(v.literal(true)),
  assisted: v.boolean(),
  isChallenge: v.optional(v.literal(true)),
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
export class ResultIndex extends LineLog<GameResult> {
  constructor(files: Files) {
    super(files, FOLDER, Entry);
  }

  override async readAll(take: (result: GameResult) => void): Promise<void> {
    await inSlices(this.entriesIn((await this.files.read(OLD_FILE).catch(() => '')) ?? ''), take);
    await new LineLog<GameResult>(this.files, OLD_FOLDER, Entry).readAll(take);
    await super.readAll(take);
  }
}

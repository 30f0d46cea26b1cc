import { causeOf, type ProblemData } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import { readReplay } from './record-text';

/** Reads each of the player's own replays and hands it to `use`. One that fails does not stop the others. */
export function mapReplays<T>(
  replays: readonly string[],
  use: (record: GameRecord) => T,
): (T | { problem: ProblemData })[] {
  return replays.map((text) => {
    try {
      return use(readReplay(text, { isOwn: true }));
    } catch (error) {
      return { problem: causeOf(error) };
    }
  });
}

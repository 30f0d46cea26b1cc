import { originalId, type GameRecord } from '../../engine/record';
import { LAST_LINE, RECORD_EXTENSION, writeSaveInSteps } from '../../formats/native/record-text';
import type { Files } from '../files';
import { inSlices, joinInSlices } from '../in-slices';

const REPLAYS_FOLDER = 'replays';

/** The finished games: one file each, named by the game's id, so that windows never write the same one. */
export class ReplayFiles {
  constructor(private readonly files: Files) {}

  async ids(): Promise<Set<string>> {
    const ids = new Set<string>();
    const add = (name: string): unknown =>
      name.endsWith(RECORD_EXTENSION) && ids.add(name.slice(0, -RECORD_EXTENSION.length));
    await inSlices((await this.files.list(REPLAYS_FOLDER)).values(), add);
    return ids;
  }

  async has(id: string): Promise<boolean> {
    return (await this.files.modified(pathOf(id))) > 0;
  }

  /** Whether this game is stored under any of its ids. It lists every file. */
  async hasCopyOf(id: string): Promise<boolean> {
    const original = originalId(id);
    return (await this.files.list(REPLAYS_FOLDER)).some(
      (name) => name.startsWith(original) && originalId(name.slice(0, -RECORD_EXTENSION.length)) === original,
    );
  }

  read(id: string): Promise<string | undefined> {
    return this.files.read(pathOf(id));
  }

  write(id: string, replay: string): Promise<void> {
    return this.files.write(pathOf(id), replay);
  }

  locate(id: string): string {
    return this.files.locate(pathOf(id));
  }
}

/** A record's replay, written in slices. */
export async function replayOf(record: GameRecord): Promise<string> {
  return (await joinInSlices(writeSaveInSteps(record))) + LAST_LINE;
}

/** Whether two replays differ at most in the version that they state. */
export function isSameReplay(replay: string, other: string): boolean {
  const withoutVersion = (text: string): string => text.replace(/^(Minesweeper replay) [1-9]\n/, '$1\n');
  return withoutVersion(replay) === withoutVersion(other);
}

/** Whether a replay has all the events of another, and more. */
export function goesFurther(replay: string, than: string): boolean {
  const [own, other] = [replay, than].map(eventsIn);
  return own.length > other.length && own.startsWith(other);
}

/** A replay's events without its pauses, which differ between windows that made the same moves. */
export function progressIn(replay: string): string {
  return eventsIn(replay).replace(/^\S+ (?:pause|resume|leave)\b.*\n/gm, '');
}

function eventsIn(replay: string): string {
  const text = replay.replaceAll('\r\n', '\n');
  return text.slice(text.indexOf('\n\n'), -LAST_LINE.length);
}

function pathOf(id: string): string {
  return `${REPLAYS_FOLDER}/${id}${RECORD_EXTENSION}`;
}

import { causeOf, Problem } from '../engine/problem';
import type { Files } from './files';

/** Reset number n leaves the file `reset-n`, and what is stored after it goes into the folder `history-n`. */
const NUMBERED = /^(?:reset|history)-(\d{1,9})$/;
/** Before the first Reset, the history lies in the storage folder itself. */
const FIRST_HISTORY = [
  'replays',
  'index-1.jsonl',
  'index-2',
  'index-3',
  'practice-1',
  'practice-2',
  'analyses-1',
  'analyses-2',
];

/** The finished games and the practice from one Reset to the next. */
export class Period {
  readonly files: Files;

  constructor(
    root: Files,
    readonly number: number,
    private readonly began: number,
  ) {
    this.files = number === 0 ? root : filesUnder(root, `history-${number}`);
  }

  /** Whether a Reset has deleted what happened then. One that seems to lie ahead shows only that the clock was put back. */
  beganAfter(date: number): boolean {
    return date < this.began && this.began <= Date.now();
  }
}

/**
 * Knows where the history is. Reset takes effect by making one file, which starts a new period in an empty folder.
 * The old period's files are then never read again, so it does not matter when, or by which window, they are removed.
 */
export class HistoryFolder {
  private period: Period | undefined;

  constructor(private readonly files: Files) {}

  /** The same object until any window resets. */
  async current(): Promise<Period> {
    let number = this.period?.number ?? Math.max(0, ...(await this.files.list('')).map(numberOf));
    // A browser's tab cannot list what other tabs have made, but it can ask for a name.
    while (await this.files.modified(markOf(number + 1))) number++;
    if (this.period && this.period.number >= number) return this.period;
    const began = number === 0 ? 0 : await this.dateOf(number);
    // Another call may have got here first.
    if (!this.period || this.period.number < number) this.period = new Period(this.files, number, began);
    return this.period;
  }

  /** Deletes all of the history from every window's view, or fails and deletes none. Call `sweep` afterwards. */
  async reset(): Promise<void> {
    try {
      const mark = markOf((await this.current()).number + 1);
      await this.files.appendOrCreate(mark, `${Date.now()}\n`).catch(async (error: unknown) => {
        // A full disk takes the file but not its text, and that is enough.
        if (!(await this.files.modified(mark))) throw error;
      });
    } catch (error) {
      throw new Problem('Nothing was deleted. {0}', causeOf(error));
    }
  }

  /** Removes the files of earlier periods. */
  async sweep(): Promise<void> {
    const { number } = await this.current();
    if (number === 0) return;
    for (const name of await this.files.list('')) {
      const isOld = name.startsWith('history-') && numberOf(name) > 0 && numberOf(name) < number;
      // Folder by folder, since removing a folder of folders would start on all their files at once.
      if (isOld) for (const inner of FIRST_HISTORY) await this.files.remove(`${name}/${inner}`);
      if (isOld || FIRST_HISTORY.includes(name)) await this.files.remove(name);
    }
  }

  /** The mark's own time stands in for a text that is missing or does not open. */
  private async dateOf(number: number): Promise<number> {
    const written = /^\d+(?=\n)/.exec((await this.files.read(markOf(number)).catch(() => '')) ?? '');
    return written ? Number(written[0]) : Math.floor(await this.files.modified(markOf(number)));
  }
}

function markOf(number: number): string {
  return `reset-${number}`;
}

function numberOf(name: string): number {
  return Number(NUMBERED.exec(name)?.[1] ?? 0);
}

function filesUnder(files: Files, folder: string): Files {
  const at = (path: string): string => `${folder}/${path}`;
  return {
    list: (path) => files.list(at(path)),
    read: (path) => files.read(at(path)),
    modified: (path) => files.modified(at(path)),
    write: (path, text) => files.write(at(path), text),
    append: (path, text) => files.append(at(path), text),
    appendOrCreate: (path, text) => files.appendOrCreate(at(path), text),
    rename: (from, to) => files.rename(at(from), at(to)),
    remove: (path) => files.remove(at(path)),
    locate: (path) => files.locate(at(path)),
  };
}

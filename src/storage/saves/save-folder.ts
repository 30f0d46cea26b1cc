import { causeOf, Problem } from '../../engine/problem';
import { freshId } from '../../engine/random';
import { idOfCopy } from '../../engine/record';
import { NewerVersion, readSaveInSteps, RECORD_EXTENSION } from '../../formats/native/record-text';
import { inSlices } from '../in-slices';
import { HistoryFolder } from '../history-folder';
import { ReplayFiles } from '../results/replay-files';
import type { OwnSaves, SavesOptions } from './own-saves';
import { SaveFile } from './save-file';
import {
  copyNotePath,
  folderOf,
  GAMES_FOLDER,
  parseCopyNote,
  parseSaveName,
  type Place,
  type SaveName,
} from './save-names';
import { awaitsStoring, summariseSave, type SavedGame, type SaveSummary } from './saved-game';

/** A save that this host does not write. */
export interface FoundSave extends SaveName {
  /** Whether its host seems to run: it may be another window, or one that has lost its window and lingers. */
  readonly inUse: boolean;
  /** Whether it is another workspace's. */
  readonly isElsewhere: boolean;
  readonly lastPlayed: number;
  /** How far the game had got when a copy took over from it; -1 if none did. */
  readonly copiedAt: number;
}

export interface ReadSave extends SavedGame {
  readonly isAppendable: boolean;
}

/** Finds, reads and takes the saves of other hosts, and the unfinished games. It never changes a file that is in use. */
export class SaveFolder {
  /** By folder and path. A save that is not in use does not change, so each is read once. */
  private readonly summaries = new Map<string, Map<string, SaveSummary>>();
  private readonly history: HistoryFolder;

  constructor(
    private readonly options: SavesOptions,
    private readonly own: OwnSaves,
  ) {
    this.history = new HistoryFolder(options.files);
  }

  /** This workspace's saves, newest first. */
  async find(): Promise<FoundSave[]> {
    const found = await Promise.all(this.options.folders.map((folder) => this.findIn(folder)));
    return found.flat().sort(newestFirst);
  }

  /** The saves of all other workspaces. A folder that cannot be read is reported, and hides no other. */
  async findElsewhere(): Promise<FoundSave[]> {
    const { files, folders, report } = this.options;
    const failed = (error: unknown): [] => (report(unreadable(error)), []);
    // A name with a dot is a file, such as one that a file manager left.
    const names = (await files.list(GAMES_FOLDER).catch(failed)).filter((name) => !name.includes('.'));
    const found: FoundSave[] = [];
    for (const folder of names.map((name) => `${GAMES_FOLDER}/${name}`)) {
      if (!folders.includes(folder)) found.push(...(await this.findIn(folder).catch(failed)));
    }
    return found;
  }

  /** Undefined if the file has gone or cannot be read. One that is damaged is reported, and left for the player. */
  async read(save: FoundSave): Promise<ReadSave | undefined> {
    const { files, report } = this.options;
    const text = await files.read(save.path).catch((error: unknown) => report(unreadable(error)));
    if (text === undefined) return undefined;
    try {
      const game = await inSlices(readSaveInSteps(text));
      if (!save.inUse) this.remember(save, game);
      return awaitsStoring(game) ? { ...game, endedAt: Math.round(save.lastPlayed) } : game;
    } catch (error) {
      const aside = `kept-aside/${save.place}.${freshId()}${RECORD_EXTENSION}`;
      if (save.inUse) return undefined;
      const isMoved = await files.rename(save.path, aside).catch(() => report(keptAt(files.locate(save.path), error)));
      if (isMoved) report(keptAt(files.locate(aside), error));
      return undefined;
    }
  }

  /** Whether a save stops short of its game's end, because a crash came after the result was stored. */
  lagsBehindResult({ id, hasEnded }: SaveSummary): Promise<boolean> {
    if (hasEnded) return Promise.resolve(false);
    return this.history
      .current()
      .then(({ files }) => new ReplayFiles(files).has(id))
      .catch(() => false);
  }

  remember({ path }: SaveName, game: SavedGame): void {
    this.summariesIn(folderOf(path)).set(path, summariseSave(game));
  }

  async summaryOf(save: FoundSave): Promise<SaveSummary | undefined> {
    const known = this.summariesIn(folderOf(save.path)).get(save.path);
    const game = known ? undefined : await this.read(save);
    return known ?? (game && summariseSave(game));
  }

  /** Makes a save this host's own. Undefined if another window was first. */
  async take(save: FoundSave, { isAppendable, ...game }: ReadSave, place: Place): Promise<SavedGame | undefined> {
    const { files } = this.options;
    const name = this.own.nameFor(place);
    if (save.inUse) {
      const copy = copyOf(game);
      this.own.adopt(SaveFile.copy(files, copy, name, copyNotePath(save.path, summariseSave(game).progress)));
      return copy;
    }
    // In a folder that cannot be written, the game still opens; its first save will say what is wrong.
    const isMoved = await files.rename(save.path, name.path).catch(() => undefined);
    if (isMoved === false) return undefined;
    this.own.adopt(SaveFile.existing(files, game, name, isMoved ? name.path : save.path, isAppendable));
    return game;
  }

  /** Removes a save. One that another window is writing stays on disk, and is hidden until its game has more moves. */
  discard({ path, inUse }: FoundSave, { progress }: SaveSummary): Promise<void> {
    const { files } = this.options;
    return inUse ? files.write(copyNotePath(path, progress), '') : files.remove(path);
  }

  private async findIn(folder: string): Promise<FoundSave[]> {
    const { files, folders, presence, seesOwnWorkspaceOnly = false } = this.options;
    const paths = new Set((await files.list(folder)).map((name) => `${folder}/${name}`));
    const unwrittenNotes = this.own.unwrittenCopyNotes.filter((path) => folderOf(path) === folder);
    const notes = [...paths, ...unwrittenNotes].flatMap((path) => parseCopyNote(path) ?? []);
    for (const { path, notePath } of notes) if (!paths.has(path)) await files.remove(notePath).catch(() => undefined);
    const unwritten = new Set(this.own.stillUnwritten.map(({ name }) => name.path));
    const summaries = this.summariesIn(folder);
    for (const path of summaries.keys()) if (!paths.has(path) && !unwritten.has(path)) summaries.delete(path);

    const isElsewhere = !folders.includes(folder);
    const describe = async (name: SaveName): Promise<FoundSave> => {
      const copiedAt = Math.max(-1, ...notes.filter(({ path }) => path === name.path).map(({ progress }) => progress));
      if (name.place === 'unfinished') return { ...name, inUse: false, isElsewhere, lastPlayed: name.time, copiedAt };
      // A host that cannot be seen may be running.
      const inUse = (isElsewhere && seesOwnWorkspaceOnly) || (await presence.isRunning(name.host));
      return {
        ...name,
        inUse,
        isElsewhere,
        lastPlayed: Math.max(name.time, await files.modified(name.path)),
        copiedAt,
      };
    };
    const names = [...paths].flatMap((path) => parseSaveName(path) ?? []);
    return Promise.all(names.filter(({ place, host }) => place === 'unfinished' || host !== presence.id).map(describe));
  }

  private summariesIn(folder: string): Map<string, SaveSummary> {
    const summaries = this.summaries.get(folder) ?? new Map<string, SaveSummary>();
    this.summaries.set(folder, summaries);
    return summaries;
  }
}

export function newestFirst(a: FoundSave, b: FoundSave): number {
  return b.lastPlayed - a.lastPlayed;
}

/** Under a new id, a copy is a game of its own. One that has ended before keeps its id, so that it counts once. */
function copyOf(game: SavedGame): SavedGame {
  const { record, playback } = game;
  if (playback.endedAfter !== undefined) return game;
  return { record: { ...record, id: playback.game.isDealt ? idOfCopy(record.id) : freshId() }, playback };
}

export function unreadable(error: unknown): Problem {
  return new Problem('The saved game could not be read. {0}', causeOf(error));
}

function keptAt(place: string, error: unknown): Problem {
  return error instanceof NewerVersion
    ? new Problem(
        'A saved game comes from a newer version of Minesweeper. It is kept at {0}. {1}',
        place,
        causeOf(error),
      )
    : new Problem('A saved game is damaged. It is kept at {0}. {1}', place, causeOf(error));
}

import { causeOf, Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import { Signal } from '../../engine/signal';
import type { Files, Presence } from '../files';
import { Queue } from '../queue';
import { SaveFile } from './save-file';
import { nameSave, type Place, type SaveName } from './save-names';
import type { SavedGame } from './saved-game';

export interface SavesOptions {
  readonly files: Files;
  readonly presence: Presence;
  /** Set where `presence` knows only of the hosts on this workspace, as in a browser. */
  readonly seesOwnWorkspaceOnly?: boolean;
  /** From `saveFoldersOf`: where this workspace keeps its games. */
  readonly folders: readonly string[];
  /** The id that this window's host had before it reloaded, if known. */
  readonly formerId?: string;
  readonly today: () => string;
  readonly report: (problem: Problem) => void;
}

/** The saves that this host writes: a file for each game, from its first move until it is set aside or removed. */
export class OwnSaves {
  /** Fires as a game is set aside, before its file is moved. */
  readonly setAside = new Signal<{ name: SaveName; game: SavedGame }>();
  private readonly held = new Map<GameRecord, SaveFile>();
  private lastTime = 0;
  private readonly queue = new Queue();
  private queued = false;
  private failing = false;

  constructor(private readonly options: SavesOptions) {}

  /** The games that were set aside, but whose files could not follow yet. */
  get stillUnwritten(): { name: SaveName; game: SavedGame }[] {
    return [...this.held.values()].flatMap(({ name, game }) => (name?.place === 'unfinished' ? [{ name, game }] : []));
  }

  get unwrittenCopyNotes(): string[] {
    return [...this.held.values()].flatMap(({ copyNote }) => copyNote ?? []);
  }

  placeOf(game: SavedGame): string | undefined {
    return this.held.get(game.record)?.name?.place;
  }

  /** A name that sorts after all that this host has given, even if the system's clock is set back. */
  nameFor(place: Place): SaveName {
    const { folders, presence } = this.options;
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    return nameSave(folders[0], place, presence.id, this.lastTime);
  }

  /** Saves a game in the given place, as it stands when the earlier writes are done. */
  put(game: SavedGame, place: Place): void {
    const file = this.held.get(game.record) ?? new SaveFile(this.options.files, game, undefined);
    const name = file.name?.place === place ? file.name : this.nameFor(place);
    file.name = name;
    this.adopt(file);
    if (place === 'unfinished') this.setAside.fire({ name, game });
  }

  adopt(file: SaveFile): void {
    this.held.set(file.game.record, file);
    this.flush();
  }

  remove(game: SavedGame): void {
    const file = this.held.get(game.record);
    file?.giveUp();
    this.flush();
  }

  /** Writes all that is unwritten, including what failed before. */
  flush(): void {
    if (this.queued) return;
    this.queued = true;
    void this.queue.add(() => this.catchUp());
  }

  /** Resolves when all that was asked for so far has been tried. */
  settled(): Promise<void> {
    return this.queue.settled();
  }

  private async catchUp(): Promise<void> {
    this.queued = false;
    const errors: unknown[] = [];
    // Newest first, so that a move does not wait for the games that it replaced.
    for (const [record, file] of [...this.held].reverse()) {
      const { name } = file;
      try {
        await file.save();
        if (name === file.name && file.isHandedOver) this.held.delete(record);
      } catch (error) {
        errors.push(error);
      }
    }
    // Every move tries again, so only the first of a run of failures is reported.
    if (errors.length > 0 && !this.failing) {
      this.options.report(new Problem('The game could not be saved, but you can play on. {0}', causeOf(errors[0])));
    }
    this.failing = errors.length > 0;
  }
}

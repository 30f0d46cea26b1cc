import { cellCount } from '../../engine/grid';
import { isProgress } from '../../engine/record';
import { writeEvent, writeSaveInSteps } from '../../formats/native/record-text';
import type { Files } from '../files';
import { joinInSlices } from '../in-slices';
import { Pacer } from '../pacer';
import type { SaveName } from './save-names';
import type { SavedGame } from './saved-game';

const HUGE = 100_000;

/** Keeps one game's file equal to its growing record, by appending what is new, and moves it when the game moves. */
export class SaveFile {
  /** Where the file is, if it exists. */
  private path: string | undefined;
  /** How many of the record's events the file holds; unknown before the first write and after a failed one. */
  private written: number | undefined;
  /** Set while this game is an unplayed copy of another window's save. That save holds all its moves, so it needs no file yet. */
  private untouchedCopy: { readonly events: number; readonly name: SaveName } | undefined;
  /** For a copy: the note that is still to be written beside the save that it was made from. */
  copyNote: string | undefined;

  constructor(
    private readonly files: Files,
    readonly game: SavedGame,
    /** Where the file should be; undefined to remove it. */
    public name: SaveName | undefined,
  ) {}

  /** For a game that was read from the file at `path`. */
  static existing(files: Files, game: SavedGame, name: SaveName, path: string, isAppendable: boolean): SaveFile {
    const file = new SaveFile(files, game, name);
    file.path = path;
    file.written = isAppendable ? game.record.events.length : undefined;
    return file;
  }

  /** For a game that was read from another host's file. `copyNote` is written once this one has taken its place. */
  static copy(files: Files, game: SavedGame, name: SaveName, copyNote: string): SaveFile {
    const file = new SaveFile(files, game, name);
    file.untouchedCopy = { events: game.record.events.length, name };
    file.copyNote = copyNote;
    return file;
  }

  /** Whether the file is gone, or among the unfinished games, which belong to no host. */
  get isHandedOver(): boolean {
    return this.path === this.name?.path && (!this.name || this.name.place === 'unfinished');
  }

  /** Marks the file for removal. Discarding a copy of another window's save also takes that save off the unfinished games. */
  giveUp(): void {
    if (this.name?.place === 'unfinished') this.untouchedCopy = undefined;
    this.name = undefined;
  }

  /** Brings the file up to date. One call at a time. No step overwrites or removes another game's file. */
  async save(): Promise<void> {
    const { name } = this;
    if (this.isUntouchedCopy()) return;
    if (!name) await this.remove();
    else {
      if (!(await this.append())) await this.write(this.path ?? name.path);
      await this.move(name.path);
    }
    if (this.copyNote) await this.files.write(this.copyNote, '');
    this.copyNote = undefined;
  }

  private isUntouchedCopy(): boolean {
    const { untouchedCopy: copy, name } = this;
    if (!copy) return false;
    const isOnOtherBoard = name !== undefined && name.place !== copy.name.place && name.place !== 'unfinished';
    if (isOnOtherBoard || this.game.record.events.slice(copy.events).some(isProgress)) this.untouchedCopy = undefined;
    return this.untouchedCopy !== undefined;
  }

  private async append(): Promise<boolean> {
    const { path, written } = this;
    if (path === undefined || written === undefined) return false;
    const { board, events } = this.game.record;
    const unwritten = events.slice(written);
    if (unwritten.length === 0) return true;
    // Writing out a huge board's mines takes long, so the move that dealt them is drawn first.
    if (cellCount(board) > HUGE && unwritten.some(({ kind }) => kind === 'deal')) await new Pacer().rest();
    try {
      await this.files.append(path, unwritten.map((event) => writeEvent(board, event)).join(''));
      this.written = written + unwritten.length;
    } catch {
      this.written = undefined;
    }
    return this.written !== undefined;
  }

  private async write(path: string): Promise<void> {
    const record = { ...this.game.record, events: this.game.record.events.slice() };
    await this.files.write(path, await joinInSlices(writeSaveInSteps(record)));
    this.path = path;
    this.written = record.events.length;
  }

  private async move(path: string): Promise<void> {
    if (this.path === undefined || this.path === path) return;
    if (await this.files.rename(this.path, path)) this.path = path;
    else await this.write(path);
  }

  private async remove(): Promise<void> {
    if (this.path !== undefined) await this.files.remove(this.path);
    this.path = undefined;
  }
}

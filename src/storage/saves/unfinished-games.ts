import { Signal } from '../../engine/signal';
import { Queue } from '../queue';
import type { OwnSaves, SavesOptions } from './own-saves';
import { newestFirst, type FoundSave, type SaveFolder } from './save-folder';
import type { Place, SlotName } from './save-names';
import { summariseSave, type SavedGame, type SaveSummary } from './saved-game';

export const MOST_UNFINISHED = 50;

export interface UnfinishedGame {
  readonly save: FoundSave;
  readonly summary: SaveSummary;
}

/**
 * The games that are on none of this window's boards: those set aside, and those of other hosts. Only `list` looks
 * beyond this workspace, so neither the start nor a new game costs more as the folders grow in number.
 */
export class UnfinishedGames {
  /** Fires when `hasAny` changes. */
  readonly changed = new Signal();
  /** Fires for a removed game whose result may not be stored yet. Its file is kept until the result is. */
  readonly removedUnstored = new Signal<SavedGame>();
  /** Whether this workspace has a game to take back. One that another window is playing does not count. */
  hasAny = false;
  private readonly queue = new Queue();

  constructor(
    private readonly options: SavesOptions,
    private readonly own: OwnSaves,
    private readonly folder: SaveFolder,
  ) {
    own.setAside.listen(({ name, game }) => {
      folder.remember(name, game);
      this.setHasAny(true);
      void this.enqueue(() => this.keepToLimit()).catch(() => undefined);
    });
  }

  /** Those of every workspace, newest first. */
  list(): Promise<UnfinishedGame[]> {
    return this.enqueue(async () => {
      const games = [...(await this.summarised(await this.find())), ...(await this.listElsewhere())];
      return games.sort((a, b) => newestFirst(a.save, b.save));
    });
  }

  /** Takes a game for one of this window's boards. Undefined if it has gone meanwhile. */
  take({ save }: UnfinishedGame, slot: SlotName): Promise<SavedGame | undefined> {
    return this.enqueue(() => this.takeSave(save, slot));
  }

  takeNewest(slot: SlotName): Promise<SavedGame | undefined> {
    return this.enqueue(async () => {
      for (const save of await this.findIdle()) {
        const game = await this.takeSave(save, slot);
        if (game) return game;
      }
      return undefined;
    });
  }

  discard(game: UnfinishedGame): Promise<void> {
    return this.enqueue(() => this.remove(game));
  }

  /** Takes in what other windows have done. */
  refresh(): Promise<void> {
    return this.enqueue(() => Promise.resolve());
  }

  settled(): Promise<void> {
    return this.queue.settled();
  }

  private async find(): Promise<FoundSave[]> {
    // A folder that cannot be read was reported at the start.
    const found = await this.folder.find().catch(() => []);
    const unwritten = this.own.stillUnwritten
      .filter(({ name }) => !found.some(({ path }) => path === name.path))
      .map(({ name }) => ({ ...name, inUse: false, isElsewhere: false, lastPlayed: name.time, copiedAt: -1 }));
    return [...unwritten, ...found].sort(newestFirst);
  }

  /** The games of other workspaces. A renamed one never starts again, so its ended games are handed on for storing here. */
  private async listElsewhere(): Promise<UnfinishedGame[]> {
    const games: UnfinishedGame[] = [];
    for (const save of await this.folder.findElsewhere()) {
      const summary = await this.folder.summaryOf(save);
      if (!summary || summary.progress <= save.copiedAt) continue;
      if (save.place !== 'unfinished' && (await this.folder.lagsBehindResult(summary))) continue;
      if (summary.isWorthKeeping) games.push({ save, summary });
      else if (summary.awaitsStoring && !save.inUse) await this.handOverResult(save);
    }
    return games;
  }

  /** The unfinished games that no window is playing. One that was set aside is listed by its name, without reading its file. */
  private async findIdle(): Promise<FoundSave[]> {
    const idle = (await this.find()).filter(({ inUse }) => !inUse);
    const leftOver = await this.summarised(idle.filter(({ place }) => place !== 'unfinished'));
    return idle.filter((save) => save.place === 'unfinished' || leftOver.some((game) => game.save === save));
  }

  private async summarised(saves: FoundSave[]): Promise<UnfinishedGame[]> {
    const games: UnfinishedGame[] = [];
    for (const save of saves) {
      const unwritten = this.unwritten(save);
      const summary = unwritten ? summariseSave(unwritten) : await this.folder.summaryOf(save);
      if (summary?.isWorthKeeping && summary.progress > save.copiedAt) games.push({ save, summary });
    }
    return games;
  }

  private unwritten({ path }: FoundSave): SavedGame | undefined {
    return this.own.stillUnwritten.find(({ name }) => name.path === path)?.game;
  }

  private async takeSave(save: FoundSave, place: Place): Promise<SavedGame | undefined> {
    const unwritten = this.unwritten(save);
    if (unwritten) this.own.put(unwritten, place);
    const game = unwritten ? undefined : await this.folder.read(save);
    return unwritten ?? (game && this.folder.take(save, game, place));
  }

  private async remove({ save, summary }: UnfinishedGame): Promise<void> {
    if (summary.awaitsStoring && !save.inUse && (await this.handOverResult(save))) return;
    const unwritten = this.unwritten(save);
    if (unwritten) this.own.remove(unwritten);
    else await this.folder.discard(save, summary);
  }

  private async handOverResult(save: FoundSave): Promise<boolean> {
    const game = await this.takeSave(save, 'finished');
    if (game) this.removedUnstored.fire(game);
    return game !== undefined;
  }

  /** Each workspace has a limit of its own. The least played go first, counting a second and a move alike; but never the newest, nor today's daily board. */
  private async keepToLimit(): Promise<void> {
    const idle = await this.findIdle();
    if (idle.length <= MOST_UNFINISHED) return;
    const games = await this.summarised(idle);
    const today = this.options.today();
    const played = ({ summary }: UnfinishedGame): number => summary.ms / 1000 + summary.progress;
    const spare = games.slice(1).filter(({ summary }) => summary.daily !== today);
    const excess = Math.max(0, games.length - MOST_UNFINISHED);
    const leastPlayed = spare.reverse().sort((a, b) => played(a) - played(b));
    for (const game of leastPlayed.slice(0, excess)) await this.remove(game);
  }

  /** Runs work on the unfinished games once the earlier work, and this host's own saves, have been written. */
  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.add(() => this.own.settled().then(work));
    void this.queue.add(async () => this.setHasAny((await this.findIdle()).length > 0));
    return done;
  }

  private setHasAny(hasAny: boolean): void {
    if (hasAny === this.hasAny) return;
    this.hasAny = hasAny;
    this.changed.fire();
  }
}

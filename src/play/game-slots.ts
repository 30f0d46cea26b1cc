import type { Restored } from '../storage/saves/restore';
import { autosave } from './autosave';
import { GameSlot } from './game-slot';
import { ResultRecorder } from './result-recorder';
import type { Services } from './services';

/** A window's two slots, with the saving and the recording of results that listen to them. */
export class GameSlots {
  readonly panel: GameSlot;
  readonly sidebar: GameSlot;
  private readonly recorder: ResultRecorder;

  private restoring: Promise<void> | undefined;

  constructor(private readonly services: Services) {
    this.panel = new GameSlot('panel', services);
    this.sidebar = new GameSlot('sidebar', services);
    this.recorder = new ResultRecorder(services.results, this.all);
  }

  /** Puts the saved games on the boards, once. Until this is called, no file is read or written. */
  restore(): Promise<void> {
    return (this.restoring ??= this.services.saves.restore().then((restored) => this.begin(restored)));
  }

  /** Takes in the games that other windows have finished or set aside. */
  refresh(): void {
    if (!this.restoring) return;
    this.services.results.refresh();
    void this.services.saves.unfinished.refresh();
  }

  get all(): GameSlot[] {
    return [this.panel, this.sidebar];
  }

  /** Resolves when all that has happened so far is written, or has failed to be. */
  async settled(): Promise<void> {
    await this.recorder.settled();
    await this.services.saves.settled();
    await this.services.attempts.settled();
  }

  /** Stops the clocks, and gives writes that have failed a last try. */
  close(): Promise<void> {
    for (const slot of this.all) slot.setWatched(false);
    this.services.saves.own.flush();
    this.recorder.flush();
    this.services.attempts.flush();
    return this.settled();
  }

  private begin({ boards, finished }: Restored): void {
    for (const slot of this.all) {
      const game = boards[slot.name];
      if (game) slot.restore(game);
    }
    autosave(this.services.saves.own, this.all, this.recorder);
    this.services.saves.unfinished.removedUnstored.listen((game) => this.recorder.store(game));
    for (const game of [...finished, ...this.all.map(({ parts }) => parts.live.saved)]) this.recorder.store(game);
  }
}

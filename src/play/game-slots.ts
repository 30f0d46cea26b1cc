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

  private constructor(
    private readonly services: Services,
    { boards, finished }: Restored,
  ) {
    this.panel = new GameSlot('panel', services, boards.panel);
    this.sidebar = new GameSlot('sidebar', services, boards.sidebar);
    this.recorder = new ResultRecorder(services.results, this.all);
    autosave(services.saves.own, this.all, this.recorder);
    for (const game of [...finished, ...this.all.map(({ parts }) => parts.live.saved)]) this.recorder.store(game);
  }

  static async restore(services: Services): Promise<GameSlots> {
    return new GameSlots(services, await services.saves.restore());
  }

  get all(): GameSlot[] {
    return [this.panel, this.sidebar];
  }

  /** Resolves when all that has happened so far is written, or has failed to be. */
  async settled(): Promise<void> {
    await this.recorder.settled();
    await this.services.saves.settled();
  }

  /** Stops the clocks, and gives writes that have failed a last try. */
  close(): Promise<void> {
    for (const slot of this.all) slot.setWatched(false);
    this.services.saves.own.flush();
    this.recorder.flush();
    return this.settled();
  }
}

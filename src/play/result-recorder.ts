import { isProgress, type GameRecord } from '../engine/record';
import { Signal } from '../engine/signal';
import type { Results } from '../storage/results/results';
import { awaitsStoring, type SavedGame } from '../storage/saves/saved-game';
import { Retry } from '../storage/retry';
import { Queue } from '../storage/queue';
import type { GameSlot } from './game-slot';

/** Stores each game that ends, and what is played after an undo of its ending. */
export class ResultRecorder {
  /** Fires when the stored results hold all of a game. */
  readonly stored = new Signal<SavedGame>();
  /** The games that are not on disk yet, each with the time at which it ended. */
  private readonly waiting = new Map<SavedGame, number>();
  private readonly queue = new Queue();
  private readonly retry = new Retry(() => this.flush());

  constructor(
    private readonly results: Results,
    private readonly slots: readonly GameSlot[],
  ) {
    // After a Reset, the saves of the games that wait must go too.
    results.changed.listen(() => this.waiting.size > 0 && this.flush());
    for (const slot of slots) {
      slot.recorded.listen((game) => game.playback.game.isOver && this.store(game));
      slot.left.listen((game) => this.store(game));
    }
  }

  isWaiting(game: SavedGame): boolean {
    return this.waiting.has(game);
  }

  /** Does nothing for a game that has never ended, or is stored already. */
  store(game: SavedGame): void {
    if (!awaitsStoring(game)) return;
    if (!this.waiting.has(game)) this.waiting.set(game, game.endedAt ?? Date.now());
    this.flush();
  }

  /** Tries all that waits, the newest first, until a write fails. The rest is tried again later. */
  flush(): void {
    void this.queue.add(async () => {
      for (const [game, date] of [...this.waiting].reverse()) {
        if (!(await this.write(game, date))) return this.retry.note(false);
      }
      this.retry.note(true);
    });
  }

  settled(): Promise<void> {
    return this.queue.settled();
  }

  private async write(game: SavedGame, date: number): Promise<boolean> {
    const { events } = game.record;
    const length = events.length;
    const record: GameRecord = { ...game.record, date, events: events.filter(({ kind }) => kind !== 'stored') };
    // A game that was stored before is only extended, so that one deleted since does not come back.
    const isNew = record.events.length === length;
    if (isNew && !(await this.results.add(record))) return false;
    if (game.playback.reopened && !(await this.results.extend(record))) return false;
    // Moves that came meanwhile are stored when the game next ends or leaves its board.
    if (events.slice(length).some(isProgress)) return true;
    this.waiting.delete(game);
    for (const { parts } of this.slots) if (parts.live.saved === game) parts.live.noteStored();
    this.stored.fire(game);
    return true;
  }
}

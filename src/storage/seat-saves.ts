import type { GameRecord } from '../engine/record';
import type { SaveFile } from './save-file';
import type { Saves } from './saves';

export interface SeatGames {
  readonly current: GameRecord | undefined;
  readonly abandoned: GameRecord | undefined;
}

/** The files of one board's game and of the one that it interrupted, written in an order that a crash can cut anywhere. */
export class SeatSaves {
  private readonly slots: readonly string[];
  private readonly current: SaveFile;
  private readonly abandoned: SaveFile;
  /** Holds one of the two games while they change places. */
  private readonly spare: SaveFile;
  private handover: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly saves: Saves,
    seat: string,
  ) {
    this.slots = [seat, `${seat}-abandoned`, `${seat}-spare`];
    [this.current, this.abandoned, this.spare] = this.slots.map((slot) => saves.fileFor(slot));
  }

  async restore(): Promise<SeatGames> {
    const [current, former, spare] = await Promise.all(this.slots.map((slot) => this.saves.restore(slot)));
    // A handover that was cut short leaves one game in two files.
    const abandoned = [former, spare].find((record) => record && record.id !== current?.id);
    if (spare && (await this.abandoned.save(abandoned))) await this.spare.save(undefined);
    return { current, abandoned };
  }

  /** Saves the game on the board, once the one before it is safe. */
  save(current: GameRecord): Promise<unknown> {
    return this.handover.then(() => this.current.save(current));
  }

  /** A game takes the place of one that need not be kept. */
  replace(current: GameRecord, abandoned: GameRecord | undefined): Promise<unknown> {
    return this.inOrder([this.current, current], [this.abandoned, abandoned]);
  }

  /** A game interrupts the one on the board. */
  interrupt(current: GameRecord, abandoned: GameRecord): Promise<unknown> {
    return this.inOrder([this.abandoned, abandoned], [this.current, current]);
  }

  /** The abandoned game interrupts the one on the board. */
  swap(current: GameRecord, abandoned: GameRecord): Promise<unknown> {
    const { spare } = this;
    return this.inOrder([spare, abandoned], [this.current, current], [this.abandoned, abandoned], [spare, undefined]);
  }

  private inOrder(...writes: [SaveFile, GameRecord | undefined][]): Promise<unknown> {
    for (const [file, record] of writes) this.handover = this.handover.then(() => file.save(record));
    return this.handover;
  }
}

import { causeOf, Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import type { SaveFile } from './save-file';
import type { Saves } from './saves';

export interface SeatGames {
  readonly current: GameRecord | undefined;
  readonly abandoned: GameRecord | undefined;
}

/**
 * The files of one board's game and of the one that it interrupted. A crash or a failed write may cut their
 * writes short anywhere: the last copy of a game that is still wanted is never overwritten.
 */
export class SeatSaves {
  private wanted: SeatGames;
  private heir: SeatSaves | undefined;
  private writing = Promise.resolve(true);
  private queued = false;
  private failing = false;

  private constructor(
    private readonly current: SaveFile,
    private readonly abandoned: SaveFile,
    /** Holds one of the two games while they change places. */
    private readonly spare: SaveFile,
    private readonly report: (problem: Problem) => void,
  ) {
    this.wanted = this.stored;
  }

  static async restore(saves: Saves, seat: string): Promise<SeatSaves> {
    const [current, abandoned, spare] = await saves.restore(seat, [`${seat}-abandoned`, `${seat}-spare`]);
    return new SeatSaves(current, abandoned, spare, saves.report);
  }

  /** What the files hold. A change of places that was cut short leaves one game in two of them. */
  get stored(): SeatGames {
    const records = [this.abandoned.record, this.spare.record];
    return { current: this.current.record, abandoned: records.find((each) => each && !this.current.holds(each)) };
  }

  /** Saves the games, or those last given, as they are when their turn comes. Resolves to whether that worked. */
  save(games: SeatGames = this.wanted): Promise<boolean> {
    this.wanted = games;
    if (!this.queued) {
      this.queued = true;
      this.writing = this.writing.then(() => this.catchUp());
    }
    return this.writing;
  }

  /** The game has gone to another seat. Nothing is written here until it is saved there. */
  handTo(heir: SeatSaves): void {
    this.heir = heir;
  }

  private async catchUp(): Promise<boolean> {
    this.queued = false;
    const { wanted, heir } = this;
    this.heir = undefined;
    if (heir && !(await heir.save())) {
      this.heir = heir;
      return false;
    }
    try {
      await this.write(wanted);
      this.failing = false;
    } catch (error) {
      // Once for each run of failures: every move tries again.
      if (!this.failing)
        this.report(new Problem('The game could not be saved, but you can play on. {0}', causeOf(error)));
      this.failing = true;
    }
    return !this.failing;
  }

  private async write({ current, abandoned }: SeatGames): Promise<void> {
    // Moves never wait for the other files.
    if (this.current.holds(current)) await this.current.save(current);
    await this.emptySpare();
    if (this.current.holds(abandoned)) {
      const changePlaces = this.abandoned.holds(current);
      await (changePlaces ? this.spare : this.abandoned).save(abandoned);
    }
    await this.current.save(current);
    await this.abandoned.save(abandoned);
    await this.spare.save(undefined);
  }

  private async emptySpare(): Promise<void> {
    if (!this.spare.record) return;
    await this.abandoned.save(this.stored.abandoned);
    await this.spare.save(undefined);
  }
}

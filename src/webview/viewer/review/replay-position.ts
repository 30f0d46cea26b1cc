import { countWhile } from '../../../engine/search';
import { NO_CELL, WRONG_FLAG } from '../../../engine/types';
import type { ReviewedGame } from './reviewed-game';

/** A place in a game. At place `n`, `n` moves have been made, and moment `n` is the one to come. */
export class ReplayPosition {
  place = 0;

  constructor(
    readonly game: ReviewedGame,
    private readonly setFace: (cell: number, face: number) => void,
  ) {}

  get isAtEnd(): boolean {
    return this.place === this.game.moments.length;
  }

  seek(wanted: number): void {
    const { moments, changes } = this.game;
    const place = Math.max(0, Math.min(moments.length, wanted));
    const [from, to] = [this.place, place].map((each) => moments.get(each - 1, 'changesEnd'));
    for (let i = from; i < to; i++) this.setFace(changes[i] >> 8, changes[i] & 15);
    for (let i = from - 1; i >= to; i--) this.setFace(changes[i] >> 8, (changes[i] >> 4) & 15);
    this.place = place;
  }

  cellAt(place: number): number {
    const { moments } = this.game;
    return place >= 0 && place < moments.length ? moments.get(place, 'cell') : NO_CELL;
  }

  /** The place once every move up to this time is made. */
  placeAt(ms: number): number {
    const { moments } = this.game;
    return countWhile(moments.length, (index) => moments.get(index, 'ms') <= ms);
  }

  /** The cells that the move to come shows as wrong flags. */
  wrongFlagsAhead(): number[] {
    const { moments, changes } = this.game;
    const ahead = changes.subarray(moments.get(this.place - 1, 'changesEnd'), moments.get(this.place, 'changesEnd'));
    return Array.from(
      ahead.filter((change) => (change & 15) === WRONG_FLAG),
      (change) => change >> 8,
    );
  }
}

import { countWhile } from '../../engine/search';
import type { Moment, Timeline } from '../../review/moments';

/** A place in a game. At place `n`, `n` moves have been made, and `moments[n]` is the one to come. */
export class ReplayPosition {
  place = 0;
  readonly moments: readonly Moment[];

  constructor(
    private readonly timeline: Timeline,
    private readonly setFace: (cell: number, face: number) => void,
  ) {
    this.moments = timeline.moments;
  }

  get isAtEnd(): boolean {
    return this.place === this.moments.length;
  }

  seek(wanted: number): void {
    const place = Math.max(0, Math.min(this.moments.length, wanted));
    const { changes } = this.timeline;
    const [from, to] = [this.place, place].map((each) => this.moments[each - 1]?.changesEnd ?? 0);
    for (let i = from; i < to; i++) this.setFace(changes[i] >> 8, changes[i] & 15);
    for (let i = from - 1; i >= to; i--) this.setFace(changes[i] >> 8, (changes[i] >> 4) & 15);
    this.place = place;
  }

  /** The place once every move up to this time is made. */
  placeAt(ms: number): number {
    return countWhile(this.moments.length, (index) => this.moments[index].ms <= ms);
  }
}

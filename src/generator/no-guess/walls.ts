import { OUTSIDE, SAFE, type Draft } from './draft';

/** A longer wall is taken to close a ring, unseen. */
const LONGEST_WALL = 48;

/** Keeps the safe cells connected, since no number can see past a closed ring of mines and edges. */
export class Walls {
  private readonly seenIn: Int32Array;
  private readonly wall = new Int32Array(LONGEST_WALL + 4);
  private search = 0;
  private edgeSeenIn = 0;

  constructor(private readonly draft: Draft) {
    this.seenIn = new Int32Array(draft.ground.length);
  }

  /** Whether laying or lifting a mine here would part some safe cells from the others. */
  wouldSeal(spot: number): boolean {
    const { ground, steps } = this.draft;
    let blocked = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (ground[spot + steps[direction]] !== SAFE) blocked |= 1 << direction;
    }
    if (ground[spot] !== SAFE) return blocked === 255;

    // One side for each stretch of wall that touches the spot. Joining two stretches of the same wall closes a ring.
    const twice = blocked | (blocked << 8);
    const stretches = blocked & 0b01010101 & ~((twice >> 1) & (twice >> 2));
    if ((stretches & (stretches - 1)) === 0) return false;
    this.search++;
    for (let side = 0; side < 8; side += 2) {
      if (stretches & (1 << side) && !this.isNewWall(spot + steps[side])) return true;
    }
    return false;
  }

  private isNewWall(first: number): boolean {
    const { ground, steps } = this.draft;
    const { seenIn, wall, search } = this;
    if (seenIn[first] === search) return false;
    seenIn[first] = search;
    wall[0] = first;
    let meetsEdge = false;
    for (let i = 0, length = 1; i < length; i++) {
      if (length > LONGEST_WALL) return false;
      if (ground[wall[i]] === OUTSIDE) {
        meetsEdge = true;
        continue;
      }
      for (let side = 0; side < 8; side += 2) {
        const next = wall[i] + steps[side];
        if (ground[next] === SAFE || (seenIn[next] === search && ground[next] !== OUTSIDE)) continue;
        seenIn[next] = search;
        wall[length++] = next;
      }
    }
    if (!meetsEdge) return true;
    if (this.edgeSeenIn === search) return false;
    this.edgeSeenIn = search;
    return true;
  }
}

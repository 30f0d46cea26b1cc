import { BIT_COUNT, lowestBit } from '../../solver/counting/bits';
import type { WorkMeter } from './work-meter';
import { DX, DY, MINED, OUTSIDE, SAFE, type Draft } from './draft';

/** The 24 places where a number can share a neighbour with another. Opposite places add up to 23. */
const NEARBY = Array.from({ length: 25 }, (_, i) => ({ x: (i % 5) - 2, y: Math.floor(i / 5) - 2 })).filter(
  ({ x, y }) => x !== 0 || y !== 0,
);

/** For each place, the directions that a number there does not see. */
const UNSHARED = Uint8Array.from(NEARBY, ({ x, y }) =>
  DX.reduce((set, dx, i) => (Math.abs(dx - x) > 1 || Math.abs(DY[i] - y) > 1 ? set | (1 << i) : set), 0),
);

/** For each set of directions, the places that see one of them, as bits. */
const SHARERS = Int32Array.from(BIT_COUNT, (_, set) =>
  UNSHARED.reduce((places, unshared, place) => (set & ~unshared ? places | (1 << place) : places), 0),
);

const COVERED = 0;
const FLAGGED = 1;
const OPEN = 2;
/** Open, and waiting to be compared with the numbers nearby. */
const CHANGED = 3;

/**
 * Plays a draft by the one- and two-number rules, and carries on after its mines are moved.
 *
 * Changing an unproved spot never undoes a proof. A one-number step leaves its number no unproved neighbour.
 * A two-number step rests on the difference of the two, and leaves only neighbours that both of them count.
 */
export class Prover {
  /** The proved spots in order of proof, then the others. */
  readonly order: Int32Array;
  proved = 0;
  minesLeft = 0;
  /** Without this, it plays by single numbers alone. */
  usesPairs = true;

  /** For each spot, the directions of its unproved neighbours, and the mines among them. */
  readonly unproved: Uint8Array;
  readonly need: Uint8Array;
  /** From a spot to each of those within two cells. */
  readonly nearby: Int32Array;

  private readonly rank: Int32Array;
  private readonly state: Uint8Array;
  private readonly beginsStep: Uint8Array;
  private readonly allUnproved: Uint8Array;

  /** Numbers whose unproved neighbours are all safe or all mines. */
  private readonly plain: number[] = [];
  private readonly changed: number[] = [];
  /** No number before this rank has an unproved neighbour. */
  private finished = 0;

  constructor(
    private readonly draft: Draft,
    private readonly meter: WorkMeter,
  ) {
    const { ground, spots, stride } = draft;
    this.order = spots.slice();
    this.rank = new Int32Array(ground.length);
    this.state = new Uint8Array(ground.length);
    this.unproved = new Uint8Array(ground.length);
    this.need = new Uint8Array(ground.length);
    this.beginsStep = new Uint8Array(spots.length + 1);
    this.allUnproved = new Uint8Array(ground.length);
    this.nearby = new Int32Array(NEARBY.length).map((_, place) => NEARBY[place].y * stride + NEARBY[place].x);
    this.prepare();
  }

  /** Once the rest is all mines or all safe, the mine count finishes the game. */
  get isSolved(): boolean {
    return this.minesLeft === 0 || this.minesLeft === this.order.length - this.proved;
  }

  get opened(): number {
    return this.proved - (this.draft.mines - this.minesLeft);
  }

  isProved(spot: number): boolean {
    return this.state[spot] !== COVERED;
  }

  isStuckNumber(spot: number): boolean {
    return this.state[spot] >= OPEN && this.unproved[spot] !== 0;
  }

  /** Forgets every proof, and opens the protected spots of the draft as it now lies. */
  begin(): void {
    const { board, ground, spots, stride, protectedCount } = this.draft;
    const { need } = this;
    this.state.fill(COVERED);
    this.unproved.set(this.allUnproved);
    for (let y = 0; y < board.height; y++) {
      let spot = this.draft.spotAt(0, y);
      let left = 0;
      let middle = (ground[spot - stride] & MINED) + (ground[spot] & MINED) + (ground[spot + stride] & MINED);
      for (const end = spot + board.width; spot < end; spot++) {
        const next = spot + 1;
        const right = (ground[next - stride] & MINED) + (ground[next] & MINED) + (ground[next + stride] & MINED);
        need[spot] = left + middle + right - ground[spot];
        left = middle;
        middle = right;
      }
      this.meter.spend(1 + (board.width >> 3));
    }
    this.plain.length = this.changed.length = this.proved = this.finished = 0;
    this.minesLeft = this.draft.mines;
    for (let i = 0; i < protectedCount; i++) this.settle(spots[i]);
  }

  /** Applies the rules until none applies, and says whether that solved the board. */
  run(): boolean {
    const { plain, changed, unproved, state, meter } = this;
    while (!this.isSolved) {
      const before = this.proved;
      if (plain.length > 0) {
        const spot = plain.pop()!;
        if (unproved[spot] === 0 || !this.isPlain(spot)) continue;
        this.settleAround(spot, unproved[spot]);
      } else if (changed.length > 0) {
        const spot = changed.pop()!;
        if (state[spot] !== CHANGED) continue;
        state[spot] = OPEN;
        if (unproved[spot] === 0 || !this.usesPairs) continue;
        this.compare(spot);
      } else return false;
      this.beginsStep[before] = 1;
      meter.reach(this.proved / this.order.length);
      meter.spend(1 + this.proved - before);
    }
    return true;
  }

  /** The number that has waited longest for its neighbours, or -1 if mines wall in all that is open. */
  oldestStuckNumber(): number {
    while (this.finished < this.proved && !this.isStuckNumber(this.order[this.finished])) this.finished++;
    return this.finished < this.proved ? this.order[this.finished] : -1;
  }

  /** Lays or lifts a mine on an unproved spot. */
  toggle(spot: number): void {
    const { ground, steps } = this.draft;
    const change = ground[spot] === SAFE ? 1 : -1;
    ground[spot] += change;
    this.minesLeft += change;
    for (let direction = 0; direction < 8; direction++) {
      const other = spot + steps[direction];
      this.need[other] += change;
      if (this.state[other] >= OPEN) this.wake(other);
    }
  }

  /** Takes back the latest proofs: at least `count` spots if there are that many, and only whole steps. */
  rewind(count: number): void {
    const { ground, steps, protectedCount } = this.draft;
    const goal = this.proved - count;
    while (this.proved > protectedCount && (this.proved > goal || !this.beginsStep[this.proved])) {
      const spot = this.order[--this.proved];
      this.state[spot] = COVERED;
      this.minesLeft += ground[spot];
      for (let direction = 0; direction < 8; direction++) {
        const other = spot + steps[direction];
        this.unproved[other] |= 1 << (direction ^ 4);
        this.need[other] += ground[spot];
        if (this.state[other] < OPEN) continue;
        this.finished = Math.min(this.finished, this.rank[other]);
        this.wake(other);
      }
      this.meter.spend(2);
    }
    this.finished = Math.min(this.finished, this.proved);
  }

  private prepare(): void {
    const { ground, spots, steps } = this.draft;
    const { rank, allUnproved } = this;
    for (let i = 0; i < spots.length; i++) {
      const spot = spots[i];
      rank[spot] = i;
      allUnproved[spot] = 255;
      if (i % 1024 === 0) this.meter.spend(128);
      if (ground[spot + steps[1]] !== OUTSIDE && ground[spot + steps[5]] !== OUTSIDE) continue;
      for (let direction = 0; direction < 8; direction++) {
        if (ground[spot + steps[direction]] === OUTSIDE) allUnproved[spot] ^= 1 << direction;
      }
    }
  }

  private isPlain(spot: number): boolean {
    const need = this.need[spot];
    return this.state[spot] >= OPEN && (need === 0 || need === BIT_COUNT[this.unproved[spot]]);
  }

  /** If one number exceeds another by all the cells that only it sees, those are mines and the other's own are safe. */
  private compare(spot: number): void {
    const { unproved, need, state, nearby } = this;
    const around = unproved[spot];
    for (let places = SHARERS[around]; places !== 0; places &= places - 1) {
      const place = lowestBit(places);
      const other = spot + nearby[place];
      if (state[other] < OPEN) continue;
      const own = around & UNSHARED[place];
      const theirs = unproved[other] & UNSHARED[23 - place];
      const excess = need[spot] - need[other];
      if ((own | theirs) === 0 || (excess !== BIT_COUNT[own] && -excess !== BIT_COUNT[theirs])) continue;
      this.settleAround(spot, own);
      this.settleAround(other, theirs);
      this.wake(spot);
      return;
    }
  }

  private settleAround(spot: number, directions: number): void {
    for (; directions !== 0; directions &= directions - 1) this.settle(spot + this.draft.steps[lowestBit(directions)]);
  }

  /** Takes an unproved spot as proved: opens it, or flags it. */
  settle(spot: number): void {
    const { order, rank, state, unproved, need } = this;
    const { ground, steps } = this.draft;
    const displaced = order[this.proved];
    order[rank[spot]] = displaced;
    rank[displaced] = rank[spot];
    order[this.proved] = spot;
    rank[spot] = this.proved;
    this.beginsStep[this.proved++] = 0;

    const mine = ground[spot];
    this.minesLeft -= mine;
    for (let direction = 0; direction < 8; direction++) {
      const other = spot + steps[direction];
      unproved[other] &= ~(1 << (direction ^ 4));
      need[other] -= mine;
      if (state[other] >= OPEN) this.wake(other);
    }
    state[spot] = mine ? FLAGGED : OPEN;
    if (!mine) this.wake(spot);
  }

  private wake(spot: number): void {
    const around = this.unproved[spot];
    if (around === 0) return;
    const need = this.need[spot];
    if (need === 0 || need === BIT_COUNT[around]) this.plain.push(spot);
    else if (this.state[spot] === OPEN) {
      this.state[spot] = CHANGED;
      this.changed.push(spot);
    }
  }
}

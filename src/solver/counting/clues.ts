import { COVERED, FLAG, type Position } from '../../engine/types';
import { BIT_COUNT, lowestBit } from './bits';
import { TAKEN_MINE, TAKEN_SAFE } from '../visible';

// What a spot holds. Only UNKNOWN has the lowest bit, so that neighbour masks need no comparison.
const NOTHING = 0;
export const UNKNOWN = 1;
export const CLUE = 2;
export const SAFE = 4;
export const MINED = 6;

/**
 * The numbers of a position as constraints. It works on spots: the cells of the board inside a border, so that
 * every spot has eight neighbours. Bit `d` of a mask is the neighbour at `offsets[d]`; the way back is `7 - d`.
 */
export class Clues {
  width = 0;
  height = 0;
  readonly offsets = new Int32Array(8);
  kinds = new Uint8Array(0);
  /** For a clue: its unknown neighbours, and how many mines they hold. */
  masks = new Uint8Array(0);
  needs = new Int8Array(0);
  /** The clues that had unknown neighbours when the position was loaded. */
  active = new Int32Array(0);
  activeCount = 0;
  unknown = 0;
  minesLeft = 0;
  private pending = new Int32Array(0);
  private pendingCount = 0;

  spotOf(cell: number): number {
    return cell + 2 * Math.floor(cell / this.width) + this.width + 3;
  }

  cellOf(spot: number): number {
    return spot - 2 * Math.floor(spot / (this.width + 2)) - this.width - 1;
  }

  /** False if a number cannot be met at all. */
  load({ width, height, mines, faces, flagsAreMines }: Position): boolean {
    if (width !== this.width || height !== this.height) this.resize(width, height);
    const { kinds, masks, needs, active, pending } = this;
    const stride = width + 2;
    const minedFace = flagsAreMines ? FLAG : TAKEN_MINE;
    let [unknown, taken] = [0, 0];
    for (let y = 0, cell = 0, spot = stride + 1; y < height; y++, spot += 2) {
      for (let x = 0; x < width; x++, spot++) {
        const face = faces[cell++];
        if (face < COVERED) {
          kinds[spot] = CLUE;
          needs[spot] = face;
        } else if (face < TAKEN_SAFE && face !== minedFace) {
          kinds[spot] = UNKNOWN;
          unknown++;
        } else {
          const isMine = face === TAKEN_MINE || face === minedFace;
          kinds[spot] = isMine ? MINED : SAFE;
          if (isMine) taken++;
        }
      }
    }
    if (taken > 0) this.subtractTakenMines();
    let [count, forced] = [0, 0];
    for (let spot = stride + 1, end = stride * (height + 1) - 1; spot < end; spot++) {
      if (kinds[spot] !== CLUE) continue;
      const [above, below] = [spot - stride, spot + stride];
      const mask =
        (kinds[above - 1] & 1) |
        ((kinds[above] & 1) << 1) |
        ((kinds[above + 1] & 1) << 2) |
        ((kinds[spot - 1] & 1) << 3) |
        ((kinds[spot + 1] & 1) << 4) |
        ((kinds[below - 1] & 1) << 5) |
        ((kinds[below] & 1) << 6) |
        ((kinds[below + 1] & 1) << 7);
      masks[spot] = mask;
      const need = needs[spot];
      if (need < 0 || need > BIT_COUNT[mask]) return false;
      if (mask === 0) continue;
      active[count++] = spot;
      if (need === 0 || need === BIT_COUNT[mask]) pending[forced++] = spot;
    }
    this.activeCount = count;
    this.pendingCount = forced;
    this.unknown = unknown;
    this.minesLeft = mines - taken;
    return true;
  }

  /** Takes over a settled position, which is much quicker than loading it again. */
  copy(from: Clues): void {
    if (from.width !== this.width || from.height !== this.height) this.resize(from.width, from.height);
    const spots = (from.width + 2) * (from.height + 2);
    const isExact = from.kinds.length === spots;
    this.kinds.set(isExact ? from.kinds : from.kinds.subarray(0, spots));
    this.masks.set(isExact ? from.masks : from.masks.subarray(0, spots));
    this.needs.set(isExact ? from.needs : from.needs.subarray(0, spots));
    this.activeCount = this.pendingCount = 0;
    for (let i = 0; i < from.activeCount; i++) {
      if (from.masks[from.active[i]] !== 0) this.active[this.activeCount++] = from.active[i];
    }
    this.unknown = from.unknown;
    this.minesLeft = from.minesLeft;
  }

  /** Opens an unknown or safe spot, with `need` mines among its unknown neighbours. False if that breaks a number. */
  open(spot: number, need: number): boolean {
    const mask = this.maskAround(spot);
    if (need > BIT_COUNT[mask] || (this.kinds[spot] === UNKNOWN && !this.decide(spot, false))) return false;
    this.kinds[spot] = CLUE;
    this.masks[spot] = mask;
    this.needs[spot] = need;
    if (mask === 0) return true;
    this.active[this.activeCount++] = spot;
    if (need === 0 || need === BIT_COUNT[mask]) this.pending[this.pendingCount++] = spot;
    return true;
  }

  /** The unknown neighbours of any spot. */
  maskAround(spot: number): number {
    let mask = 0;
    for (let d = 0; d < 8; d++) mask |= (this.kinds[spot + this.offsets[d]] & UNKNOWN) << d;
    return mask;
  }

  /** Decides every cell that a single number forces, and what follows from those. False on a contradiction. */
  settle(): boolean {
    const { masks, needs, offsets, pending } = this;
    while (this.pendingCount > 0) {
      const clue = pending[--this.pendingCount];
      const mined = needs[clue] > 0;
      for (let mask = masks[clue]; mask !== 0; mask &= mask - 1) {
        if (!this.decide(clue + offsets[lowestBit(mask)], mined)) return false;
      }
    }
    return true;
  }

  /** False if that breaks a number. */
  decide(spot: number, mined: boolean): boolean {
    const { kinds, masks, needs, offsets } = this;
    const mine = mined ? 1 : 0;
    kinds[spot] = mined ? MINED : SAFE;
    this.unknown--;
    this.minesLeft -= mine;
    for (let d = 0; d < 8; d++) {
      const clue = spot + offsets[d];
      if (kinds[clue] !== CLUE) continue;
      const room = BIT_COUNT[(masks[clue] &= ~(128 >> d))];
      const need = (needs[clue] -= mine);
      if (need < 0 || need > room) return false;
      // Each clue becomes forced once: by its last mine, or by its last safe cell.
      if (room > 0 && need === (mined ? 0 : room)) this.pending[this.pendingCount++] = clue;
    }
    return true;
  }

  /** The unknown spots around a clue. */
  unknownAround(clue: number): number[] {
    const spots: number[] = [];
    for (let d = 0; d < 8; d++) if (this.masks[clue] & (1 << d)) spots.push(clue + this.offsets[d]);
    return spots;
  }

  around(spot: number, kind: number): number[] {
    const spots: number[] = [];
    for (let d = 0; d < 8; d++) if (this.kinds[spot + this.offsets[d]] === kind) spots.push(spot + this.offsets[d]);
    return spots;
  }

  private subtractTakenMines(): void {
    const { kinds, needs, offsets } = this;
    for (let spot = 0, end = (this.width + 2) * (this.height + 1); spot < end; spot++) {
      if (kinds[spot] === MINED) for (let d = 0; d < 8; d++) needs[spot + offsets[d]]--;
    }
  }

  private resize(width: number, height: number): void {
    const stride = width + 2;
    const spots = stride * (height + 2);
    this.width = width;
    this.height = height;
    this.offsets.set([-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1]);
    if (spots <= this.kinds.length) return void this.kinds.fill(NOTHING, 0, spots);
    this.kinds = new Uint8Array(spots);
    this.masks = new Uint8Array(spots);
    this.needs = new Int8Array(spots);
    this.active = new Int32Array(spots);
    this.pending = new Int32Array(spots);
  }
}

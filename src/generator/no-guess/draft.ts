import type { Board, Layout } from '../../engine/types';
import type { WorkMeter } from './work-meter';

export const SAFE = 0;
export const MINED = 1;
export const OUTSIDE = 2;

/** Two rings, so that no look at a number two cells away needs a bounds check. */
const MARGIN = 2;

/** The eight directions, clockwise from north: even ones cross a side, and opposites are four apart. */
export const DX = [0, 1, 1, 1, 0, -1, -1, -1];
export const DY = [-1, -1, 0, 1, 1, 1, 0, -1];

/** The mines of a board in the making. A "spot" is a cell's index in this grid, which has a margin. */
export class Draft {
  readonly stride: number;
  readonly ground: Uint8Array;
  /** From a spot to its neighbour in each direction. */
  readonly steps: Int32Array;
  /** Every spot of the board, the protected ones first. */
  readonly spots: Int32Array;
  readonly protectedCount: number;
  /** The mines of the present draft, which may be fewer than the board's. */
  mines = 0;

  constructor(
    readonly board: Board,
    protectedCells: readonly number[],
    meter: WorkMeter,
  ) {
    const { width, height } = board;
    const stride = width + MARGIN;
    const ground = new Uint8Array(stride * (height + 2 * MARGIN) + 2 * MARGIN).fill(OUTSIDE);
    const spots = new Int32Array(width * height);
    this.stride = stride;
    this.ground = ground;
    this.spots = spots;
    this.steps = new Int32Array(8).map((_, direction) => DY[direction] * stride + DX[direction]);
    this.protectedCount = protectedCells.length;

    let count = 0;
    for (const cell of protectedCells) {
      const spot = this.spotAt(cell % width, Math.floor(cell / width));
      ground[spot] = SAFE;
      spots[count++] = spot;
    }
    for (let y = 0; y < height; y++) {
      for (let spot = this.spotAt(0, y), end = spot + width; spot < end; spot++) {
        if (ground[spot] === OUTSIDE) spots[count++] = spot;
        ground[spot] = SAFE;
      }
      meter.spend(width >> 3);
    }
  }

  spotAt(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  /** Starts a draft by giving every unprotected spot the same ground. */
  cover(kind: number, mines: number): void {
    const { ground, spots } = this;
    this.mines = mines;
    for (let y = 0; y < this.board.height; y++) {
      ground.fill(kind, this.spotAt(0, y), this.spotAt(this.board.width, y));
    }
    for (let i = 0; i < this.protectedCount; i++) ground[spots[i]] = SAFE;
  }

  /** The mines around a spot, less those that chance would put there, so that edges count like the rest. */
  crowding(spot: number): number {
    let mines = 0;
    let neighbours = 8;
    for (let direction = 0; direction < 8; direction++) {
      const kind = this.ground[spot + this.steps[direction]];
      if (kind === OUTSIDE) neighbours--;
      else mines += kind;
    }
    return mines - (neighbours * this.mines) / this.spots.length;
  }

  toLayout(): Layout {
    const { width, height } = this.board;
    const layout = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      layout.set(this.ground.subarray(this.spotAt(0, y), this.spotAt(width, y)), y * width);
    }
    return layout;
  }
}

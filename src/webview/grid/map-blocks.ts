import { writeNeighbours } from '../../engine/grid';
import { COVERED, EXPLODED, type Size } from '../../engine/types';

/** What a map shows, each over those before it. An edge is a number that still has a safe cell to open beside it. */
export const TERRAINS = ['covered', 'open', 'edge', 'exploded'] as const;
const [HIDDEN, OPEN, EDGE, HIT] = TERRAINS.keys();

/** A board in square blocks of cells, each of which is one pixel of a map. A changed cell costs the same on any board. */
export class MapBlocks implements Size {
  readonly width: number;
  readonly height: number;
  /** The blocks whose cells have changed. Whoever draws them clears it. */
  readonly changed = new Set<number>();
  private readonly terrains: Uint8Array;
  /** For each block, how many of its cells are of each terrain. */
  private readonly counts: Int32Array;
  private readonly around = new Int32Array(8);

  constructor(
    private readonly board: Size,
    private readonly faces: Uint8Array,
    private readonly side: number,
  ) {
    this.width = Math.ceil(board.width / side);
    this.height = Math.ceil(board.height / side);
    this.terrains = new Uint8Array(faces.length);
    this.counts = new Int32Array(this.width * this.height * TERRAINS.length);
    for (let cell = 0; cell < faces.length; cell++) {
      this.terrains[cell] = this.terrainOfCell(cell);
      this.counts[this.blockOf(cell) * TERRAINS.length + this.terrains[cell]]++;
    }
  }

  /** Call after the cell's face has changed. */
  update(cell: number): void {
    const count = writeNeighbours(this.board.width, this.board.height, cell, this.around);
    for (const each of [cell, ...this.around.subarray(0, count)]) {
      const [before, now, block] = [this.terrains[each], this.terrainOfCell(each), this.blockOf(each)];
      if (now === before) continue;
      this.terrains[each] = now;
      this.counts[block * TERRAINS.length + before]--;
      this.counts[block * TERRAINS.length + now]++;
      this.changed.add(block);
    }
  }

  /** An index into TERRAINS. */
  terrainOf(block: number): number {
    const at = block * TERRAINS.length;
    if (this.counts[at + HIT] > 0) return HIT;
    if (this.counts[at + EDGE] > 0) return EDGE;
    // Cleared ground still has its mines covered.
    return this.counts[at + OPEN] > 0 ? OPEN : HIDDEN;
  }

  private blockOf(cell: number): number {
    const { width } = this.board;
    return Math.floor(cell / width / this.side) * this.width + Math.floor((cell % width) / this.side);
  }

  private terrainOfCell(cell: number): number {
    const { faces, around } = this;
    if (faces[cell] >= COVERED) return faces[cell] === EXPLODED ? HIT : HIDDEN;
    let covered = 0;
    for (let i = writeNeighbours(this.board.width, this.board.height, cell, around) - 1; i >= 0; i--) {
      if (faces[around[i]] >= COVERED) covered++;
    }
    return covered > faces[cell] ? EDGE : OPEN;
  }
}

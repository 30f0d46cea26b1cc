import { BIT_COUNT, lowestBit } from './bits';
import { CLUE, type Clues } from './clues';
import { growInts } from './numeric';

/** A link is a box's view of one of its clues: slot, need and the clue's cells in later boxes, packed. */
export const slotOf = (link: number): number => link >> 8;
export const needOf = (link: number): number => (link >> 4) & 15;
export const roomAfter = (link: number): number => link & 15;

export interface Component {
  readonly firstBox: number;
  readonly endBox: number;
  /** The most clues that are ever half-finished at once. */
  readonly slots: number;
}

/**
 * The unknown cells beside numbers, as components that share no clue. Each is a run of boxes (cells with the same
 * clues), ordered so that few clues are half-finished at a time. The order affects speed only.
 */
export class Frontier {
  components: Component[] = [];
  boxCount = 0;
  boxSizes: Int32Array = new Int32Array(64);
  /** A box's links run from `linkStarts[box]` to `linkStarts[box + 1]`. */
  linkStarts: Int32Array = new Int32Array(64);
  links: Int32Array = new Int32Array(256);
  spotCount = 0;
  spots: Int32Array = new Int32Array(64);
  spotBoxes: Int32Array = new Int32Array(64);
  /** For a clue: its neighbours that are in no box yet, and its slot (-1 before it has one). */
  private todo = new Uint8Array(0);
  private slots = new Int32Array(0);
  private open = new Int32Array(0);
  private openCount = 0;
  private freeSlots = new Int32Array(0);
  private freeCount = 0;
  private slotCount = 0;

  build(clues: Clues): void {
    const { active, activeCount, masks } = clues;
    if (this.todo.length < masks.length) {
      this.todo = new Uint8Array(masks.length);
      [this.slots, this.open, this.freeSlots] = [0, 0, 0].map(() => new Int32Array(masks.length));
    }
    const { todo, slots } = this;
    for (let i = 0; i < activeCount; i++) {
      todo[active[i]] = masks[active[i]];
      slots[active[i]] = -1;
    }
    this.components = [];
    this.boxCount = this.spotCount = 0;
    for (let i = 0; i < activeCount; i++) {
      if (todo[active[i]] === 0) continue;
      const firstBox = this.boxCount;
      this.openCount = this.freeCount = this.slotCount = 0;
      for (let clue = active[i]; clue >= 0; clue = this.nearestFinished()) this.addCellsOf(clues, clue);
      this.components.push({ firstBox, endBox: this.boxCount, slots: this.slotCount });
    }
  }

  /** The half-finished clue with the fewest cells to go, or -1. */
  private nearestFinished(): number {
    const { open, todo } = this;
    let [best, fewest, kept] = [-1, 9, 0];
    for (let i = 0; i < this.openCount; i++) {
      const left = BIT_COUNT[todo[open[i]]];
      if (left === 0) continue;
      open[kept++] = open[i];
      if (left >= fewest) continue;
      fewest = left;
      best = open[i];
    }
    this.openCount = kept;
    return best;
  }

  private addCellsOf(clues: Clues, clue: number): void {
    const firstBox = this.boxCount;
    if (this.spotCount + 10 > this.spots.length || this.linkStarts[firstBox] + 72 > this.links.length) this.grow();
    const { kinds, offsets } = clues;
    const { todo, links, linkStarts, boxSizes } = this;
    for (let mask = todo[clue]; mask !== 0; mask &= mask - 1) {
      const spot = clue + offsets[lowestBit(mask)];
      const start = linkStarts[this.boxCount];
      let end = start;
      for (let d = 0; d < 8; d++) if (kinds[spot + offsets[d]] === CLUE) links[end++] = spot + offsets[d];
      let box = firstBox;
      while (box < this.boxCount && !this.hasClues(box, start, end)) box++;
      if (box === this.boxCount) {
        boxSizes[box] = 0;
        linkStarts[++this.boxCount] = end;
      }
      boxSizes[box]++;
      this.spots[this.spotCount] = spot;
      this.spotBoxes[this.spotCount++] = box;
    }
    const firstSpot = this.spotCount - BIT_COUNT[todo[clue]];
    for (let box = firstBox; box < this.boxCount; box++) this.link(clues, box, firstSpot);
  }

  private hasClues(box: number, start: number, end: number): boolean {
    const { links, linkStarts } = this;
    if (linkStarts[box + 1] - linkStarts[box] !== end - start) return false;
    for (let i = start, j = linkStarts[box]; i < end; i++, j++) if (links[i] !== links[j]) return false;
    return true;
  }

  /** Takes a box's cells off its clues' lists, and replaces each clue by its link. */
  private link({ kinds, needs, offsets }: Clues, box: number, firstSpot: number): void {
    const { todo, slots, links } = this;
    for (let i = firstSpot; i < this.spotCount; i++) {
      if (this.spotBoxes[i] !== box) continue;
      const spot = this.spots[i];
      for (let d = 0; d < 8; d++) if (kinds[spot + offsets[d]] === CLUE) todo[spot + offsets[d]] &= ~(128 >> d);
    }
    const [start, end] = [this.linkStarts[box], this.linkStarts[box + 1]];
    for (let i = start; i < end; i++) {
      const clue = links[i];
      if (slots[clue] < 0) {
        slots[clue] = this.freeCount > 0 ? this.freeSlots[--this.freeCount] : this.slotCount++;
        this.open[this.openCount++] = clue;
      }
      links[i] = (slots[clue] << 8) | (needs[clue] << 4) | BIT_COUNT[todo[clue]];
    }
    for (let i = start; i < end; i++)
      if (roomAfter(links[i]) === 0) this.freeSlots[this.freeCount++] = slotOf(links[i]);
  }

  private grow(): void {
    const length = this.spotCount + 10;
    this.spots = growInts(this.spots, length);
    this.spotBoxes = growInts(this.spotBoxes, length);
    this.boxSizes = growInts(this.boxSizes, length);
    this.linkStarts = growInts(this.linkStarts, length);
    this.links = growInts(this.links, this.linkStarts[this.boxCount] + 72);
  }
}

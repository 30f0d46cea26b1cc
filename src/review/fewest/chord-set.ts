import { cellsWhere, neighboursOf } from '../../engine/grid';
import type { BoardUnits } from '../../engine/measures';
import type { Layout, Size } from '../../engine/types';
import { growInts } from '../../solver/counting/numeric';

/** A longer walk along a chain is cut short. Only a huge board has such chains, and its solution still wins. */
const LONGEST_WALK = 400;

/**
 * A set of numbers to chord, with the clicks that it takes: one a chord, one for each mine beside any of them, one to
 * enter each chain, and one for each lone cell that is left. A chain is chorded numbers and openings that open one
 * another. The nodes are the cells, and after them the openings.
 */
export class ChordSet {
  /** The clicks that the set saves or costs, counted from the empty set. */
  cost = 0;
  /** Grows with the time spent on walks along chains. */
  work = 0;
  readonly has: Uint8Array;
  /** The numbers that could be worth a chord. */
  readonly candidates: number[];
  /** For each node, the candidates and openings that it opens. */
  readonly links: Lists;
  /** For each number, the mines and lone cells that it takes in, and the same from their side. */
  private readonly needs: Lists;
  private readonly neededBy: Lists;
  /** A mine costs its flag, and a lone cell saves its click. */
  private readonly price: Int8Array;
  /** For each number, its clicks if it began a chain of its own: first while it is out of the set, then while it is in. */
  private readonly alone: Int8Array;
  /** For each number, how many of its links are in the set. */
  private readonly linked: Int8Array;
  /** For each mine or lone cell, how many of the set's numbers take it in. */
  private readonly covers: Uint8Array;
  private readonly seenIn: Int32Array;
  private readonly queue: Int32Array;
  private walk = 0;

  constructor(size: Size, layout: Layout, { unitOf, openings }: BoardUnits) {
    const cells = layout.length;
    const isZero = (cell: number): boolean => unitOf[cell] >= 0 && unitOf[cell] < openings;
    const isLone = (cell: number): boolean => unitOf[cell] >= openings;
    const isNumber = (cell: number): boolean => !layout[cell] && !isZero(cell);
    const around = (node: number): number[] => (node < cells && isNumber(node) ? neighboursOf(size, node) : []);
    const borders = Array.from({ length: openings }, (): number[] => []);
    this.candidates = cellsWhere(layout, (_, cell) => isNumber(cell));
    this.links = listsOf(cells + openings, (node) => {
      if (node >= cells) return borders[node - cells];
      const touched = new Set(
        around(node)
          .filter(isZero)
          .map((zero) => unitOf[zero]),
      );
      for (const opening of touched) borders[opening].push(node);
      return [...around(node).filter(isNumber), ...Array.from(touched, (opening) => cells + opening)];
    });
    const takenIn = (cell: number): number[] =>
      [cell, ...around(cell)].filter((other) => layout[other] || isLone(other));
    this.needs = listsOf(cells, (cell) => (isNumber(cell) ? takenIn(cell) : []));
    this.neededBy = listsOf(cells, (cell) => [cell, ...neighboursOf(size, cell)].filter(isNumber));
    this.price = Int8Array.from(layout, (mine) => (mine ? 1 : -1));
    this.alone = new Int8Array(2 * cells).fill(2);
    this.linked = new Int8Array(cells + openings);
    for (const cell of this.candidates) for (const other of takenIn(cell)) this.alone[2 * cell] += this.price[other];
    for (const cell of borders.flat()) this.linked[cell]++;
    this.has = new Uint8Array(cells + openings).fill(1, cells);
    this.covers = new Uint8Array(cells);
    this.seenIn = new Int32Array(cells + openings);
    this.queue = new Int32Array(cells + openings);
  }

  /** Adds or removes a number, unless that costs more than `most`. Says whether it did. */
  toggle(cell: number, most = Infinity): boolean {
    const isIn = this.has[cell];
    const alone = this.alone[2 * cell + isIn];
    const linked = this.linked[cell];
    // Following the chains is the slow part, and most changes cost too much whatever it finds.
    if ((isIn ? Math.min(linked, 1) - alone : alone - linked) > most) return false;
    const worth = alone - (linked > 1 ? this.chainsBeside(cell, linked) : linked);
    const change = isIn ? -worth : worth;
    if (change > most) return false;
    this.cost += change;
    this.flip(cell);
    return true;
  }

  private flip(cell: number): void {
    const { has, covers, needs, neededBy, links, linked, alone, price } = this;
    const step = has[cell] ? -1 : 1;
    has[cell] ^= 1;
    for (let i = links.starts[cell]; i < links.starts[cell + 1]; i++) linked[links.items[i]] += step;
    for (let i = needs.starts[cell]; i < needs.starts[cell + 1]; i++) {
      const other = needs.items[i];
      const before = covers[other];
      const after = (covers[other] += step);
      if (before + after > 3) continue;
      for (let j = neededBy.starts[other]; j < neededBy.starts[other + 1]; j++) {
        const at = 2 * neededBy.items[j];
        if (before < 2) alone[at + before] -= price[other];
        if (after < 2) alone[at + after] += price[other];
      }
    }
  }

  /** How many chains the cell's `linked` neighbours make up without it. */
  private chainsBeside(cell: number, linked: number): number {
    const { has, seenIn, queue } = this;
    const { starts, items } = this.links;
    const [wanted, seen] = [++this.walk, ++this.walk];
    for (let i = starts[cell]; i < starts[cell + 1]; i++) seenIn[items[i]] = wanted;
    seenIn[cell] = seen;
    let chains = 0;
    for (let i = starts[cell], left = linked; left > 0; i++) {
      if (!has[items[i]] || seenIn[items[i]] === seen) continue;
      chains++;
      left--;
      seenIn[(queue[0] = items[i])] = seen;
      for (let next = 0, length = 1; next < length && left > 0 && next < LONGEST_WALK; next++) {
        const end = Math.min(starts[queue[next] + 1], starts[queue[next]] + LONGEST_WALK);
        this.work += 1 + ((end - starts[queue[next]]) >> 4);
        for (let j = starts[queue[next]]; j < end; j++) {
          const node = items[j];
          if (!has[node] || seenIn[node] === seen) continue;
          if (seenIn[node] === wanted) left--;
          seenIn[(queue[length++] = node)] = seen;
        }
      }
    }
    return chains;
  }
}

/** A list for each index, packed: its items run from `starts[index]` to `starts[index + 1]`. */
export interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

function listsOf(count: number, listOf: (index: number) => number[]): Lists {
  const starts = new Int32Array(count + 1);
  let items: Int32Array = new Int32Array(count);
  for (let index = 0; index < count; index++) {
    const list = listOf(index);
    starts[index + 1] = starts[index] + list.length;
    items = growInts(items, starts[index + 1]);
    items.set(list, starts[index]);
  }
  return { starts, items };
}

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
  /** Only the differences matter, so it starts at 0. */
  cost = 0;
  /** Grows with the time spent on walks along chains. */
  work = 0;
  readonly has: Uint8Array;
  /** The numbers that could be worth a chord. */
  readonly candidates: number[];
  /** For each node, the candidates and openings that it opens. */
  readonly links: Lists;
  private readonly mines: Lists;
  private readonly lone: Lists;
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
    this.mines = listsOf(cells, (cell) => around(cell).filter((other) => layout[other]));
    this.lone = listsOf(cells, (cell) => [cell, ...around(cell)].filter(isLone));
    this.has = new Uint8Array(cells + openings).fill(1, cells);
    this.covers = new Uint8Array(cells);
    this.seenIn = new Int32Array(cells + openings);
    this.queue = new Int32Array(cells + openings);
  }

  /** Adds or removes a number, unless that costs more than `most`. Says whether it did. */
  toggle(cell: number, most = Infinity): boolean {
    const { has, covers, mines, lone, links } = this;
    const isIn = has[cell];
    let alone = 2;
    for (let i = mines.starts[cell]; i < mines.starts[cell + 1]; i++) if (covers[mines.items[i]] === isIn) alone++;
    for (let i = lone.starts[cell]; i < lone.starts[cell + 1]; i++) if (covers[lone.items[i]] === isIn) alone--;
    let linked = 0;
    for (let i = links.starts[cell]; i < links.starts[cell + 1]; i++) linked += has[links.items[i]];
    // The walk is the dear part, and most changes cost too much however it turns out.
    if ((isIn ? Math.min(linked, 1) - alone : alone - linked) > most) return false;
    const worth = alone - (linked > 1 ? this.chainsBeside(cell, linked) : linked);
    const change = isIn ? -worth : worth;
    if (change > most) return false;
    const step = isIn ? -1 : 1;
    for (let i = mines.starts[cell]; i < mines.starts[cell + 1]; i++) covers[mines.items[i]] += step;
    for (let i = lone.starts[cell]; i < lone.starts[cell + 1]; i++) covers[lone.items[i]] += step;
    has[cell] ^= 1;
    this.cost += change;
    return true;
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

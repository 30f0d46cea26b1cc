/** Perfect play where few layouts remain: the guess that wins on the most of them. */
import { Random } from '../../engine/random';
import { UNKNOWN } from '../counting/clues';
import type { StuckPosition, Region } from './stuck-position';
import { listLayouts, MINE_HERE } from './layouts';

const MOST_LAYOUTS = 8000;
const MOST_SPOTS = 64;
/** The search gives up after looking at this many cells of layouts. */
const MOST_WORK = 8_000_000;

/** A set of layouts is remembered by the sum of its keys, which a double holds exactly. */
const random = new Random(0);
const KEYS = Float64Array.from({ length: MOST_LAYOUTS }, () => Math.floor(random.fraction() * 2 ** 40));

/** The best spot of a pocket that nothing outside can shed light on, or else of the whole board. */
export function perfectGuess(stuck: StuckPosition): number | undefined {
  const { clues, logLayouts } = stuck;
  const region = pocketOf(stuck) ?? smallRemainder(stuck);
  const rows = region && listLayouts(clues, region, Math.min(MOST_LAYOUTS, Math.ceil(Math.exp(logLayouts)) + 1));
  if (!rows) return undefined;
  const column = new Search(rows, region.spots.length).bestColumn();
  return column === undefined ? undefined : region.spots[column];
}

/**
 * For each unknown spot, or `only` some, the chance to win by opening it and playing perfectly. Given a pocket, it is the
 * chance to clear that. Undefined if that is too much work.
 */
export function winChances(
  stuck: StuckPosition,
  { region = smallRemainder(stuck), only = region?.spots }: { region?: Region; only?: readonly number[] } = {},
): Map<number, number> | undefined {
  const rows = region && listLayouts(stuck.clues, region, MOST_LAYOUTS);
  if (!rows || !only) return undefined;
  const shares = new Search(rows, region.spots.length).winShares(only.map((spot) => region.spots.indexOf(spot)));
  return shares && new Map(shares.map((share, index) => [only[index], share]));
}

/** The first region that nothing outside can shed light on, or the one that holds a spot. */
export function pocketOf({ clues, fixedRegions }: StuckPosition, holding?: number): Region | undefined {
  return fixedRegions.find(
    ({ spots }) =>
      spots.length <= MOST_SPOTS &&
      (holding === undefined || spots.includes(holding)) &&
      spots.every((spot) => clues.around(spot, UNKNOWN).every((next) => spots.includes(next))),
  );
}

function smallRemainder({ clues, frontier, logLayouts }: StuckPosition): Region | undefined {
  if (clues.unknown > MOST_SPOTS || logLayouts > Math.log(MOST_LAYOUTS)) return undefined;
  const spots = new Set(frontier);
  for (let spot = 0; spots.size < clues.unknown; spot++) if (clues.kinds[spot] === UNKNOWN) spots.add(spot);
  return { spots: [...spots], mines: clues.minesLeft };
}

/** A set of layouts is a run of `order`, which the search shuffles only within the run at hand. */
class Search {
  private readonly count: number;
  /** The layouts' bytes, column by column. */
  private readonly columns: Uint8Array[];
  private readonly order: Uint16Array;
  private readonly sorted: Uint16Array;
  /** For each depth: where the layouts of each number end, once a run is sorted by a column. */
  private readonly ends = new Int32Array((MOST_SPOTS + 1) * (MINE_HERE + 1));
  /** For each depth: the columns that still differ, each below its number of mines so that the safest sort first. */
  private readonly moves = new Int32Array((MOST_SPOTS + 2) * MOST_SPOTS);
  /** The wins of a set, or minus a number of wins that it is known not to exceed. */
  private readonly known = new Map<number, number>();
  private work = 0;
  private chosen = 0;

  constructor(rows: Uint8Array, size: number) {
    this.count = rows.length / size;
    this.columns = Array.from({ length: size }, (_, column) => {
      const bytes = new Uint8Array(this.count);
      for (let i = 0; i < bytes.length; i++) bytes[i] = rows[i * size + column];
      this.moves[column] = column;
      return bytes;
    });
    this.order = new Uint16Array(this.count).map((_, i) => i);
    this.sorted = new Uint16Array(this.count);
  }

  /** Undefined if the search is too long. */
  bestColumn(): number | undefined {
    this.search(0, this.count, 0, this.columns.length, 0);
    return this.work > MOST_WORK ? undefined : this.chosen;
  }

  /** For each of these columns, the share of the layouts that are won from it. Undefined if the search is too long. */
  winShares(wanted: readonly number[]): number[] | undefined {
    const { columns, count } = this;
    for (const column of columns.keys()) this.moves[MOST_SPOTS + column] = column;
    const shares = wanted.map((column) => this.winsAfter(column, 0, count, 0, columns.length, 0) / count);
    return this.work > MOST_WORK ? undefined : shares;
  }

  /** On how many of the layouts the best play wins. A result of `toBeat` or less is only an upper bound. */
  private wins(from: number, to: number, depth: number, moveCount: number, toBeat: number): number {
    if (to - from === 1 || to - from <= toBeat) return to - from;
    let key = 0;
    for (let i = from; i < to; i++) key += KEYS[this.order[i]];
    const known = this.known.get(key);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);
    const wins = this.search(from, to, depth, moveCount, toBeat);
    this.known.set(key, wins > toBeat ? wins : -wins);
    return wins;
  }

  private search(from: number, to: number, depth: number, inherited: number, toBeat: number): number {
    const { columns, order, moves } = this;
    const first = (depth + 1) * MOST_SPOTS;
    let end = first;
    let safest = to - from;
    this.work += (to - from + 4) * inherited;
    for (let move = first - MOST_SPOTS; move < first - MOST_SPOTS + inherited; move++) {
      const column = moves[move] % MOST_SPOTS;
      const bytes = columns[column];
      let shown = 0;
      let mines = 0;
      for (let i = from; i < to; i++) {
        const bit = 1 << bytes[order[i]];
        shown |= bit;
        mines += bit >> MINE_HERE;
      }
      if (depth === 0 && mines < safest) [safest, this.chosen] = [mines, column];
      // A cell that can show only one number tells nothing, so there is never a hurry to open it.
      shown &= ~(1 << MINE_HERE);
      if ((shown & (shown - 1)) === 0) continue;
      const entry = mines * MOST_SPOTS + column;
      let place = end++;
      for (; place > first && moves[place - 1] > entry; place--) moves[place] = moves[place - 1];
      moves[place] = entry;
    }

    let best = Math.max(toBeat, 1);
    for (let move = first; move < end && this.work <= MOST_WORK; move++) {
      const survivors = to - from - Math.floor(moves[move] / MOST_SPOTS);
      if (survivors <= best) break;
      const column = moves[move] % MOST_SPOTS;
      const wins = this.winsAfter(column, from, to, depth, end - first, best);
      if (wins > best && depth === 0) this.chosen = column;
      best = Math.max(best, wins);
      // Nothing is better than to open a safe cell first.
      if (survivors === to - from) break;
    }
    return best;
  }

  private winsAfter(
    column: number,
    from: number,
    to: number,
    depth: number,
    moveCount: number,
    toBeat: number,
  ): number {
    const { order, sorted, ends } = this;
    const bytes = this.columns[column];
    const at = depth * (MINE_HERE + 1);
    this.work += 3 * (to - from) + 20;
    for (let number = 0; number <= MINE_HERE; number++) ends[at + number] = 0;
    for (let i = from; i < to; i++) ends[at + bytes[(sorted[i] = order[i])]]++;
    for (let number = 0, start = from; number <= MINE_HERE; number++) {
      const size = ends[at + number];
      ends[at + number] = start;
      start += size;
    }
    for (let i = from; i < to; i++) order[ends[at + bytes[sorted[i]]]++] = sorted[i];

    let bound = ends[at + MINE_HERE - 1] - from;
    for (let number = 0, start = from; number < MINE_HERE && bound > toBeat; number++) {
      const end = ends[at + number];
      if (end === start) continue;
      const others = bound - (end - start);
      bound = others + this.wins(start, end, depth + 1, moveCount, toBeat - others);
      start = end;
    }
    return bound;
  }
}

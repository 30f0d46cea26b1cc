/** Coin tosses: cells whose mines can swap places without any number, shown or hidden, telling the difference. */
import { BIT_COUNT } from '../counting/bits';
import { CLUE, UNKNOWN, type Clues } from '../counting/clues';
import { ALMOST_ALL, type StuckPosition } from './stuck-position';

/** A toss that needs more unknown cells than this to be mines is too unlikely to matter. */
const MOST_MISSING_WALLS = 2;
/** The counts that are left over for the look-ahead. */
const RESERVED_COUNTS = 100;

export interface Tosses {
  /** A spot that is mined only where a toss is lost anyway: opening it now costs nothing, and may tell something. */
  readonly unavoidable?: number;
  /** For a spot: the share of the layouts in which its mine only takes the place of a lost toss. */
  readonly excused: ReadonlyMap<number, number>;
}

/** With `wanted`, only that spot can be the unavoidable one. */
export function findTosses(stuck: StuckPosition, wanted?: number): Tosses {
  const { clues, frontier } = stuck;
  const { kinds } = clues;
  const excused = new Map<number, number>();
  let unavoidable = unavoidableChain(stuck, wanted === undefined ? frontier : [wanted]);

  /** The mines can swap with the safe spots if the walls, which would tell them apart, are all mines. */
  const weigh = (mined: number[], safe: number[], walls: number[]): void => {
    if (unavoidable !== undefined || walls.some((spot) => kinds[spot] === CLUE)) return;
    const missing = walls.filter((spot) => kinds[spot] === UNKNOWN);
    if (missing.length > MOST_MISSING_WALLS || !stuck.canAfford(RESERVED_COUNTS)) return;
    const share = stuck.shareWith([...mined, ...missing], safe);
    if (share === 0) return;
    const swapped = [...mined, ...safe];
    unavoidable = swapped.find((spot) => spot === (wanted ?? spot) && share >= stuck.chanceAt(spot) * ALMOST_ALL);
    for (const spot of [...swapped, ...missing]) excused.set(spot, (excused.get(spot) ?? 0) + share);
  };

  const down = clues.width + 2;
  const weighPair = (spot: number, along: number, across: number): void => {
    const [before, after] = [spot - along, spot + 2 * along];
    if (kinds[spot + along] !== UNKNOWN) return;
    weigh([spot], [spot + along], [before - across, before, before + across, after - across, after, after + across]);
  };
  const squares = new Set<number>();
  for (const spot of frontier) {
    weighPair(spot, 1, down);
    weighPair(spot, down, 1);
    for (const at of [spot, spot - 1, spot - down, spot - down - 1]) {
      if (kinds[at] & kinds[at + 1] & kinds[at + down] & kinds[at + down + 1] & UNKNOWN) squares.add(at);
    }
  }
  for (const at of squares) {
    const corners = [at - down - 1, at - down + 2, at + 2 * down - 1, at + 2 * down + 2];
    weigh([at, at + down + 1], [at + 1, at + down], corners);
  }
  return { unavoidable, excused };
}

/** A spot of a chain of pairs, one mine to each, whose two solutions look the same from everywhere. */
function unavoidableChain({ clues }: StuckPosition, starts: readonly number[]): number | undefined {
  const seen = new Set<number>();
  for (const start of starts) {
    if (seen.has(start)) continue;
    const sides = new Map([[start, 1]]);
    for (const [spot, side] of sides) {
      seen.add(spot);
      for (const clue of clues.around(spot, CLUE)) {
        if (BIT_COUNT[clues.masks[clue]] !== 2) continue;
        for (const other of clues.unknownAround(clue)) if (!sides.has(other)) sides.set(other, -side);
      }
    }
    if (sides.size > 1 && isBalanced(clues, sides)) return start;
  }
  return undefined;
}

/** Whether the mine count, and every number outside the chain, sees as much of one side as of the other. */
function isBalanced({ kinds, offsets }: Clues, sides: ReadonlyMap<number, number>): boolean {
  let total = 0;
  for (const [spot, side] of sides) {
    total += side;
    for (const offset of offsets) {
      const watcher = spot + offset;
      if ((kinds[watcher] !== CLUE && kinds[watcher] !== UNKNOWN) || sides.has(watcher)) continue;
      if (offsets.reduce((sum, step) => sum + (sides.get(watcher + step) ?? 0), 0) !== 0) return false;
    }
  }
  return total === 0;
}

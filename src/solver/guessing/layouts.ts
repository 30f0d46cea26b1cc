import { BIT_COUNT } from '../counting/bits';
import { CLUE, UNKNOWN, type Clues } from '../counting/clues';
import type { Region } from './stuck-position';

/** What a mined cell holds in place of a number. */
export const MINE_HERE = 9;

const MOST_STEPS = 300_000;

/**
 * Every layout of a region that has no unknown neighbours, as a row with one byte for each of its spots: the unknown
 * mines around it, or MINE_HERE. Undefined if there are more than `most`, or they take too long to find.
 */
export function listLayouts(clues: Clues, { spots, mines }: Region, most: number): Uint8Array | undefined {
  const size = spots.length;
  const columns = new Map(spots.map((spot, column) => [spot, column]));
  const neighbours = spots.map((spot) => clues.around(spot, UNKNOWN).map((next) => columns.get(next) ?? 0));
  const clueSpots = [...new Set(spots.flatMap((spot) => clues.around(spot, CLUE)))];
  const watchers = spots.map((spot) => clues.around(spot, CLUE).map((clue) => clueSpots.indexOf(clue)));
  const minesWanted = clueSpots.map((clue) => clues.needs[clue]);
  const safeWanted = clueSpots.map((clue) => BIT_COUNT[clues.masks[clue]] - clues.needs[clue]);
  const rows = new Uint8Array(most * size);
  const mined = new Uint8Array(size);
  const numbers = new Uint8Array(size);
  let [end, steps] = [0, 0];

  const fill = (column: number, left: number): boolean => {
    if (++steps > MOST_STEPS) return false;
    if (column === size) {
      if (end === rows.length) return false;
      for (let i = 0; i < size; i++) rows[end++] = mined[i] ? MINE_HERE : numbers[i];
      return true;
    }
    for (let mine = left < size - column ? 0 : 1; mine <= Math.min(left, 1); mine++) {
      const wanted = mine ? minesWanted : safeWanted;
      let fits = true;
      for (const clue of watchers[column]) if (--wanted[clue] < 0) fits = false;
      if (fits) {
        mined[column] = mine;
        if (mine) for (const next of neighbours[column]) numbers[next]++;
        if (!fill(column + 1, left - mine)) return false;
        if (mine) for (const next of neighbours[column]) numbers[next]--;
      }
      for (const clue of watchers[column]) wanted[clue]++;
    }
    return true;
  };
  return fill(0, mines) ? rows.subarray(0, end) : undefined;
}

/** First drafts of a board. */
import type { Random } from '../../engine/random';
import type { WorkMeter } from './work-meter';
import { MINED, SAFE, type Draft } from './draft';
import type { Walls } from './walls';

/** After this many refusals in a row, a mine goes down though it seals a cell. */
const MOST_REFUSALS = 50;

/** Lays the mines uniformly, but with `walls` only where they seal nothing in. */
export function scatter(draft: Draft, mines: number, random: Random, meter: WorkMeter, walls?: Walls): void {
  const { ground, spots, protectedCount } = draft;
  const free = spots.length - protectedCount;
  // Drawing the rarer kind of cell keeps the redraws few.
  const drawn = walls || mines * 2 <= free ? MINED : SAFE;
  draft.cover(drawn === MINED ? SAFE : MINED, mines);
  let refusals = 0;
  for (let left = drawn === MINED ? mines : free - mines; left > 0;) {
    meter.spend(1);
    const spot = spots[protectedCount + random.below(free)];
    if (ground[spot] === drawn || (walls?.wouldSeal(spot) && refusals++ < MOST_REFUSALS)) continue;
    ground[spot] = drawn;
    refusals = 0;
    left--;
  }
}

/** Turns a lighter draft into one with all of the board's mines: only the safe spots that come first stay safe. */
export function keepIsland(draft: Draft, order: Int32Array, meter: WorkMeter): void {
  const { board, ground } = draft;
  let safeLeft = order.length - board.mines;
  for (let i = 0; i < order.length; i++) {
    if (ground[order[i]] === SAFE && safeLeft-- <= 0) ground[order[i]] = MINED;
    if (i % 1024 === 0) meter.spend(128);
  }
  draft.mines = board.mines;
}

/** On a board one or two cells across, a mine stops all logic: the safe cells must be one stretch around the start. */
export function pileAtEnds(draft: Draft, random: Random): void {
  const { board, ground, spots, protectedCount } = draft;
  const across = Math.min(board.width, board.height);
  const lengthwise = Array.from(spots, (_, i) => {
    const along = Math.floor(i / across);
    return board.width > board.height ? draft.spotAt(along, i % across) : draft.spotAt(i % across, along);
  });
  const kept = [...spots.subarray(0, protectedCount)].map((spot) => lengthwise.indexOf(spot));
  const most = Math.min(board.mines, Math.min(...kept));
  const least = Math.max(0, board.mines - (spots.length - 1 - Math.max(...kept)));
  const before = least + across * random.below((most - least) / across + 1);
  draft.cover(SAFE, board.mines);
  for (let i = 0; i < board.mines; i++) ground[lengthwise[i < before ? i : spots.length - 1 - (i - before)]] = MINED;
}

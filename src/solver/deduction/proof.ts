/** Finds few numbers that prove a cell safe, where no simple rule does. */
import type { Step } from '../advice';
import { COVERED } from '../../engine/types';
import { CLUE, MINED, UNKNOWN, type Clues } from '../counting/clues';
import type { Counter } from '../counting/counter';
import { stepOf } from './rules';
import { TAKEN_MINE, TAKEN_SAFE, unlessTooHard, type Visible } from '../visible';

/** How many cells the search for a smaller proof may look at. Past it, the proof stands but is longer than need be. */
const SHRINKING_BUDGET = 20_000_000;

/** Proves a safe spot by numbers alone, the nearest first. Undefined if it takes the mine count, or over `most` numbers. */
export function groupStep(counter: Counter, board: Clues, spot: number, most: number): Step | undefined {
  const linked = linkedClues(board, spot, most);
  const proves = (clues: number[]): boolean => !counter.fitsNumbers(withMineAt(board, spot, clues, false));
  for (let size = 4; size < 2 * Math.max(linked.length, 4); size *= 2) {
    const clues = linked.slice(0, size);
    if (!provesWithinBudget(proves, clues)) continue;
    const { width, height } = areaOf(board, [spot, ...clues]);
    return stepOf(board, 'group', shrink(clues, proves, width * height), [], [spot]);
  }
  return undefined;
}

/** Proves safe spots by the mine count. `safe` lists them all; the step names those that its numbers cover. */
export function countStep(counter: Counter, board: Clues, safe: number[]): Step {
  const proves = (clues: number[], spot: number): boolean => !counter.count(withMineAt(board, spot, clues, true));
  const area = board.width * board.height;
  const all = [...board.active.subarray(0, board.activeCount)].filter((clue) => board.masks[clue] !== 0);
  const clues = shrink(all, (some) => proves(some, safe[0]), area);
  const proven = safe.slice(0, Math.max(1, SHRINKING_BUDGET / area)).filter((spot) => proves(clues, spot));
  const known: number[] = [];
  for (let cell = 0; cell < area; cell++) if (board.kinds[board.spotOf(cell)] === MINED) known.push(cell);
  return { ...stepOf(board, 'count', clues, [], proven), needs: [board.minesLeft], known };
}

/** The clues that reach a spot through shared cells, breadth first. */
function linkedClues(board: Clues, spot: number, most: number): number[] {
  const found = new Set(board.around(spot, CLUE));
  for (const clue of found) {
    if (found.size >= most) break;
    for (const shared of board.unknownAround(clue)) for (const other of board.around(shared, CLUE)) found.add(other);
  }
  return [...found];
}

/** Drops the clues that a proof can do without, the last first, in ever smaller runs. */
function shrink(clues: number[], proves: (clues: number[]) => boolean, costOfTry: number): number[] {
  let kept = clues;
  let tries = SHRINKING_BUDGET / costOfTry;
  for (let run = 2 ** Math.floor(Math.log2(clues.length)); run >= 1; run /= 2) {
    for (let end = kept.length; end > 0 && tries-- > 0; end -= run) {
      const fewer = [...kept.slice(0, Math.max(0, end - run)), ...kept.slice(end)];
      if (provesWithinBudget(proves, fewer)) kept = fewer;
    }
  }
  return kept;
}

/** Fewer numbers can be harder to count than more. Such a try is simply not a smaller proof. */
function provesWithinBudget(proves: (clues: number[]) => boolean, clues: number[]): boolean {
  return unlessTooHard(() => proves(clues)) ?? false;
}

interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The smallest rectangle of spots that holds these and their neighbours. */
function areaOf(board: Clues, spots: number[]): Area {
  const stride = board.width + 2;
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const spot of spots) {
    const [x, y] = [spot % stride, Math.floor(spot / stride)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { left: left - 1, top: top - 1, width: right - left + 3, height: bottom - top + 3 };
}

/** The position as only these clues describe it, with a mine supposed at the spot. */
function withMineAt(board: Clues, spot: number, clues: number[], wholeBoard: boolean): Visible {
  const stride = board.width + 2;
  const { left, top, width, height } = wholeBoard
    ? { left: 1, top: 1, width: board.width, height: board.height }
    : areaOf(board, [spot, ...clues]);
  const faces = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      faces[y * width + x] = board.kinds[(top + y) * stride + left + x] === UNKNOWN ? COVERED : TAKEN_SAFE;
    }
  }
  const cellOf = (at: number): number => (Math.floor(at / stride) - top) * width + (at % stride) - left;
  for (const clue of clues) faces[cellOf(clue)] = board.needs[clue];
  faces[cellOf(spot)] = TAKEN_MINE;
  return { width, height, mines: board.minesLeft, faces };
}

import { cellCount, neighboursOf } from '../../engine/grid';
import { layoutOf } from '../../engine/layout';
import type { Random } from '../../engine/random';
import type { Board, Layout } from '../../engine/types';
import { Counter } from '../../solver/counting/counter';
import { needsNoGuess } from '../needs-no-guess';

/**
 * For a board with too many mines to open an area: one of its no-guess layouts, or undefined if it has none.
 * The first number cannot tell its neighbours apart, so a second move needs it to account for every mine.
 */
export function tooDenseLayout(board: Board, start: number, random: Random): Layout | undefined {
  if (board.mines === cellCount(board) - 1) return new Uint8Array(cellCount(board)).fill(1).fill(0, start, start + 1);
  const around = neighboursOf(board, start);
  if (board.mines > around.length) return undefined;
  const counter = new Counter();
  const solvable = Array.from({ length: 1 << around.length }, (_, set) => around.filter((_, i) => set & (1 << i)))
    .filter((mined) => mined.length === board.mines)
    .map((mined) => layoutOf(board, mined))
    .filter((layout) => needsNoGuess(counter, board, layout, start));
  return solvable.length > 0 ? solvable[random.below(solvable.length)] : undefined;
}

import { cellCount, cellsWhere, checkCell, neighboursOf, placeOf, writeNeighbours } from './grid';
import { Problem } from './problem';
import type { Random } from './random';
import { MINE, type Board, type FirstClick, type Layout, type Size } from './types';

/** Places the mines uniformly among the cells that the first click does not protect. */
export function randomLayout(board: Board, random: Random, start: number, firstClick: FirstClick): Layout {
  const cells = cellCount(board);
  const kept = protectedCells(board, start, firstClick);
  const free = cells - kept.length;
  // Drawing the rarer kind of cell keeps the redraws few at any density.
  const drawn = board.mines * 2 <= free ? 1 : 0;
  const layout = new Uint8Array(cells).fill(1 - drawn);
  for (const cell of kept) layout[cell] = drawn;
  for (let left = drawn ? board.mines : free - board.mines; left > 0;) {
    const cell = random.below(cells);
    if (layout[cell] === drawn) continue;
    layout[cell] = drawn;
    left--;
  }
  for (const cell of kept) layout[cell] = 0;
  return layout;
}

/** The cells kept free of mines: an opening falls back to one safe cell where the board is too dense. */
export function protectedCells(board: Board, start: number, firstClick: FirstClick): number[] {
  if (firstClick === 'any') return [];
  const area = [start, ...neighboursOf(board, start)];
  return firstClick === 'opening' && board.mines + area.length <= cellCount(board) ? area : [start];
}

export function layoutOf(size: Size, minedCells: Iterable<number>): Layout {
  const layout = new Uint8Array(cellCount(size));
  for (const cell of minedCells) {
    checkCell(size, cell);
    if (layout[cell]) throw new Problem('The mine at row {0}, column {1} is listed twice.', ...placeOf(size, cell));
    layout[cell] = 1;
  }
  return layout;
}

export function minedCells(layout: Layout): number[] {
  return cellsWhere(layout, (mine) => mine !== 0);
}

export function countMines(layout: Layout): number {
  let mines = 0;
  for (let cell = 0; cell < layout.length; cell++) mines += layout[cell];
  return mines;
}

/** What each cell hides: its number, or MINE. */
export function numbersOf({ width, height }: Size, layout: Layout): Uint8Array {
  const numbers = new Uint8Array(layout.length);
  const around = new Int32Array(8);
  for (let cell = 0; cell < layout.length; cell++) {
    if (!layout[cell]) continue;
    numbers[cell] = MINE;
    for (let i = writeNeighbours(width, height, cell, around) - 1; i >= 0; i--) {
      if (!layout[around[i]]) numbers[around[i]]++;
    }
  }
  return numbers;
}

/** The mines of a board that shows all its cells, whose numbers must agree with them. */
export function layoutBehind(size: Size, faces: Uint8Array): Layout {
  const layout = faces.map((face) => Number(face === MINE));
  const wrong = numbersOf(size, layout).findIndex((number, cell) => number !== faces[cell]);
  if (wrong >= 0) throw wrongNumber(size, wrong);
  return layout;
}

export function wrongNumber(size: Size, cell: number): Problem {
  return new Problem('The mines disagree with the open cell at row {0}, column {1}.', ...placeOf(size, cell));
}

import { cellAt, checkBoard, placeOf } from '../../engine/grid';
import { layoutOf, minedCells } from '../../engine/layout';
import { Problem } from '../../engine/problem';
import type { Board, Layout } from '../../engine/types';
import { ByteReader } from '../bytes';
import type { LayoutFile } from '../game-file';

export function readMbf(bytes: Uint8Array): LayoutFile {
  const reader = new ByteReader(bytes);
  return reader.placed(() => {
    const { board, layout } = readMineList(reader);
    if (reader.left > 0) throw new Problem('The file goes on after the last of its {0} mines.', board.mines);
    return { kind: 'layout', board, layout };
  });
}

/** Width, height, the number of mines, then x and y of each. RMV holds its board in the same way. */
export function readMineList(reader: ByteReader): { board: Board; layout: Layout } {
  const board = checkBoard({ width: reader.uint(1), height: reader.uint(1), mines: reader.uint(2) });
  return { board, layout: layoutOf(board, readCells(reader, board, board.mines)) };
}

/** Lazy, so that a problem with a cell is found while the reader stands at it. */
export function* readCells(reader: ByteReader, board: Board, count: number): Generator<number> {
  for (let i = 0; i < count; i++) {
    const [x, y] = reader.take(2);
    yield cellAt(board, y + 1, x + 1);
  }
}

export function fitsMbf({ width, height }: Board): boolean {
  return width <= 255 && height <= 255;
}

export function writeMbf(board: Board, layout: Layout): Uint8Array {
  if (!fitsMbf(board)) throw new Problem('MBF holds boards of up to 255×255.');
  const places = minedCells(layout).flatMap((cell) =>
    placeOf(board, cell)
      .map((place) => place - 1)
      .reverse(),
  );
  return Uint8Array.from([board.width, board.height, board.mines >> 8, board.mines & 255].concat(places));
}

import { hex } from '@scure/base';
import { cellAt, checkBoard, placeOf } from '../../../engine/grid';
import { layoutOf, minedCells } from '../../../engine/layout';
import { Problem } from '../../../engine/problem';
import type { Board, LaidBoard, Layout } from '../../../engine/types';
import { ByteReader } from '../../bytes';
import type { LayoutFile } from '../../game-file';

/** A date or a word such as “added” before the hex is made of hex digits too. */
const MOST_WORDS_BEFORE = 4;
const MOST_BYTES = 4 + 2 * 0xffff;

export function readMbf(bytes: Uint8Array): LayoutFile {
  const reader = new ByteReader(bytes);
  return reader.placed(() => {
    const { board, layout } = readMineList(reader);
    if (reader.left > 0) throw new Problem('The file goes on after the last of its {0} mines.', board.mines);
    return { kind: 'layout', board, layout };
  });
}

/** Width, height, the number of mines, then x and y of each. RMV and MVF hold their boards in the same way. */
export function readMineList(reader: ByteReader, firstPlace = 0): { board: Board; layout: Layout } {
  const board = checkBoard({ width: reader.uint(1), height: reader.uint(1), mines: reader.uint(2) });
  return { board, layout: layoutOf(board, readCells(reader, board, board.mines, firstPlace)) };
}

/** Lazy, so that a problem with a cell is found while the reader stands at it. */
export function* readCells(reader: ByteReader, board: Board, count: number, firstPlace = 0): Generator<number> {
  for (let i = 0; i < count; i++) {
    const [x, y] = reader.take(2);
    yield cellAt(board, y + 1 - firstPlace, x + 1 - firstPlace);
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

/** MBF as pairs of hex digits, as LlamaSweeper copies it. Only a run whose length fits its count of mines is one. */
export function findMbfHex(text: string): LayoutFile | undefined {
  let refusal: Problem | undefined;
  let rowCounts: Map<number, number> | undefined;
  for (const [run] of text.matchAll(/\b[0-9a-f]{2}[0-9a-f\s]{9,}/gi)) {
    const all = run.trim().split(/\s+/, MOST_BYTES + MOST_WORDS_BEFORE);
    for (let skipped = 0; skipped <= MOST_WORDS_BEFORE; skipped++) {
      const words = all.slice(skipped);
      const digits = words.join('');
      const length = 8 + 4 * parseInt(digits.slice(4, 8), 16);
      let taken = 0;
      const endsWithAWord =
        words.every((word) => taken >= length || ((taken += word.length), word.length % 2 === 0)) && taken === length;
      // One row of a position can pass for hex. More rows of its width stand beside it then.
      const width = words[0]?.length ?? 0;
      if (endsWithAWord && ((rowCounts ??= rowsByWidth(text)).get(width) ?? 0) > Math.ceil(length / width)) continue;
      try {
        if (endsWithAWord && length > 8) return readMbf(hex.decode(digits.slice(0, length).toLowerCase()));
      } catch (error) {
        // Rows of digits can pass for hex somewhere in their middle.
        if (skipped === 0 && error instanceof Problem) refusal ??= error;
      }
      if (skipped === 0 && words.length > 5 && words.every((word) => word.length === 2) && /[a-f]/i.test(digits))
        refusal ??= new Problem('The MBF text should have {0} bytes, but has {1}.', length / 2, words.length);
    }
  }
  if (refusal) throw refusal;
  return undefined;
}

/** How many runs of cells of each width the text holds. Pairs are left out, since bytes are written so. */
function rowsByWidth(text: string): Map<number, number> {
  const counts = new Map<number, number>();
  for (const [{ length }] of text.matchAll(/[0-8fhx?#.]{3,}/gi)) counts.set(length, (counts.get(length) ?? 0) + 1);
  return counts;
}

export function writeMbfHex({ board, layout }: LaidBoard): string {
  return hex.encode(writeMbf(board, layout)).replace(/..(?!$)/g, '$& ');
}

/** A board as `MS1-` and base 32: its size, its start, its mines and a checksum. */
import { cellCount, checkBoard, checkCell, checkSize } from '../../engine/grid';
import { countMines, layoutOf, minedCells } from '../../engine/layout';
import type { LaidBoard, Layout, Size } from '../../engine/types';
import { ByteReader } from '../bytes';
import type { LayoutFile } from '../game-file';
import { findCheckedCode, writeCheckedCode } from './checked-code';

const [BITMAP, GAPS] = [0, 1];

export function writeCode(laid: LaidBoard): string {
  return writeCheckedCode('MS', Uint8Array.from(boardBytes(laid)));
}

export function boardBytes({ board, layout, start }: LaidBoard): number[] {
  const bitmap = new Uint8Array(Math.ceil(layout.length / 8));
  const mines = minedCells(layout);
  for (const cell of mines) bitmap[cell >> 3] |= 128 >> (cell & 7);
  const gaps = mines.flatMap((cell, i) => varint(cell - (mines[i - 1] ?? -1) - 1));
  const form = gaps.length < bitmap.length ? GAPS : BITMAP;
  const head = [board.width, board.height, ((start ?? -1) + 1) * 2 + form].flatMap(varint);
  return head.concat(form === GAPS ? gaps : Array.from(bitmap));
}

/** Finds a code in any text, such as a link or a chat message, even if it was wrapped over lines or quoted. */
export function findBoardCode(text: string): LayoutFile | undefined {
  const body = findCheckedCode('MS', text);
  return body && { kind: 'layout', ...readBoardBytes(new ByteReader(body)) };
}

/** The board takes all the bytes that are left. */
export function readBoardBytes(reader: ByteReader): LaidBoard {
  const size = { width: readVarint(reader), height: readVarint(reader) };
  checkSize(size);
  const startAndForm = readVarint(reader);
  const layout = startAndForm % 2 === GAPS ? readGaps(reader, size) : reader.bitmap(cellCount(size));
  const start = startAndForm < 2 ? undefined : (startAndForm >> 1) - 1;
  if (start !== undefined) checkCell(size, start);
  return { board: checkBoard({ ...size, mines: countMines(layout) }), layout, start };
}

function readGaps(reader: ByteReader, size: Size): Layout {
  const mines: number[] = [];
  while (reader.left > 0) mines.push((mines.at(-1) ?? -1) + 1 + readVarint(reader));
  return layoutOf(size, mines);
}

/** Seven bits a byte, the lowest first; the top bit says that more follow. */
export function varint(value: number): number[] {
  return value < 128 ? [value] : [128 | (value & 127), ...varint(value >> 7)];
}

export function readVarint(reader: ByteReader): number {
  let value = 0;
  for (let scale = 1; ; scale *= 128) {
    const byte = reader.uint(1);
    value += (byte & 127) * scale;
    if (byte < 128) return value;
  }
}

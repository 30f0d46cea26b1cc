/** A board as `MS1-` and base 32: its size, its start, its mines and a checksum. */
import { cellCount, checkBoard, checkCell, checkSize } from '../engine/grid';
import { countMines, layoutOf, minedCells } from '../engine/layout';
import { Problem } from '../engine/problem';
import type { LaidBoard, Layout, Size } from '../engine/types';
import { ByteReader } from './bytes';
import { crc32 } from './checksum';
import { narrow } from './text';

const VERSION = 1;
/** Crockford's alphabet, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LONGEST_TEXT = 1_000_000;
const [BITMAP, GAPS] = [0, 1];

export function writeCode({ board, layout, start }: LaidBoard): string {
  const bitmap = new Uint8Array(Math.ceil(layout.length / 8));
  const mines = minedCells(layout);
  for (const cell of mines) bitmap[cell >> 3] |= 128 >> (cell & 7);
  const gaps = mines.flatMap((cell, i) => varint(cell - (mines[i - 1] ?? -1) - 1));
  const form = gaps.length < bitmap.length ? GAPS : BITMAP;
  const head = [board.width, board.height, ((start ?? -1) + 1) * 2 + form].flatMap(varint);
  const body = Uint8Array.from(head.concat(form === GAPS ? gaps : Array.from(bitmap)));
  const checksum = [24, 16, 8, 0].map((shift) => (crc32(body) >>> shift) & 255);
  return `MS${VERSION}-${toBase32(checksum.concat(Array.from(body)))}`;
}

export function writeLink(laid: LaidBoard): string {
  return `vscode://minesweeper.minesweeper/play/${writeCode(laid)}`;
}

/** Finds a code in any text, such as a link or a chat message, even if it was wrapped over lines. */
export function readCode(text: string): LaidBoard {
  const match = /\bMS(\d{1,3})-\s*([0-9A-Z][0-9A-Z\s-]*)/i.exec(narrow(text.slice(0, LONGEST_TEXT)));
  if (!match) throw new Problem('There is no board code here. A code begins with MS1-.');
  if (Number(match[1]) !== VERSION)
    throw new Problem('This board code has version {0}: it needs a newer release.', match[1]);
  const letters = match[2].toUpperCase().replace(/[IL]/g, '1').replaceAll('O', '0');
  const [firstWord, firstParagraph] = [/\s/, /\n\s*\n/].map((end) => letters.split(end, 1)[0]);
  const body = checkedBody(firstWord) ?? checkedBody(firstParagraph);
  if (!body) throw new Problem('The board code is mistyped or incomplete: its checksum does not match.');
  const reader = new ByteReader(body);
  const size = { width: readVarint(reader), height: readVarint(reader) };
  checkSize(size);
  const startAndForm = readVarint(reader);
  const layout = startAndForm % 2 === GAPS ? readGaps(reader, size) : reader.bitmap(cellCount(size));
  const start = startAndForm < 2 ? undefined : (startAndForm >> 1) - 1;
  if (start !== undefined) checkCell(size, start);
  return { board: checkBoard({ ...size, mines: countMines(layout) }), layout, start };
}

function checkedBody(letters: string): Uint8Array | undefined {
  const digits = letters.replace(/[\s-]/g, '');
  const bytes = Uint8Array.from(
    regroup(
      [...digits].map((digit) => ALPHABET.indexOf(digit) & 31),
      5,
      8,
    ).slice(0, Math.floor((digits.length * 5) / 8)),
  );
  // Writing it again catches a slip in the last letter's spare bits, which the checksum cannot see.
  if (bytes.length <= 4 || toBase32(bytes) !== digits) return undefined;
  return new ByteReader(bytes).uint(4) === crc32(bytes.subarray(4)) ? bytes.subarray(4) : undefined;
}

function readGaps(reader: ByteReader, size: Size): Layout {
  const mines: number[] = [];
  while (reader.left > 0) mines.push((mines.at(-1) ?? -1) + 1 + readVarint(reader));
  return layoutOf(size, mines);
}

/** Seven bits a byte, the lowest first; the top bit says that more follow. */
function varint(value: number): number[] {
  return value < 128 ? [value] : [128 | (value & 127), ...varint(value >> 7)];
}

function readVarint(reader: ByteReader): number {
  let value = 0;
  for (let scale = 1; ; scale *= 128) {
    const byte = reader.uint(1);
    value += (byte & 127) * scale;
    if (byte < 128) return value;
  }
}

function toBase32(bytes: Iterable<number>): string {
  return regroup(bytes, 8, 5)
    .map((digit) => ALPHABET[digit])
    .join('');
}

/** The same bits in groups of another size, the last one filled up with zeros. */
function regroup(values: Iterable<number>, fromBits: number, toBits: number): number[] {
  const groups: number[] = [];
  const mask = (1 << toBits) - 1;
  let [bits, count] = [0, 0];
  for (const value of values) {
    bits = (bits << fromBits) | value;
    for (count += fromBits; count >= toBits; count -= toBits) groups.push((bits >> (count - toBits)) & mask);
  }
  if (count > 0) groups.push((bits << (toBits - count)) & mask);
  return groups;
}

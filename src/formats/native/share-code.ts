/** A board as `MS1-` and base 32: its size, its start, its mines and a checksum. */
import { base32crockford } from '@scure/base';
import { cellCount, checkBoard, checkCell, checkSize } from '../../engine/grid';
import { countMines, layoutOf, minedCells } from '../../engine/layout';
import { Problem } from '../../engine/problem';
import type { LaidBoard, Layout, Size } from '../../engine/types';
import { ByteReader } from '../bytes';
import { crc32 } from '../checksum';
import { narrow } from '../text/lines';

const VERSION = 1;
const LONGEST_TEXT = 1_000_000;
/** Keeps the search for a code's end linear in the text. */
const MOST_TRIES = 20;
const [BITMAP, GAPS] = [0, 1];

export function writeCode({ board, layout, start }: LaidBoard): string {
  const bitmap = new Uint8Array(Math.ceil(layout.length / 8));
  const mines = minedCells(layout);
  for (const cell of mines) bitmap[cell >> 3] |= 128 >> (cell & 7);
  const gaps = mines.flatMap((cell, i) => varint(cell - (mines[i - 1] ?? -1) - 1));
  const form = gaps.length < bitmap.length ? GAPS : BITMAP;
  const head = [board.width, board.height, ((start ?? -1) + 1) * 2 + form].flatMap(varint);
  const body = Uint8Array.from(head.concat(form === GAPS ? gaps : Array.from(bitmap)));
  const crc = crc32(body);
  const checksum = [24, 16, 8, 0].map((shift) => (crc >>> shift) & 255);
  return `MS${VERSION}-${base32crockford.encode(Uint8Array.from(checksum.concat(Array.from(body))))}`;
}

/** Each edition of the editor answers a scheme of its own, such as `vscode` or `vscodium`. */
export function linkTo(code: string, scheme: string): string {
  return `${scheme}://minesweeper.minesweeper/play/${code}`;
}

/** Finds a code in any text, such as a link or a chat message, even if it was wrapped over lines or quoted. */
export function readCode(text: string): LaidBoard {
  const body = findBody(narrow(text.slice(0, LONGEST_TEXT)));
  const reader = new ByteReader(body);
  const size = { width: readVarint(reader), height: readVarint(reader) };
  checkSize(size);
  const startAndForm = readVarint(reader);
  const layout = startAndForm % 2 === GAPS ? readGaps(reader, size) : reader.bitmap(cellCount(size));
  const start = startAndForm < 2 ? undefined : (startAndForm >> 1) - 1;
  if (start !== undefined) checkCell(size, start);
  return { board: checkBoard({ ...size, mines: countMines(layout) }), layout, start };
}

function findBody(text: string): Uint8Array {
  const heads = [...text.matchAll(/(?<![0-9A-Z])MS(\d{1,3})-\s*(?=[0-9A-Z])/gi)];
  if (heads.length === 0) throw new Problem('There is no board code here. A code begins with MS1-.');
  const known = heads.filter(([, version]) => Number(version) === VERSION);
  if (known.length === 0) throw new Problem('This board code has version {0}: it needs a newer release.', heads[0][1]);
  for (const [i, head] of known.entries()) {
    const words = wordsOfParagraph(text.slice(head.index + head[0].length, known[i + 1]?.index));
    // The code ends with one of the words: soon after its start, or else near the paragraph's end.
    for (let count = 1; count <= words.length; count++) {
      const body =
        (count <= MOST_TRIES || count > words.length - MOST_TRIES) && checkedBody(words.slice(0, count).join(''));
      if (body) return body;
    }
  }
  throw new Problem('The board code is mistyped or incomplete: its checksum does not match.');
}

function wordsOfParagraph(text: string): string[] {
  const [paragraph] = text.split(/[^0-9A-Z\s>-]|\n[^\S\n]*\n/i, 1);
  const letters = paragraph.replaceAll('-', '');
  return letters.match(/\w+/g) ?? [];
}

function checkedBody(digits: string): Uint8Array | undefined {
  let bytes: Uint8Array;
  try {
    // It refuses a slip in the last letter's spare bits too, which the checksum cannot see.
    bytes = base32crockford.decode(digits);
  } catch {
    return undefined;
  }
  const body = bytes.subarray(4);
  return body.length > 0 && new ByteReader(bytes).uint(4) === crc32(body) ? body : undefined;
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

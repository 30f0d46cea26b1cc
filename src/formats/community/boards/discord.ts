/** A board as chat messages, in which each cell is a spoiler. */
import { cellCount, cellsWhere, checkSize } from '../../../engine/grid';
import { layoutBehind, numbersOf } from '../../../engine/layout';
import { Problem } from '../../../engine/problem';
import { MINE, type LaidBoard, type Layout, type Size } from '../../../engine/types';
import { crc32 } from '../../checksum';
import { layoutFileOf, type LayoutFile } from '../../game-file';

/** Discord drops what follows. So many cells take about 800 of the 2,000 characters that a message may have. */
const MOST_COVERED = 99;
const MOST_MESSAGES = 50;
const NUMBER_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const MINES = /bomb|boom|💣|💥/u;
const SIGN = `:(?:${NUMBER_NAMES.join('|')}|bomb|boom|\\w{1,20}_square):|[0-8]\\ufe0f?\\u20e3|[💣💥⬜⬛🟦]\\ufe0f?`;
/** A cell, with or without its bars. */
const CELL = new RegExp(`\\|\\| ?(${SIGN}) ?\\|\\||(${SIGN})`, 'giu');
/** The first line of our own messages: the size, a checksum of the mines, and which message of how many it is. */
const LABEL = /Minesweeper (\d{1,4})×(\d{1,4}) · ([0-9A-F]{4})(?: · ([1-9]\d?)\/([1-9]\d?))?/g;

type Cell = RegExpExecArray;

export function findDiscordBoard(text: string): LayoutFile | undefined {
  const labels = [...text.matchAll(LABEL)];
  if (labels.length > 0) return readLabelled(text, labels);
  return text.includes('||') ? findUnlabelled(text) : undefined;
}

/** The messages may come in any order, some of them twice, and with anything between them. */
function readLabelled(text: string, labels: readonly RegExpExecArray[]): LayoutFile {
  const [, width, height, checksum, , count = '1'] = labels[0];
  if (labels.some((label) => [width, height, checksum, count].join() !== [...label.slice(1, 4), label[5] ?? 1].join()))
    throw new Problem('These messages belong to different boards. Copy those of one board.');
  const size = { width: Number(width), height: Number(height) };
  checkSize(size);
  const bodies = labels.map((label, i) => text.slice(label.index + label[0].length, labels[i + 1]?.index));
  const cells = cellRanges(size, Number(count)).flatMap(([from, to], i) => {
    const copies = bodies.filter((_, at) => Number(labels[at][4] ?? 1) === i + 1);
    if (copies.length === 0)
      throw new Problem('Message {0} of {1} is missing. Copy all of the board’s messages together.', i + 1, count);
    for (const body of copies) {
      const whole = firstCells(body, to - from);
      if (whole) return whole;
    }
    throw new Problem('Message {0} of {1} is cut short.', i + 1, count);
  });
  const faces = facesOf(cells);
  if (checksumOf(faces.map((face) => Number(face === MINE))) !== checksum)
    throw new Problem('A message was changed or cut short: the board’s checksum does not match.');
  return boardOf(size, cells, faces);
}

/** Undefined if the text has fewer, or breaks off inside a spoiler. */
function firstCells(body: string, count: number): Cell[] | undefined {
  const cells: Cell[] = [];
  let end = 0;
  for (const cell of body.matchAll(CELL)) {
    if (body.slice(end, cell.index).includes('|')) return undefined;
    if (cells.push(cell) === count) return cells;
    end = cell.index + cell[0].length;
  }
  return undefined;
}

/** A bot's board, or that of release 1.1.0 and earlier: its rows alone tell its size. */
function findUnlabelled(text: string): LayoutFile | undefined {
  const texts = text.split(/[\r\n]+/);
  const found = texts.map((line) => [...line.matchAll(CELL)]);
  const widest = found.reduce((most, cells) => Math.max(most, cells.length), 0);
  const isBrokenOff = (at: number): boolean => /^[\s>]*\|\| ?:\w*\s*$/.test(texts[at].replace(CELL, ''));
  // A remark may hold a spoiler or two of its own.
  const isRemark = (at: number): boolean =>
    2 * found[at].length < widest && /\p{L}/u.test(texts[at].replace(CELL, '')) && !isBrokenOff(at);
  const lines = found.map((cells, at) => (isRemark(at) ? [] : cells));
  let [first, last] = [lines.findIndex(hasSpoiler), lines.findLastIndex(hasSpoiler)];
  if (first < 0) return undefined;
  const width = lines[first].length;
  // A row at the edge may be uncovered whole.
  while (lines[first - 1]?.length === width) first--;
  while (lines[last + 1]?.length === width) last++;
  const rows = lines.slice(first, last + 1).filter((cells) => cells.length > 0);
  const odd = rows.findIndex((cells) => cells.length !== width);
  if (odd === rows.length - 1 && rows[odd].length < width) throw cutShort(odd + 1);
  if (odd >= 0)
    throw new Problem('Row {0} has {1} cells, but the board is {2} wide.', odd + 1, rows[odd].length, width);
  if (/^[\s>]*\|\|(?!.*\|\|)/.test(texts[last + 1] ?? '')) throw cutShort(rows.length + 1);

  const size = { width, height: rows.length };
  checkSize(size);
  const cells = rows.flat();
  const faces = facesOf(cells);
  // Numbers that count mines beyond the last row show that it was not the last.
  const numbers = numbersOf(
    size,
    faces.map((face) => Number(face === MINE)),
  );
  const wrong = faces.findIndex((face, cell) => face !== numbers[cell]);
  if (size.height > 1 && wrong >= cells.length - width && faces[wrong] > numbers[wrong])
    throw cutShort(rows.length + 1);
  return boardOf(size, cells, faces);
}

function cutShort(row: number): Problem {
  return new Problem('The board is cut short at row {0}. Discord shows only 99 covered cells of a message.', row);
}

function hasSpoiler(cells: readonly Cell[]): boolean {
  return cells.some(([, hidden]) => hidden);
}

function facesOf(cells: readonly Cell[]): Uint8Array {
  return Uint8Array.from(cells, ([, hidden, shown]) => faceOf((hidden ?? shown).toLowerCase()));
}

function faceOf(sign: string): number {
  return MINES.test(sign)
    ? MINE
    : Number(/^[0-8]/.exec(sign)?.[0] ?? Math.max(0, NUMBER_NAMES.indexOf(sign.slice(1, -1))));
}

function boardOf(size: Size, cells: readonly Cell[], faces: Uint8Array): LayoutFile {
  // A copy that has lost all its bars no longer tells which cell was uncovered.
  const hasBars = hasSpoiler(cells) || cells.length === 1;
  const shown = cellsWhere(faces, (face, cell) => hasBars && face !== MINE && cells[cell][1] === undefined);
  return layoutFileOf(size, layoutBehind(size, faces), shown.find((cell) => faces[cell] === 0) ?? shown.at(0));
}

/** One text for each message. The start cell is written uncovered. */
export function writeDiscordBoard({ board, layout, start }: LaidBoard): string[] {
  const { width, height } = board;
  const fitsOne = cellCount(board) - Number(start !== undefined) <= MOST_COVERED;
  if (!fitsOne && width > MOST_COVERED)
    throw new Problem('A Discord message holds {0} covered cells, and one row of this board has more.', MOST_COVERED);
  const count = fitsOne ? 1 : Math.ceil(height / Math.floor(MOST_COVERED / width));
  if (count > MOST_MESSAGES)
    throw new Problem('This board would take {0} Discord messages, and the limit is {1}.', count, MOST_MESSAGES);
  const signs = Array.from(numbersOf(board, layout), (face, cell) => {
    const sign = face === MINE ? '💣' : `${face}\ufe0f\u20e3`;
    return `${cell % width === 0 ? '\n' : ''}${cell === start ? sign : `||${sign}||`}`;
  });
  // `-#` is Discord's small print, which parts the rows of two messages least.
  const label = `-# Minesweeper ${width}×${height} · ${checksumOf(layout)}`;
  return cellRanges(board, count).map(
    ([from, to], i) => `${label}${count > 1 ? ` · ${i + 1}/${count}` : ''}${signs.slice(from, to).join('')}`,
  );
}

/** The cells of each message: whole rows, shared out evenly. */
function cellRanges({ width, height }: Size, count: number): [from: number, to: number][] {
  const firstCell = (i: number): number => width * Math.floor((i * height) / count);
  return Array.from({ length: count }, (_, i) => [firstCell(i), firstCell(i + 1)]);
}

function checksumOf(layout: Layout): string {
  return (crc32(layout) & 0xffff).toString(16).toUpperCase().padStart(4, '0');
}

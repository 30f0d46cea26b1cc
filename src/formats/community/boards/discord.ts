/** A board as a chat message, in which each cell is a spoiler. */
import { cellsWhere, checkSize } from '../../../engine/grid';
import { layoutBehind, numbersOf } from '../../../engine/layout';
import { Problem } from '../../../engine/problem';
import { MINE, type LaidBoard } from '../../../engine/types';
import { layoutFileOf, type LayoutFile } from '../../game-file';

const LONGEST_MESSAGE = 2000;
const NUMBER_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const MINES = /bomb|boom|💣|💥/u;
const SIGN = `:(?:${NUMBER_NAMES.join('|')}|bomb|boom|\\w{1,20}_square):|[0-8]\\ufe0f?\\u20e3|[💣💥⬜⬛🟦]\\ufe0f?`;
/** A cell, with or without its bars. */
const CELL = new RegExp(`\\|\\| ?(${SIGN}) ?\\|\\||(${SIGN})`, 'giu');

export function findDiscordBoard(text: string): LayoutFile | undefined {
  if (!text.includes('||')) return undefined;
  const texts = text.split(/[\r\n]+/);
  const found = texts.map((line) => [...line.matchAll(CELL)]);
  const widest = found.reduce((most, cells) => Math.max(most, cells.length), 0);
  // A remark may hold a spoiler or two of its own.
  const isRemark = (at: number): boolean => 2 * found[at].length < widest && /\p{L}/u.test(texts[at].replace(CELL, ''));
  const lines = found.map((cells, at) => (isRemark(at) ? [] : cells));
  const hasSpoiler = (cells: RegExpExecArray[]): boolean => cells.some(([, hidden]) => hidden);
  let [first, last] = [lines.findIndex(hasSpoiler), lines.findLastIndex(hasSpoiler)];
  if (first < 0) return undefined;
  const width = lines[first].length;
  // A row at the edge may be uncovered whole.
  while (lines[first - 1]?.length === width) first--;
  while (lines[last + 1]?.length === width) last++;
  const rows = lines.slice(first, last + 1).filter((cells) => cells.length > 0);
  const odd = rows.findIndex((cells) => cells.length !== width);
  if (odd >= 0)
    throw new Problem('Row {0} has {1} cells, but the board is {2} wide.', odd + 1, rows[odd].length, width);

  const size = { width, height: rows.length };
  checkSize(size);
  const cells = rows.flat();
  const faces = Uint8Array.from(cells, ([, hidden, shown]) => faceOf((hidden ?? shown).toLowerCase()));
  const shown = cellsWhere(faces, (face, cell) => face !== MINE && cells[cell][1] === undefined);
  return layoutFileOf(size, layoutBehind(size, faces), shown.find((cell) => faces[cell] === 0) ?? shown.at(0));
}

function faceOf(sign: string): number {
  return MINES.test(sign)
    ? MINE
    : Number(/^[0-8]/.exec(sign)?.[0] ?? Math.max(0, NUMBER_NAMES.indexOf(sign.slice(1, -1))));
}

/** The start cell is written uncovered. */
export function writeDiscordBoard({ board, layout, start }: LaidBoard): string {
  const signs = Array.from(numbersOf(board, layout), (face, cell) => {
    const sign = face === MINE ? '💣' : `${face}\ufe0f\u20e3`;
    return cell === start ? sign : `||${sign}||`;
  });
  const text = signs.map((sign, cell) => (cell > 0 && cell % board.width === 0 ? `\n${sign}` : sign)).join('');
  if (text.length <= LONGEST_MESSAGE) return text;
  throw new Problem('This board takes {0} characters, and a Discord message holds {1}.', text.length, LONGEST_MESSAGE);
}

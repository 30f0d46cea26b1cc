/** The links of the JSMinesweeper and minesweepr analysers. Each spells out a position, as a .mine file does. */
import { cellCount, checkBoard } from '../../../engine/grid';
import { Problem } from '../../../engine/problem';
import type { Board } from '../../../engine/types';
import type { PositionFile } from '../../game-file';
import { readPositionText } from './position-text';

const BASE_62 = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
/** JSMinesweeper deals its digits out to these signs, in order. A run's length is written in its sign's own digits. */
const RUN_SIGNS = '012345678IHFO';
const RUN_BASES = [10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1];
const RUN_DIGITS = RUN_BASES.flatMap((base, i) =>
  Array.from({ length: base }, (_, value) => ({ sign: RUN_SIGNS[i], base, value })),
);
const MINESWEEPR_SIGNS: Readonly<Record<string, string>> = { '.': '0', x: 'H', X: 'H', '*': 'F' };

export function findAnalyserLink(text: string): PositionFile | undefined {
  return findJsMinesweeperLink(text) ?? findMinesweeprLink(text);
}

function findJsMinesweeperLink(text: string): PositionFile | undefined {
  const digits = /(?:^|[?&;])analysis=([a-zA-Z0-9]+)/m.exec(text)?.[1];
  // A word such as `true` belongs to some other site's link.
  if (digits === undefined || digits.length < 8) return undefined;
  const numberAt = (from: number, to: number): number =>
    [...digits.slice(from, to)].reduce((value, digit) => 62 * value + BASE_62.indexOf(digit), 0);
  const board = checkBoard({ width: numberAt(0, 2), height: numberAt(2, 4), mines: numberAt(4, 8) });
  const digitAt = (at: number): (typeof RUN_DIGITS)[number] => RUN_DIGITS[BASE_62.indexOf(digits[at])];
  let signs = '';
  for (let at = 8; at < digits.length;) {
    const { sign, base } = digitAt(at);
    let length = 0;
    for (; at < digits.length && digitAt(at).sign === sign; at++)
      length = base === 1 ? length + 1 : base * length + digitAt(at).value;
    // A few digits can claim any length, so it is checked before it is spelt out.
    if (signs.length + length > cellCount(board)) throw tooManyCells(board);
    signs += sign.repeat(length);
  }
  // In a link, O is always a flag. In a typed position it may be a 0.
  return positionOf(board, signs.replaceAll('O', 'F'));
}

function findMinesweeprLink(text: string): PositionFile | undefined {
  const parameter = (name: string, value: string): string | undefined =>
    new RegExp(`(?:^|[?&;])${name}=(${value})`, 'm').exec(text)?.[1];
  const [width, height, mines] = ['w', 'h', 'mines'].map((name) => Number(parameter(name, '\\d+')));
  const cells = parameter('board', '[\\w.*%]*');
  if (cells === undefined || [width, height, mines].some(Number.isNaN)) return undefined;
  const board = checkBoard({ width, height, mines });
  const all = cells.replace(/%2a/gi, '*').replace(/%2e/gi, '.');
  const stray = /[^0-8.x*]/i.exec(all)?.[0];
  if (stray) throw new Problem('The link’s board holds “{0}”, but a cell is one of: {1}', stray, '0-8 . x *');
  // The sentence's full stop, or the stars of bold type, may follow the link.
  if (!/^(\*\*)?\.?$/.test(all.slice(cellCount(board)))) throw tooManyCells(board);
  const signs = all.slice(0, cellCount(board)).replace(/\D/g, (sign) => MINESWEEPR_SIGNS[sign]);
  return positionOf(board, signs);
}

function positionOf(board: Board, signs: string): PositionFile {
  const { width, height, mines } = board;
  if (signs.length < cellCount(board))
    throw new Problem('The link is cut short: it holds {0} of the board’s {1} cells.', signs.length, cellCount(board));
  const rows = Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width));
  return readPositionText(`${width}x${height}x${mines}\n${rows.join('\n')}`);
}

function tooManyCells({ width, height }: Board): Problem {
  return new Problem('The link holds more cells than its {0}×{1} board has.', width, height);
}

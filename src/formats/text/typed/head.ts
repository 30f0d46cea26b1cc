/** The size and the total that stand above the rows in figures, which a row of a narrow board can look like. */
import type { Size } from '../../../engine/types';
import { matchBoard } from '../typed-input';
import { signsOf, type SortedLine } from './rows';

const SIZE_AMONG_WORDS = /\b\d{1,4} ?[x×] ?\d{1,4} ?[x×/] ?\d{1,7}\b/i;
const MARK = /^(#+|\*|--|%) +/;

export interface Figures {
  readonly row: SortedLine;
  readonly size?: Size;
  readonly mines?: number;
}

/** A line that holds only `30x16x99`, `30x16` or `99`, perhaps as a heading or in bold. */
export function figuresOn(row: SortedLine): Figures | undefined {
  if (row.text.length > 80 || row.remark) return undefined;
  const text = row.text
    .trim()
    .replace(MARK, '')
    .replace(/[\s,;:]+$/, '')
    .replace(/^\*\*(.+)\*\*$/, '$1');
  const board = matchBoard(text);
  if (board) return board.width > 0 && board.height > 0 ? { row, size: board, mines: board.mines } : undefined;
  const size = /^([1-9]\d*) ?[x×] ?([1-9]\d*)$/i.exec(text);
  if (size) return { row, size: { width: Number(size[1]), height: Number(size[2]) } };
  return /^(?:0|[1-9]\d{0,6})$/.test(text) ? { row, mines: Number(text) } : undefined;
}

export function sizeAmongWords(row: SortedLine): Figures | undefined {
  const board = matchBoard(SIZE_AMONG_WORDS.exec(row.text)?.[0] ?? '');
  return board && { row, size: board, mines: board.mines };
}

export function isCrossed({ row }: Figures): boolean {
  return /[x×]/i.test(row.text);
}

/** Either side may come first. */
export function fits(stated: Size, width: number, height: number): boolean {
  return (stated.width === width && stated.height === height) || (stated.width === height && stated.height === width);
}

/** Takes the lines of figures off the ends of a block. `hasTotal` says whether the prose gives a total. */
export function splitHead(block: readonly SortedLine[], hasTotal: boolean): { head: Figures[]; rows: SortedLine[] } {
  const head: Figures[] = [];
  const rows = [...block];
  const isTotalKnown = (): boolean => hasTotal || head.some(({ mines }) => mines !== undefined);
  while (rows.length > 1 && head.length < 3) {
    const figures = figuresOn(rows[0]);
    if (!figures || fillsSize(rows, head.at(-1)) || isFirstRow(figures, rows.slice(1), isTotalKnown())) break;
    head.push(figures);
    rows.shift();
    if (figures.size && figures.mines !== undefined && isCrossed(figures)) break;
  }
  const foot = rows.length > 1 && !isTotalKnown() ? figuresOn(rows[rows.length - 1]) : undefined;
  if (foot && !foot.size && !isShapedLike(foot.row, rows[0])) return { head: [...head, foot], rows: rows.slice(0, -1) };
  return { head, rows };
}

/** Whether these rows are exactly those that a line such as `4x2` announces, so that none of them can be a total. */
function fillsSize(rows: readonly SortedLine[], above: Figures | undefined): boolean {
  if (!above?.size || !isCrossed(above)) return false;
  const { width, height } = above.size;
  return rows.length === height && rows.every(({ tokens }) => signsOf(tokens).length === width);
}

function isFirstRow(figures: Figures, below: readonly SortedLine[], isTotalKnown: boolean): boolean {
  const { row, size } = figures;
  const width = signsOf(row.tokens).length;
  const isLikeRows = below.some((other) => !figuresOn(other) && isShapedLike(row, other));
  // Where the total is known, an indented number may be a cell among blank ones.
  if (!size && isTotalKnown && /^ {2}/.test(row.text)) return true;
  if (!size) return row.tokens.length > 1 ? isLikeRows || isTotalKnown : isLikeRows && (isTotalKnown || width > 2);
  if (!isCrossed(figures)) {
    const { tokens } = below.findLast((other) => isShapedLike(row, other)) ?? below[below.length - 1];
    const fitsRows = [tokens.length, signsOf(tokens).length].some((each) => fits(size, each, below.length));
    return isLikeRows ? isTotalKnown || !fitsRows : isTotalKnown && !fitsRows;
  }
  if (!isLikeRows && !(isTotalKnown && isShapedLike(row, below[0]))) return false;
  // The mark of a comment is no cell, so it does not count towards the width.
  const widths = [width, width - (MARK.exec(row.text.trim())?.[1].length ?? 0)];
  if (widths.some((each) => fits(size, each, below.length) || (size.width === each && !isTotalKnown))) return false;
  return isTotalKnown || below.some(({ text }) => /x/i.test(text));
}

function isShapedLike(a: SortedLine, b: SortedLine): boolean {
  if (a.tokens.length !== b.tokens.length) return false;
  return a.tokens.length > 2 || signsOf(a.tokens).length === signsOf(b.tokens).length;
}

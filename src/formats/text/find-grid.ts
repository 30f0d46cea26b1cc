/** Finds the rows of a typed board in a text, with its size and its total of mines where the text gives them. */
import { checkBoard, turnedSize } from '../../engine/grid';
import { excerpt, Problem } from '../../engine/problem';
import type { Board, Size } from '../../engine/types';
import { UNDECODED } from './encoding';
import { atLine, type Line } from './lines';
import { minesNamedIn, type StatedMines } from './stated-mines';
import { matchBoard } from './typed-input';
import { typedLines, type TypedLine } from './typed-lines';

/** A × in another code page arrives undecoded. */
const CROSS = new RegExp(`[x×${UNDECODED}]`, 'i');
const SIZE_AMONG_WORDS = /\b\d{1,4} ?[x×] ?\d{1,4} ?[x×/] ?\d{1,7}\b/i;
const SIZE_ALONE = /^\d+ ?[x×] ?\d+$/i;
/** Blocks of rows of this height, between empty lines, may each be a board. */
const LEAST_BLOCK = 3;

export interface FoundGrid extends Partial<StatedMines> {
  readonly size: Size;
  /** With one character a cell. */
  readonly rows: Line[];
}

interface StatedSize {
  readonly at: number;
  readonly board: Board;
  readonly isCrossed: boolean;
  /** Whether the line holds nothing else. Any other size counts only if the rows fit it. */
  readonly isAlone: boolean;
}

/** `signs` holds the characters that a cell can be, in upper case. */
export function findGrid(text: string, signs: string): FoundGrid | undefined {
  const lines = typedLines(text, signs);
  const runs = runsIn(lines);
  const first = largestRun(lines, runs);
  const sizes = sizesIn(lines).filter((size) => size.at !== first || !isFirstRow(size, lines, runs[size.at]));
  for (const { at, board } of sizes) {
    // A remark may stand between a size and its rows.
    for (const top of first !== undefined && first > at ? [at + 1, first] : [at + 1]) {
      const fitting = [board, turnedSize(board)].find(
        ({ width, height }) => runs[top] === height && lines[top].cells.length === width,
      );
      const next = fitting && lines.at(top + fitting.height);
      if (fitting && !(next?.isRow && !next.besideWords && /\d/.test(next.cells)))
        return gridAt(lines, top, fitting, board);
    }
  }
  const stated = sizes.find(
    ({ at, isCrossed, isAlone }) =>
      isAlone && (isCrossed ? at <= (first ?? Infinity) : first === undefined || at + 1 === first),
  );
  if (stated) return asStated(lines, stated.at, stated.board);
  return first === undefined ? undefined : unsized(lines, first, runs[first], signs);
}

/** Three bare numbers, such as a date, are only a title where another line spells a size with crosses. */
function sizesIn(lines: TypedLine[]): StatedSize[] {
  const sizes = lines.flatMap(({ text, isRow, besideWords }, at) => {
    if (text.length > 80) return [];
    const crossed = text.replaceAll(UNDECODED, 'x');
    const alone = matchBoard(crossed.replaceAll('`', ''));
    const mayHoldSize = !isRow || besideWords !== undefined || /^(#+ |\*)/.test(text);
    const board = alone ?? (mayHoldSize ? matchBoard(SIZE_AMONG_WORDS.exec(crossed)?.[0] ?? '') : undefined);
    return board ? { at, board, isCrossed: CROSS.test(text), isAlone: alone !== undefined } : [];
  });
  return sizes.sort((a, b) => Number(b.isCrossed) - Number(a.isCrossed));
}

/** A first row such as “2 3 2” or “1x2x1” reads like a size. */
function isFirstRow({ at, board, isCrossed }: StatedSize, lines: TypedLine[], count: number): boolean {
  const width = lines[at].cells.length;
  if (
    count < 2 ||
    (isCrossed && [board.width, board.height].includes(width) && board.width * board.height === width * (count - 1))
  )
    return false;
  const total = totalAbove(lines, at) ?? minesNamedIn(lines.at(at - 1)?.text ?? '')?.mines;
  if (!isCrossed) return total !== undefined && total !== board.mines && total < width * count;
  const hasCrosses = lines.slice(at + 1, at + count).some(({ cells }) => /x/i.test(cells));
  return board.width !== width && (hasCrosses || total !== undefined);
}

/** For each line, how many rows of its width begin there. */
function runsIn(lines: TypedLine[]): number[] {
  const runs = lines.map(({ isRow }) => Number(isRow));
  for (let at = lines.length - 2; at >= 0; at--) {
    const next = lines[at + 1];
    if (runs[at] && next.gap !== 'fence' && lines[at].cells.length === next.cells.length) runs[at] += runs[at + 1];
  }
  return runs;
}

/** A board has a number or more than one row, and something covered, which tells it from a word or a row of dots. */
function largestRun(lines: TypedLine[], runs: number[]): number | undefined {
  let [best, most]: [number | undefined, number] = [undefined, 2];
  for (let at = 0; at < lines.length; at += runs[at] || 1) {
    const rows = lines.slice(at, at + runs[at]);
    const cells = rows.map((each) => each.cells).join('');
    const isBoard = /\D/.test(cells) && (rows.length > 1 || (/\d/.test(cells) && !rows[0].besideWords));
    if (cells.length > most && isBoard) [best, most] = [at, cells.length];
  }
  return best;
}

/** For rows that do not fit the size above them. Reading them then says what is wrong. */
function asStated(lines: TypedLine[], at: number, board: Board): FoundGrid {
  atLine(lines[at].line, () => checkBoard(board));
  const extra = lines.at(at + 1 + board.height);
  const grid = gridAt(lines, at + 1, board, board);
  if (!extra?.isRow || extra.besideWords || grid.rows.some(({ text }) => text.length !== board.width)) return grid;
  throw new Problem('Line {0} comes after the last of the board’s {1} rows.', extra.line.number, board.height);
}

function unsized(lines: TypedLine[], first: number, count: number, signs: string): FoundGrid {
  const width = lines[first].cells.length;
  // On a board that is three wide, “3x4” looks like a row.
  if (count > 2 && lines[first].text.toLowerCase() === `${width}x${count - 1}`) [first, count] = [first + 1, count - 1];
  const bare = (mines: number | undefined): StatedMines | undefined => (mines === undefined ? undefined : { mines });
  const remarks = lines.filter(({ isRow, besideWords }) => !isRow || besideWords).map(({ text }) => text);
  const stated =
    bare(totalAbove(lines, first)) ?? minesNamedIn(remarks.join('\n')) ?? bare(numberOn(lines[first + count]));
  // On a narrow board, the total looks like a row.
  const firstRow = !stated && count > 1 && width <= 2 ? bare(numberOn(lines[first])) : undefined;
  if (firstRow) return gridAt(lines, first + 1, { width, height: count - 1 }, firstRow);
  const [top, bottom, below] = [lines[first], lines[first + count - 1], lines.at(first + count)];
  if (first > 0 && top.gap !== 'fence') refuseIfRow(lines[first - 1], top, signs);
  if (below && below.gap !== 'fence') refuseIfRow(below, bottom, signs);
  refuseIfTwoBoards(lines.slice(first, first + count));
  return gridAt(lines, first, { width, height: count }, stated);
}

function numberOn(line: TypedLine | undefined): number | undefined {
  return /^`?\d{1,7}`?$/.test(line?.text ?? '') ? Number(line?.cells) : undefined;
}

function totalAbove(lines: TypedLine[], row: number): number | undefined {
  return numberOn(lines[SIZE_ALONE.test(lines[row - 1]?.text ?? '') ? row - 2 : row - 1]);
}

/** With no size to go by, leaving out a mistyped row would give another board without a word. */
function refuseIfRow(suspect: TypedLine, row: TypedLine, signs: string): void {
  const { isRow, cells, besideWords, text, line } = suspect;
  const width = row.cells.length;
  if (numberOn(suspect) !== undefined || minesNamedIn(text)) return;
  if (SIZE_ALONE.test(text) && (isRow || cells.length !== width)) return;
  if (isRow && Math.abs(cells.length - width) <= (besideWords ? 1 : 2) && /^[^a-z]*$|\d|^(x+|h+)$/i.test(cells))
    throw new Problem('Line {0} has {1} cells, but the rows beside it have {2}.', line.number, cells.length, width);
  if (isRow) return;
  const strays = (besideWords?.length === width ? text : cells).replace(new RegExp(`[${signs}]`, 'gi'), '').trim();
  const isMistyped = text.length === row.text.length && 3 * strays.length <= width && /[\dx#]|hh/i.test(cells);
  if (strays && (isMistyped || besideWords?.length === width)) {
    const stray = besideWords?.length === width ? text.replace(besideWords, '').trim() : strays[0];
    throw new Problem(
      'Line {0} looks like a row of the board, but holds “{1}”, which is no cell.',
      line.number,
      excerpt(stray),
    );
  }
}

function refuseIfTwoBoards(rows: TypedLine[]): void {
  const tops = rows.flatMap(({ gap }, at) => (at > 0 && gap ? at : []));
  const [height] = tops;
  if (height >= LEAST_BLOCK && [...tops, rows.length].every((top, block) => top === (block + 1) * height)) {
    throw new Problem(
      'An empty line before line {0} may begin a second board. Take it out, or paste one board alone.',
      rows[height].line.number,
    );
  }
}

function gridAt(lines: TypedLine[], first: number, { width, height }: Size, stated?: StatedMines): FoundGrid {
  const rowOf = ({ line, cells }: TypedLine): Line => ({
    text: cells,
    get number(): number {
      return line.number;
    },
  });
  const rows = lines.slice(first, first + height).map(rowOf);
  return { size: { width, height }, mines: stated?.mines, areLeft: stated?.areLeft, rows };
}

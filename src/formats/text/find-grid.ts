/** Finds the rows of a typed board in a text, with its size and its total of mines where the text gives them. */
import { checkBoard, MAX_SIDE, turnedSize } from '../../engine/grid';
import { Problem } from '../../engine/problem';
import type { Board, Size } from '../../engine/types';
import { UNDECODED } from './encoding';
import { atLine, LineReader, narrow, type Line } from './lines';
import { matchBoard } from './typed-input';

/** A × in another code page arrives undecoded. */
const CROSS = new RegExp(`[x×${UNDECODED}]`, 'i');
const NAMED_TOTAL = /\bmines?\b[^\w\n]{0,3}(\d{1,7})\b|\b(\d{1,7}) ?(?:mines?\b|[个個颗顆]?雷)/i;
/** The longest line that a row can take, with two characters to a cell and two between cells. */
const LONGEST_ROW = 4 * MAX_SIDE + 10;

export interface FoundGrid {
  readonly size: Size;
  readonly mines?: number;
  /** With one character a cell. */
  readonly rows: Line[];
}

interface Candidate {
  readonly line: Line;
  /** The line without its separators. */
  readonly cells: string;
  /** Whether each of those is a cell's sign. */
  readonly isRow: boolean;
}

/** `signs` holds the characters that a cell can be, in upper case. `-1` is read as H. */
export function findGrid(text: string, signs: string): FoundGrid | undefined {
  const isRow = new RegExp(`^[${signs}]+$`, 'i');
  const lines: Candidate[] = [];
  for (const reader = new LineReader(text); reader.peek(); reader.skip()) {
    const line = reader.peek() as Line;
    const cells = narrow(line.text.slice(0, LONGEST_ROW))
      .replaceAll('-1', 'H')
      .replace(/^>+|[\s,;|`]|[[\]]/g, '');
    if (cells && !line.text.startsWith('```')) lines.push({ line, cells, isRow: isRow.test(cells) });
  }
  const runs = runsIn(lines);
  const sizes = lines.flatMap(({ line }, at) => {
    const board =
      line.text.length < 40
        ? (matchBoard(line.text.replace(/^>+|`/g, '').replaceAll(UNDECODED, 'x')) ?? matchBoard(line.text))
        : undefined;
    return board ? { at, board, isCrossed: CROSS.test(line.text) } : [];
  });
  // Three bare numbers, such as a date, are only a title where another line spells a size with crosses.
  sizes.sort((a, b) => Number(b.isCrossed) - Number(a.isCrossed));
  for (const { at, board } of sizes) {
    const fitting = [board, turnedSize(board)].find(
      ({ width, height }) => runs[at + 1] === height && lines[at + 1].cells.length === width,
    );
    if (fitting && !(lines[at + 1 + fitting.height]?.isRow && /\d/.test(lines[at + 1 + fitting.height].cells)))
      return gridAt(lines, at + 1, fitting, board.mines);
  }

  const first = largestRun(lines, runs);
  // With x for covered, a row can look like a size.
  const isFirstRow = ({ at, board }: (typeof sizes)[number]): boolean =>
    at === first &&
    runs[at] > 1 &&
    board.width !== lines[at].cells.length &&
    lines.slice(at + 1, at + runs[at]).some(({ cells }) => /x/i.test(cells));
  const stated = sizes.find((size) =>
    size.isCrossed ? size.at <= (first ?? Infinity) && !isFirstRow(size) : first === undefined || size.at + 1 === first,
  );
  if (stated) return asStated(lines, stated.at, stated.board);
  return first === undefined ? undefined : unsized(lines, first, runs[first], text);
}

/** For each line, how many rows of its width begin there. */
function runsIn(lines: Candidate[]): number[] {
  const runs = lines.map(({ isRow }) => Number(isRow));
  for (let at = lines.length - 2; at >= 0; at--)
    if (runs[at] && lines[at].cells.length === lines[at + 1].cells.length) runs[at] += runs[at + 1];
  return runs;
}

/** A board has a number or more than one row, and something covered, which tells it from a word or a row of dots. */
function largestRun(lines: Candidate[], runs: number[]): number | undefined {
  let [best, most]: [number | undefined, number] = [undefined, 2];
  for (let at = 0; at < lines.length; at += runs[at] || 1) {
    const cells = lines
      .slice(at, at + runs[at])
      .map((each) => each.cells)
      .join('');
    if (cells.length > most && /\D/.test(cells) && (runs[at] > 1 || /\d/.test(cells)))
      [best, most] = [at, cells.length];
  }
  return best;
}

/** For rows that do not fit the size above them. Reading them then says what is wrong. */
function asStated(lines: Candidate[], at: number, board: Board): FoundGrid {
  atLine(lines[at].line, () => checkBoard(board));
  const extra = lines.at(at + 1 + board.height);
  const grid = gridAt(lines, at + 1, board, board.mines);
  if (!extra?.isRow || grid.rows.some(({ text }) => text.length !== board.width)) return grid;
  throw new Problem('Line {0} comes after the last of the board’s {1} rows.', extra.line.number, board.height);
}

function unsized(lines: Candidate[], first: number, count: number, text: string): FoundGrid {
  const totalAt = (at: number): number | undefined => {
    const digits = /^[> `]{0,8}(\d{1,7})`?$/.exec(lines[at]?.line.text ?? '')?.[1];
    return digits === undefined ? undefined : Number(digits);
  };
  const width = lines[first].cells.length;
  const named = NAMED_TOTAL.exec(text);
  const stated = totalAt(first - 1) ?? (named ? Number(named[1] ?? named[2]) : totalAt(first + count));
  // On a narrow board, the total looks like a row.
  const firstRow = stated === undefined && count > 1 && width <= 2 ? totalAt(first) : undefined;
  if (firstRow !== undefined) return gridAt(lines, first + 1, { width, height: count - 1 }, firstRow);
  for (const at of [first - 1, first + count]) {
    const { isRow, cells, line } = lines[at] ?? {};
    const isRagged =
      isRow &&
      totalAt(at) === undefined &&
      Math.abs(cells.length - width) <= 2 &&
      /^[^a-z]*$|\d|^(x+|h+)$/i.test(cells) &&
      !/^\d+ ?[x×] ?\d+$/i.test(line.text);
    if (isRagged)
      throw new Problem('Line {0} has {1} cells, but the rows beside it have {2}.', line.number, cells.length, width);
  }
  return gridAt(lines, first, { width, height: count }, stated);
}

function gridAt(lines: Candidate[], first: number, { width, height }: Size, mines: number | undefined): FoundGrid {
  const rowOf = ({ line, cells }: Candidate): Line => ({
    text: cells,
    get number(): number {
      return line.number;
    },
  });
  return { size: { width, height }, mines, rows: lines.slice(first, first + height).map(rowOf) };
}

/** Where a board has no sign for an open 0, spaces may stand for those cells. They cannot be counted, so they are refused. */
import { Problem } from '../../../engine/problem';
import type { MessageLine } from './message-lines';
import type { SortedLine } from './rows';
import { isNumberSign, signsIn } from './signs';

export interface Spaced {
  readonly rows: readonly SortedLine[];
  readonly cells: readonly (readonly string[])[];
  readonly hasRowLabels: boolean;
  readonly next: MessageLine;
}

export function refuseSpacesAsCells(board: Spaced): void {
  const row = withUnevenGaps(board) ?? withRoomInBox(board) ?? besideRoomForZeros(board);
  if (!row) return;
  throw new Problem(
    'The spaces in or beside line {0} may stand for cells. Write 0 for an open cell with no number, and x for a covered one.',
    row.line.number(),
  );
}

function withUnevenGaps({ rows, hasRowLabels }: Spaced): SortedLine | undefined {
  const spaced = rows.filter(({ hasFields, tokens }) => !hasFields && tokens.length > 0);
  const hasRuns = spaced.some(({ tokens }) =>
    tokens.some(({ text }) => signsIn(text).length > 1 && !/^-1$|^1[012]$/.test(text)),
  );
  const least = hasRuns ? 0 : spaced.reduce((gap, row) => Math.min(gap, ...gapsOf(row)), Infinity);
  const starts = spaced.filter(({ remark, line }) => !remark && !/[[{]/.test(line.text) && !hasRowLabels);
  return (
    spaced.find((row) => gapsOf(row).some((gap) => gap > 2 * least)) ??
    starts.find(({ tokens }) => Math.abs(tokens[0].column - starts[0].tokens[0].column) > Math.min(least, 1))
  );
}

function gapsOf({ tokens }: SortedLine): number[] {
  return tokens.slice(1).map(({ column }, at) => column - tokens[at].column - tokens[at].text.length);
}

/** A box that is wider than what it holds has room for more cells. */
function withRoomInBox({ rows }: Spaced): SortedLine | undefined {
  const insides = rows.map(({ text }) => text.split('|', 4)).map((parts) => (parts.length === 3 ? parts[1] : ''));
  if (insides.includes('')) return undefined;
  const gap = gapsOf(rows[0]).at(-1) ?? 1;
  const room = ' '.repeat(Math.max(1, gap) + 1);
  return rows.find((_, y) => insides[y].startsWith(room) || insides[y].endsWith(room));
}

/** Open 0s can only lie beside numbers, so spaces count only along an edge that has nothing else. */
function besideRoomForZeros({ rows, cells, hasRowLabels, next }: Spaced): SortedLine | undefined {
  const [first] = rows;
  const cellRoom = (first.tokens.length > 1 ? 2 : 1) + Number(hasRowLabels);
  const roomAt = (side: number, { text, tokens, remark, hasFields }: SortedLine): boolean => {
    const token = tokens.at(side);
    if (!token || remark) return false;
    if (hasFields) return !hasRowLabels && /^\s*\|/.test(text) !== /\|\s*$/.test(text);
    const from = side === 0 ? token.column - cellRoom : token.column + token.text.length;
    return from >= 0 && text.slice(from, from + cellRoom) === ' '.repeat(cellRoom);
  };
  for (const side of [0, -1])
    if (rows.every((row, y) => isNumberSign(cells[y].at(side) ?? '') && roomAt(side, row))) return first;

  const isOpen = (y: number): boolean => cells.at(y)?.every(isNumberSign) ?? false;
  const isRowOfSpaces = ({ emptyAbove = 0 }: MessageLine): boolean => emptyAbove >= cells[0].length;
  if (isOpen(0) && isRowOfSpaces(first.line)) return first;
  if (isOpen(-1) && isRowOfSpaces(next)) return rows.at(-1);
  const isDoubleSpaced = rows.length > 2 && rows.slice(1).every(({ line }) => line.emptyAbove === 0);
  return rows.find(
    ({ line }, y) => y > 0 && line.emptyAbove !== undefined && !isDoubleSpaced && isOpen(y) && isOpen(y - 1),
  );
}

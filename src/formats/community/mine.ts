/** JSMinesweeper's text position. */
import { checkBoard } from '../../engine/grid';
import { countMines, numbersOf } from '../../engine/layout';
import { spellRows } from '../../engine/position';
import { Problem } from '../../engine/problem';
import { COVERED, FLAG, MINE, type Board, type Layout } from '../../engine/types';
import type { PositionFile } from '../game-file';
import { UNDECODED } from '../text/encoding';
import { LineReader, type Line } from '../text/lines';
import { readGrid } from '../text/grid';
import { matchBoard, writeBoard } from '../text/typed-input';

const NUMBERS = Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7, 8].map((number) => [number, number]));
/** `?` is a mine shown after a loss, and no question mark. `.` is how people often type a covered cell. */
const CELLS = { ...NUMBERS, H: COVERED, '.': COVERED, F: FLAG, O: FLAG, M: MINE, I: MINE, '?': MINE };

/** A × in another code page arrives undecoded. */
const CROSS = new RegExp(`[x×${UNDECODED}]`, 'i');
const CROSSED_SIZE = new RegExp(`^\\s*\\d+\\s*${CROSS.source}\\s*\\d+\\s*(?:${CROSS.source}|/)\\s*\\d+\\s*$`, 'im');

export function readMine(text: string): PositionFile {
  const reader = new LineReader(text);
  // Three bare numbers, such as a date, are only a title where another line spells a size with crosses.
  const crossed = CROSSED_SIZE.test(text.slice(0, 4096));
  const sizeOf = (line: Line | undefined): Board | undefined =>
    line && (!crossed || CROSS.test(line.text)) ? matchBoard(line.text) : undefined;
  while (reader.peek() && !sizeOf(reader.peek())) reader.skip();
  const size = sizeOf(reader.peek());
  if (!size) throw new Problem('No line gives the width, height and mines, such as 30x16x99.');
  const board = reader.read(() => checkBoard(size));
  const cells = readGrid(reader, board, CELLS);
  const extra = reader.peek();
  if (extra) throw new Problem('Line {0} comes after the last of the board’s {1} rows.', extra.number, board.height);
  const faces = cells.map((cell) => (cell === MINE ? COVERED : cell));
  return { kind: 'position', board, faces, layout: fullLayout(board, cells) };
}

/** The mines, if the text shows them all and leaves a safe cell to open. */
function fullLayout(board: Board, cells: Uint8Array): Layout | undefined {
  if (!cells.includes(COVERED)) return undefined;
  const layout = cells.map((cell) => Number(cell === FLAG || cell === MINE));
  if (countMines(layout) !== board.mines) return undefined;
  const numbers = numbersOf(board, layout);
  return cells.every((cell, i) => cell >= COVERED || cell === numbers[i]) ? layout : undefined;
}

export function writeMine(board: Board, faces: Uint8Array): string {
  return `${writeBoard(board)}\n${spellRows(board, faces, '012345678HFH').join('\n')}\n`;
}

/** A position as JSMinesweeper saves it in a .mine file, and as people type it. */
import { cellsWhere, checkBoard } from '../../../engine/grid';
import { countMines, numbersOf } from '../../../engine/layout';
import { spellRows } from '../../../engine/position';
import { Problem } from '../../../engine/problem';
import { COVERED, FLAG, MINE, type Board, type Layout } from '../../../engine/types';
import type { PositionFile } from '../../game-file';
import { findGrid } from '../../text/find-grid';
import { DIGIT_FACES, readGrid } from '../../text/grid';
import { LineList } from '../../text/lines';
import { writeBoard } from '../../text/typed-input';

/** A dot is a covered cell, or an open 0 beside another sign for covered. */
const DOT = 16;
/** JSMinesweeper writes `?` for a mine that a loss has shown, and people type it for a covered cell. */
const QUERY = 17;
const SIGNS: Readonly<Record<string, number>> = {
  ...DIGIT_FACES,
  H: COVERED,
  X: COVERED,
  '#': COVERED,
  '.': DOT,
  '?': QUERY,
  F: FLAG,
  O: FLAG,
  '*': FLAG,
  '!': FLAG,
  M: MINE,
  I: MINE,
};

export function readPositionText(text: string): PositionFile {
  const found = findPositionText(text);
  if (!found)
    throw new Problem(
      'No line gives the width, height and mines, such as 30x16x99, and no lines look like the rows of a board.',
    );
  return found;
}

/** Undefined if nothing in the text looks like a position. */
export function findPositionText(text: string): PositionFile | undefined {
  const grid = findGrid(text, Object.keys(SIGNS).join(''));
  if (!grid) return undefined;
  const { size, areLeft, rows } = grid;
  checkBoard({ ...size, mines: grid.mines ?? 0 });
  const signs = readGrid(new LineList(rows), size, SIGNS);
  const flags = areLeft ? cellsWhere(signs, (sign) => sign === FLAG).length : 0;
  const mines = grid.mines === undefined ? undefined : grid.mines + flags;
  const board = checkBoard({ ...size, mines: mines ?? 0 });
  const read = (dot: number): Uint8Array =>
    signs.map((sign) => (sign === DOT ? dot : sign === MINE || sign === QUERY ? COVERED : sign));
  const position = { kind: 'position', board, ...(mines === undefined && { lacksTotal: true as const }) } as const;

  const layoutIf = (dot: number): Layout | undefined =>
    mines === undefined ? undefined : fullLayout(board, signs, read(dot));
  const layout = layoutIf(COVERED);
  const mayBeZero = signs.includes(DOT) && (signs.includes(COVERED) || (signs.includes(QUERY) && !layout));
  if (!mayBeZero) return { ...position, faces: read(COVERED), layout };
  return { ...position, faces: read(0), otherFaces: read(COVERED), layout: layoutIf(0) ?? layout };
}

/** The mines, if the text shows them all and leaves a safe cell to open. */
function fullLayout(board: Board, signs: Uint8Array, faces: Uint8Array): Layout | undefined {
  const layout = signs.map((sign) => Number(sign === FLAG || sign === MINE || sign === QUERY));
  if (countMines(layout) !== board.mines || !faces.some((face, cell) => face === COVERED && !layout[cell]))
    return undefined;
  const numbers = numbersOf(board, layout);
  return faces.every((face, cell) => face >= COVERED || face === numbers[cell]) ? layout : undefined;
}

export function writeMine(board: Board, faces: Uint8Array): string {
  return `${writeBoard(board)}\n${spellRows(board, faces, '012345678HFH').join('\n')}\n`;
}

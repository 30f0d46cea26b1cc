/** A position as JSMinesweeper saves it in a .mine file, and as people type it. */
import { checkBoard } from '../../../engine/grid';
import { countMines, numbersOf } from '../../../engine/layout';
import { spellRows } from '../../../engine/position';
import { Problem } from '../../../engine/problem';
import { COVERED, FLAG, type Board, type Layout, type Position } from '../../../engine/types';
import type { PositionFile } from '../../game-file';
import { findGrid } from '../../text/typed/find-grid';
import { legendsOf, type Legend, type Settled } from '../../text/typed/meanings';
import { writeBoard } from '../../text/typed-input';

export function readPositionText(text: string): PositionFile {
  const found = findPositionText(text);
  if (!found)
    throw new Problem(
      'No line gives the width, height and mines, such as 30x16x99, and no lines look like the rows of a board.',
    );
  return found;
}

/** Undefined if nothing in the text looks like a position. `given` holds the signs that the player has explained. */
export function findPositionText(text: string, given?: Legend): PositionFile | undefined {
  const grid = findGrid(text);
  if (!grid) return undefined;
  const { size, signs, stated } = grid;
  const readings = legendsOf(grid, given).map((legend) => signs.map((sign) => legend.get(sign) ?? 'covered'));
  const flags = stated?.areLeft ? readings[0].filter((meaning) => meaning === 'flag').length : 0;
  const board = checkBoard({ ...size, mines: (stated?.mines ?? 0) + flags });
  const [faces, otherFaces] = readings.map((meanings) => Uint8Array.from(meanings, faceOf));
  const position = { kind: 'position', board, faces, ...(otherFaces && { otherFaces }) } as const;
  if (!stated) return { ...position, lacksTotal: true };

  const [layout, otherLayout] = readings.map((meanings) => fullLayout(board, meanings));
  // Where `?` marks the mines of a whole layout, the dots are its only covered cells.
  if (otherLayout && !readings[0].includes('covered'))
    return { kind: 'position', board, faces: otherFaces, layout: otherLayout };
  return { ...position, layout: layout ?? otherLayout };
}

function faceOf(meaning: Settled): number {
  return typeof meaning === 'number' ? meaning : meaning === 'flag' ? FLAG : COVERED;
}

/** The mines, if the text shows them all and leaves a safe cell to open. */
function fullLayout(board: Board, meanings: readonly Settled[]): Layout | undefined {
  const layout = Uint8Array.from(meanings, (meaning) => Number(typeof meaning !== 'number' && meaning !== 'covered'));
  if (countMines(layout) !== board.mines || !meanings.includes('covered')) return undefined;
  const numbers = numbersOf(board, layout);
  return meanings.every((meaning, cell) => typeof meaning !== 'number' || meaning === numbers[cell])
    ? layout
    : undefined;
}

/** Without a total, the first line has the size alone. That is read back here, but is no valid .mine file. */
export function writeMine(board: Omit<Position, 'faces'>, faces: Uint8Array): string {
  const head = board.lacksTotal ? `${board.width}x${board.height}` : writeBoard(board);
  return `${head}\n${spellRows(board, faces, '012345678HFH').join('\n')}\n`;
}

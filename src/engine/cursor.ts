import { cellCount, sidewaysCell, sidewaysSize, writeNeighbours } from './grid';
import { COVERED, QUESTION, type Size } from './types';

export const MOTIONS = [
  'left',
  'right',
  'up',
  'down',
  'rowStart',
  'rowEnd',
  'columnStart',
  'columnEnd',
  'nextUnsolved',
  'previousUnsolved',
] as const;
export type Motion = (typeof MOTIONS)[number];

/** The motion of a command such as `cursorLeft`. */
export function motionOf(command: string): Motion | undefined {
  return MOTIONS.find((motion) => `cursor${motion}`.toLowerCase() === command.toLowerCase());
}

type FaceAt = (cell: number) => number;

/** A motion follows the screen, where the board may lie on its side. */
export function moveCursor(size: Size, faces: Uint8Array, cell: number, motion: Motion, isSideways = false): number {
  if (!isSideways) return moveUpright(size, (at) => faces[at], cell, motion);
  const shown = sidewaysSize(size);
  return sidewaysCell(
    shown,
    moveUpright(shown, (at) => faces[sidewaysCell(shown, at)], sidewaysCell(size, cell), motion),
  );
}

function moveUpright(size: Size, faceAt: FaceAt, cell: number, motion: Motion): number {
  const { width } = size;
  const x = cell % width;
  switch (motion) {
    case 'left':
      return x > 0 ? cell - 1 : cell;
    case 'right':
      return x < width - 1 ? cell + 1 : cell;
    case 'up':
      return cell >= width ? cell - width : cell;
    case 'down':
      return cell + width < cellCount(size) ? cell + width : cell;
    case 'rowStart':
      return cell - x;
    case 'rowEnd':
      return cell - x + width - 1;
    case 'columnStart':
      return x;
    case 'columnEnd':
      return cellCount(size) - width + x;
    case 'nextUnsolved':
      return findUnsolved(size, faceAt, cell, 1);
    case 'previousUnsolved':
      return findUnsolved(size, faceAt, cell, -1);
  }
}

/** The next unflagged covered cell beside an open one, round the board; failing that, any unflagged one. */
function findUnsolved(size: Size, faceAt: FaceAt, from: number, step: 1 | -1): number {
  const around = new Int32Array(8);
  let fallback: number | undefined;
  for (let distance = 1; distance < cellCount(size); distance++) {
    const cell = (from + step * distance + cellCount(size)) % cellCount(size);
    if (faceAt(cell) !== COVERED && faceAt(cell) !== QUESTION) continue;
    fallback ??= cell;
    for (let i = writeNeighbours(size.width, size.height, cell, around) - 1; i >= 0; i--) {
      if (faceAt(around[i]) < COVERED) return cell;
    }
  }
  return fallback ?? from;
}

import { writeNeighbours } from '../engine/grid';
import { COVERED, QUESTION, type Size } from '../engine/types';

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

export function moveCursor(size: Size, faces: Uint8Array, cell: number, motion: Motion): number {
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
      return cell + width < faces.length ? cell + width : cell;
    case 'rowStart':
      return cell - x;
    case 'rowEnd':
      return cell - x + width - 1;
    case 'columnStart':
      return x;
    case 'columnEnd':
      return faces.length - width + x;
    case 'nextUnsolved':
      return findUnsolved(size, faces, cell, 1);
    case 'previousUnsolved':
      return findUnsolved(size, faces, cell, -1);
  }
}

/** The next unflagged covered cell beside an open one, round the board; failing that, any unflagged one. */
function findUnsolved({ width, height }: Size, faces: Uint8Array, from: number, step: 1 | -1): number {
  const around = new Int32Array(8);
  let fallback: number | undefined;
  for (let distance = 1; distance < faces.length; distance++) {
    const cell = (from + step * distance + faces.length) % faces.length;
    if (faces[cell] !== COVERED && faces[cell] !== QUESTION) continue;
    fallback ??= cell;
    for (let i = writeNeighbours(width, height, cell, around) - 1; i >= 0; i--) {
      if (faces[around[i]] < COVERED) return cell;
    }
  }
  return fallback ?? from;
}

/** A puzzle as `MP1-` and base 32: its width, height and total of mines, then two faces to a byte. */
import { cellCount, checkBoard } from '../../engine/grid';
import { FLAG, type Position } from '../../engine/types';
import { ByteReader } from '../bytes';
import type { PuzzleText } from '../game-file';
import { findCheckedCode, writeCheckedCode } from './checked-code';

export function writePuzzleCode({ width, height, mines, faces }: Position): string {
  const pairs = Array.from(
    { length: Math.ceil(faces.length / 2) },
    (_, i) => 16 * faces[2 * i] + (faces[2 * i + 1] ?? 0),
  );
  return writeCheckedCode('MP', Uint8Array.from([width, height, mines, ...pairs]));
}

export function findPuzzleCode(text: string): PuzzleText | undefined {
  const body = findCheckedCode('MP', text);
  if (!body) return undefined;
  const reader = new ByteReader(body);
  const board = checkBoard({ width: reader.uint(1), height: reader.uint(1), mines: reader.uint(1) });
  const pairs = reader.take(Math.ceil(cellCount(board) / 2));
  const faces = new Uint8Array(cellCount(board)).map((_, cell) =>
    Math.min(FLAG, (pairs[cell >> 1] >> (cell % 2 === 0 ? 4 : 0)) & 15),
  );
  return { kind: 'puzzle', visible: { ...board, faces } };
}

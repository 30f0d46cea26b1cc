import { measureBoard, measureGame, type GameMeasures } from '../engine/measures';
import { playToFirstEnding } from '../engine/playback';
import { positionOf } from '../engine/position';
import { Problem } from '../engine/problem';
import type { Board, Position } from '../engine/types';
import { readGameFile } from '../formats/read-file';
import { Counter } from '../solver/counting/counter';
import { chancesWithinBudget } from '../solver/counting/probabilities';

export type FileDescription = Board & Partial<GameMeasures> & { position?: Position };

/** A replay's measures, a layout's board measures, or a position. */
export function describeFile(bytes: Uint8Array, fileName: string): FileDescription {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1 || typeof fileName !== 'string') {
    throw new Problem('A file is given as a Uint8Array and a name.');
  }
  const file = readGameFile(bytes, fileName);
  if (file.kind === 'replay') return { ...file.record.board, ...measureGame(playToFirstEnding(file.record)) };
  if (file.kind === 'layout') {
    const { bv, openings, islands } = measureBoard(file.board, file.layout);
    return { ...file.board, bv, openings, islands };
  }
  // Refuses a position that no layout fits.
  chancesWithinBudget(new Counter(), { ...file.board, faces: file.faces });
  return { ...file.board, position: positionOf(file.board, file.faces) };
}

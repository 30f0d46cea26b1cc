/** A typed board with signs that the player has to explain, and the position that the answers make of it. */
import { COVERED, FLAG } from '../engine/types';
import type { SignQuestion } from '../formats/game-file';
import type { OpenPosition } from './analyser';

export type { SignQuestion };

/** `answers` has a face for each asked sign. The cells of one that has none yet are covered. */
export function answeredPosition(
  { width, height, cells, stated }: SignQuestion,
  answers: readonly (number | undefined)[],
): OpenPosition {
  const faces = Uint8Array.from(cells, (cell) => (cell < 0 ? (answers[~cell] ?? COVERED) : cell));
  const flags = stated?.areLeft ? faces.filter((face) => face === FLAG).length : 0;
  return { width, height, faces, mines: stated && stated.mines + flags };
}

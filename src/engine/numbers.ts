/** What one number and its neighbours' faces tell, with no knowledge of the mines. */
import { coveredAround } from './grid';
import { COVERED, FLAG, WRONG_FLAG, type Size } from './types';

type Visible = Size & { readonly faces: Uint8Array };

export type NumberState = 'done' | 'over-flagged';

export function isNumber(face: number): boolean {
  return face > 0 && face < COVERED;
}

/** A number is done once its flags are placed and its other neighbours are open. */
export function numberState(visible: Visible, cell: number): NumberState | undefined {
  const { faces } = visible;
  if (!isNumber(faces[cell])) return undefined;
  const covered = coveredAround(visible, cell);
  const flags = covered.filter((other) => faces[other] === FLAG || faces[other] === WRONG_FLAG).length;
  if (flags > faces[cell]) return 'over-flagged';
  return flags === faces[cell] && flags === covered.length ? 'done' : undefined;
}

/** The neighbours that lack a flag, if the number has just as many covered neighbours as mines. */
export function flagsOwed(visible: Visible, cell: number): number[] {
  const { faces } = visible;
  const covered = isNumber(faces[cell]) ? coveredAround(visible, cell) : [];
  return covered.length === faces[cell] ? covered.filter((other) => faces[other] !== FLAG) : [];
}

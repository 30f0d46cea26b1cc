import type { Board, PositionRows, Size } from './types';

/** Spells each cell with the character of `alphabet` that its byte selects, one string a row. */
export function spellRows({ width, height }: Size, cells: Uint8Array, alphabet: string): string[] {
  const codes = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) codes[cell] = alphabet.charCodeAt(cells[cell]);
  const text = new TextDecoder().decode(codes);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

export function positionOf({ width, height, mines }: Board, faces: Uint8Array): PositionRows {
  return { width, height, mines, rows: spellRows({ width, height }, faces, '012345678.F...F') };
}

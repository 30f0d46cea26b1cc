import { cellCount } from '../../engine/grid';
import { Problem } from '../../engine/problem';
import type { Size } from '../../engine/types';
import type { LineReader } from './lines';

const UNKNOWN = 255;

/** The open cells, for a table of signs. */
export const DIGIT_FACES = Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7, 8].map((number) => [number, number]));

/** Reads one line a row, one character a cell. `values` gives each allowed character's byte, in either case. */
export function readGrid(reader: LineReader, size: Size, values: Readonly<Record<string, number>>): Uint8Array {
  const table = new Uint8Array(128).fill(UNKNOWN);
  for (const [character, value] of Object.entries(values)) {
    table[character.toLowerCase().charCodeAt(0)] = table[character.toUpperCase().charCodeAt(0)] = value;
  }
  const cells = new Uint8Array(cellCount(size));
  for (let y = 0; y < size.height; y++) {
    if (!reader.peek()) throw new Problem('The text ends after {0} of the board’s {1} rows.', y, size.height);
    reader.read((text) => {
      const row = text.length === size.width ? text : text.replace(/\s/g, '');
      if (row.length !== size.width) {
        throw new Problem('Row {0} has {1} cells, but the board is {2} wide.', y + 1, row.length, size.width);
      }
      for (let x = 0; x < row.length; x++) {
        const value = table[row.charCodeAt(x)] ?? UNKNOWN;
        if (value === UNKNOWN) {
          const allowed = Object.keys(values).join(' ');
          throw new Problem('Column {0} holds “{1}”, but a cell is one of: {2}', x + 1, row[x], allowed);
        }
        cells[y * size.width + x] = value;
      }
    });
  }
  return cells;
}

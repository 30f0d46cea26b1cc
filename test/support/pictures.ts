import fs from 'node:fs';
import path from 'node:path';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Box, Grid, Picture } from '../../src/picture/types';

/** An entry of a folder's labels.json. In `rows`, `*` is a shown mine, which may be read as covered or as a flag. */
export interface Label {
  file: string;
  look: string;
  box: Box;
  rows: string[];
}

export function labelsIn(folder: string): Label[] {
  const file = path.join(folder, 'labels.json');
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : [];
}

export function loadPicture(file: string): Picture {
  const bytes = fs.readFileSync(file);
  return /\.png$/i.test(file) ? PNG.sync.read(bytes) : jpeg.decode(bytes, { useTArray: true });
}

export function gridOf({ box: [x, y, width, height], rows }: Label): Grid {
  const columns = rows[0].length;
  return { x, y, cellWidth: width / columns, cellHeight: height / rows.length, columns, rows: rows.length };
}

/** The right size, with each edge within half a cell of the label's. */
export function hasRightGrid(label: Label, rows: string[], [x, y, width, height]: Box): boolean {
  const { cellWidth, cellHeight, columns } = gridOf(label);
  const [left, top, across, down] = label.box;
  const isNear = (a: number, b: number, cell: number) => Math.abs(a - b) <= cell / 2;
  return (
    rows.length === label.rows.length &&
    rows[0].length === columns &&
    isNear(x, left, cellWidth) &&
    isNear(y, top, cellHeight) &&
    isNear(x + width, left + across, cellWidth) &&
    isNear(y + height, top + down, cellHeight)
  );
}

export function wrongCells(label: Label, rows: string[]): number[] {
  const read = rows.join('');
  return [...label.rows.join('')].flatMap((sign, cell) =>
    sign === read[cell] || (sign === '*' && '.F'.includes(read[cell])) ? [] : cell,
  );
}

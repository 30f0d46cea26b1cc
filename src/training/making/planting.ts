/** Builds positions around the patterns that games seldom hold. */
import { cellCount } from '../../engine/grid';
import { countMines, numbersOf } from '../../engine/layout';
import type { Random } from '../../engine/random';
import { COVERED } from '../../engine/types';
import type { PatternId } from '../../solver/patterns';
import { rotatedCell, rotatedCells, rotatedPosition, ROTATIONS } from '../puzzle';
import type { Situation } from './cut';

/**
 * The corner of an open region, which goes on to the left and upwards. `o` is open and `*` a mine. `-` is covered and
 * safe, and so is `!`, which the pattern proves. Of the two cells with the same letter, one is a mine. `?` is left to chance.
 */
export type Shape = readonly string[];

export const RARE_SHAPES: Partial<Record<PatternId, Shape>> = {
  '1-3-1-corner': ['???!', '?ooa', '?ooa', '-bb*'],
  '2-2-2-corner': ['???*', '?ooa', '?ooa', '*bb!'],
};

/** The shape lies this far from each edge of its board. */
const MARGIN = 2;
const DENSITY = 0.25;

/** A position that holds the shape in any rotation, and the cell that it should prove. */
export function plant(shape: Shape, random: Random): { situation: Situation; cell: number } {
  const size = { width: shape[0].length + 2 * MARGIN, height: shape.length + 2 * MARGIN };
  const places = Array.from({ length: cellCount(size) }, (_, cell) => {
    const [x, y] = [(cell % size.width) - MARGIN, Math.floor(cell / size.width) - MARGIN];
    return { sign: shape[y]?.[x] ?? '?', isInside: x < shape[0].length - 1 && y < shape.length - 1 };
  });
  const signs = places.map(({ sign }) => sign);
  const layout = Uint8Array.from(signs, (sign) => Number(sign === '?' ? random.fraction() < DENSITY : sign === '*'));
  for (const letter of 'ab') layout[random.below(2) ? signs.indexOf(letter) : signs.lastIndexOf(letter)] = 1;
  const faces = numbersOf(size, layout).map((number, cell) =>
    places[cell].isInside && !layout[cell] ? number : COVERED,
  );
  const rotation = random.below(ROTATIONS);
  const visible = rotatedPosition({ ...size, mines: countMines(layout), faces }, rotation);
  return {
    situation: { ...visible, layout: rotatedCells(size, layout, rotation) },
    cell: rotatedCell(size, signs.indexOf('!'), rotation),
  };
}

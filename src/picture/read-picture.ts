import { LEVELS } from '../engine/grid';
import { Problem } from '../engine/problem';
import { COVERED } from '../engine/types';
import { readCells } from './cells/read-cells';
import { findGrids } from './grid/find-grids';
import { checkPictureSize, type Box, type Picture, type Reading } from './types';

/** A later grid is less likely by its lines, so it must read this much better to be taken. */
const CLEARLY_BETTER = 0.1;
/** No other grid is tried after a reading as good as this. */
const GOOD_FIT = 0.9;
/** Spreadsheets, sudokus and grids of letters stay below this. */
const LEAST_FIT = 0.25;

/** The board in a screenshot. With a `box`, it is sought only there. */
export function readPicture(picture: Picture, box?: Box): Reading {
  checkPictureSize(picture);
  let best: Reading | undefined;
  for (const grid of findGrids(picture, box)) {
    const reading = { ...readCells(picture, grid), grid };
    if (!best || reading.fit > best.fit + CLEARLY_BETTER) best = reading;
    if (best.fit >= GOOD_FIT) break;
  }
  if (!best || !(box || isBoard(best))) throw new Problem('No board was found in the picture.');
  return best;
}

function isBoard({ fit, faces, grid }: Reading): boolean {
  const hasNumber = faces.some((face) => face > 0 && face < COVERED);
  // Any tiled pattern looks like an untouched board, so only a standard size is taken for one.
  const isStandard = Object.values(LEVELS).some(({ width, height }) => width === grid.columns && height === grid.rows);
  return fit >= LEAST_FIT && (hasNumber || isStandard);
}

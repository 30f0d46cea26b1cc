import { positionOf } from '../engine/position';
import { Problem } from '../engine/problem';
import * as reader from '../picture/read-picture';
import { boxOf, checkPictureSize, type Box, type Picture } from '../picture/types';

export function readPicture(picture: Picture): { rows: string[]; box: Box; doubtful: number[] } {
  checkPicture(picture);
  const { grid, faces, doubtful } = reader.readPicture(picture);
  const { rows } = positionOf({ width: grid.columns, height: grid.rows, mines: 0 }, faces);
  return { rows, box: boxOf(grid), doubtful };
}

function checkPicture(picture: Picture): void {
  if (typeof picture !== 'object' || picture === null || !ArrayBuffer.isView(picture.data))
    throw new Problem('A picture must have a width, a height and its bytes.');
  const { width, height, data } = picture;
  if (![width, height].every((side) => Number.isInteger(side) && side > 0))
    throw new Problem('A picture’s width and height must be whole numbers above 0.');
  checkPictureSize(picture);
  if (data.length !== 4 * width * height || data.byteLength !== data.length)
    throw new Problem('A picture of {0}×{1} has {2} bytes, four for each pixel.', width, height, 4 * width * height);
}

/** A crop shows part of a board. Beyond each cut edge lies a line of cells of which nothing is known. */
import { cellOnBoard, isInArea, type Area } from './area';
import { COVERED, type Edge, type Position, type Size } from './types';

/** The crop with a line of covered cells beyond each cut edge. No total can apply to it. */
export function withCellsBeyond(crop: Size & { faces: Uint8Array }, cutEdges: readonly Edge[]): Position {
  const size = sizeWithCellsBeyond(crop, cutEdges);
  const faces = new Uint8Array(size.width * size.height).fill(COVERED);
  const area = seenArea({ ...size, cutEdges });
  for (let start = 0; start < crop.faces.length; start += crop.width)
    faces.set(crop.faces.subarray(start, start + crop.width), cellOnBoard(size, area, start));
  return { ...size, faces, mines: 0, lacksTotal: true, cutEdges };
}

export function sizeWithCellsBeyond({ width, height }: Size, cutEdges: readonly Edge[]): Size {
  const [left, top, right, bottom] = marginsOf(cutEdges);
  return { width: width + left + right, height: height + top + bottom };
}

type Widened = Size & Pick<Position, 'cutEdges'>;

/** Where the crop lies in what `withCellsBeyond` made of it. */
export function seenArea({ width, height, cutEdges = [] }: Widened): Area {
  const [left, top, right, bottom] = marginsOf(cutEdges);
  return { left, top, width: width - left - right, height: height - top - bottom };
}

export function isBeyondCut(position: Widened, cell: number): boolean {
  return Boolean(position.cutEdges?.length) && !isInArea(position, seenArea(position), cell);
}

function marginsOf(cutEdges: readonly Edge[]): number[] {
  return (['left', 'top', 'right', 'bottom'] as const).map((edge) => Number(cutEdges.includes(edge)));
}

/** Corrects a board's extent by what the cells on its edges look like. */
import type { Plane } from './brightness';
import { outlineOf, type Extent, type Lattice } from './lattice';
import { areAlike, hasInk, isPlain, thumbnailsOf, type Thumbnail } from './thumbnails';

type Side = keyof Extent;

const SIDES: Side[] = ['top', 'bottom', 'left', 'right'];
const OUTWARD = { top: -1, bottom: 1, left: -1, right: 1 };
/** How many rows or columns a frame with counters may take up. */
const DEEPEST_FRAME = 3;
const MOST_EXAMPLES = 500;

interface Cells {
  readonly lattice: Lattice;
  readonly thumbnail: (column: number, row: number) => Thumbnail;
}

/** The extent without counters and frames, and with the cells that have no lines between them. */
export function correctedExtent(plane: Plane, lattice: Lattice, outlined: Extent): Extent {
  const cells = { lattice, thumbnail: thumbnailsOf(plane, lattice) };
  const core = SIDES.reduce((extent, side) => trimmed(cells, extent, side), outlined);
  const isKnown = likenessTo(cells, core);

  const isLineless = likenessTo(cells, core, (column, row) => outlineOf(lattice, column, row) < 0.3);

  // An opening may lie amid covered cells that have no lines, with the board's border far from it on every side.
  const around = grown(cells, core, (strip) => shareOf(cells, strip, isLineless) > 0.7);
  const isEnclosed =
    SIDES.filter((side) => around[side] !== core[side]).length >= 3 &&
    SIDES.every((side) => clarityOf(lattice, around, side) > 0.75);
  if (isEnclosed) return around;

  const belongs = (strip: Extent, side: Side): boolean => {
    if (shareOf(cells, strip, isKnown) < 0.8) return false;
    if (shareOf(cells, strip, (cell) => hasInk(cell) && isKnown(cell)) > 0.3) return true;
    // Blank cells show no lines only on a board where others of their kind show none.
    if (shareOf(cells, strip, isLineless) < 0.5)
      return flanksOf(side).every((flank) => clarityOf(lattice, strip, flank) > 0.9);
    return shareOf(cells, strip, isPlain) < 0.5 || isFlanked(lattice, strip, side);
  };
  // Growing one side can bring another to the border that it needs.
  return grown(cells, grown(cells, core, belongs), belongs);
}

/** A plain margin may have the colour of a cell, but the board's border does not run on beside it. */
function isFlanked(lattice: Lattice, strip: Extent, side: Side): boolean {
  const flanks = flanksOf(side);
  const inner = flanks.filter((flank) => strip[flank] !== limitsOf(lattice)[flank]);
  const isClear = (flank: Side): boolean => clarityOf(lattice, strip, flank) > 0.45;
  return inner.length > 0 ? inner.some(isClear) : flanks.some(isClear);
}

function flanksOf(side: Side): Side[] {
  return isRow(side) ? ['left', 'right'] : ['top', 'bottom'];
}

function limitsOf({ across, down }: Lattice): Extent {
  return { left: 0, top: 0, right: across.count, bottom: down.count };
}

/** Drops the edge rows or columns that are both poorly outlined and unlike the rest. */
function trimmed(cells: Cells, extent: Extent, side: Side): Extent {
  const size = isRow(side) ? extent.bottom - extent.top : extent.right - extent.left;
  for (let depth = Math.min(DEEPEST_FRAME, size - 4); depth > 0; depth--) {
    const rest = { ...extent, [side]: extent[side] - depth * OUTWARD[side] };
    const strip = stripOutside(rest, side);
    if (meanOutline(cells.lattice, strip) > 0.75 * meanOutline(cells.lattice, rest)) continue;
    const isKnown = likenessTo(cells, rest);
    const dropped = beyond(extent, side, rest[side]);
    if (shareOf(cells, strip, isKnown) < 0.35 && shareOf(cells, dropped, isKnown) < 0.35) return rest;
  }
  return extent;
}

/** Adds rows and columns that belong to the board. Plain ones count only as far as a border that closes them. */
function grown(cells: Cells, core: Extent, belongs: (strip: Extent, side: Side) => boolean): Extent {
  const limits = limitsOf(cells.lattice);
  const extent = { ...core };
  for (const side of SIDES) {
    for (const tried = { ...extent }; tried[side] !== limits[side];) {
      const strip = stripOutside(tried, side);
      if (!belongs(strip, side)) break;
      tried[side] += OUTWARD[side];
      if (clarityOf(cells.lattice, strip, side) > 0.55 || shareOf(cells, strip, isPlain) < 0.5)
        extent[side] = tried[side];
    }
  }
  return extent;
}

function isRow(side: Side): boolean {
  return side === 'top' || side === 'bottom';
}

/** The part of an extent between one of its sides and a line. */
function beyond(extent: Extent, side: Side, line: number): Extent {
  const opposite = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' }[side];
  return { ...extent, [opposite]: line };
}

function stripOutside(extent: Extent, side: Side): Extent {
  return beyond({ ...extent, [side]: extent[side] + OUTWARD[side] }, side, extent[side]);
}

/** How clearly a line runs along one side of an extent, from 0 to 1. */
function clarityOf({ across, down, upright, level }: Lattice, extent: Extent, side: Side): number {
  const sides = isRow(side)
    ? level.subarray(extent[side] * across.count).subarray(extent.left, extent.right)
    : upright.subarray(extent[side] * down.count).subarray(extent.top, extent.bottom);
  return sides.reduce((sum, value) => sum + value, 0) / sides.length;
}

function meanOver({ left, top, right, bottom }: Extent, value: (column: number, row: number) => number): number {
  let sum = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) sum += value(column, row);
  }
  return sum / ((right - left) * (bottom - top));
}

function meanOutline(lattice: Lattice, extent: Extent): number {
  return meanOver(extent, (column, row) => outlineOf(lattice, column, row));
}

function shareOf({ thumbnail }: Cells, extent: Extent, test: (cell: Thumbnail) => boolean): number {
  return meanOver(extent, (column, row) => Number(test(thumbnail(column, row))));
}

/** A test of whether a cell looks like any of an extent's cells that `counts`. A large extent is sampled. */
function likenessTo(
  { thumbnail }: Cells,
  { left, top, right, bottom }: Extent,
  counts: (column: number, row: number) => boolean = () => true,
): (cell: Thumbnail) => boolean {
  const columns = right - left;
  const count = columns * (bottom - top);
  const taken = Math.min(count, MOST_EXAMPLES);
  const examples: Thumbnail[] = [];
  for (let n = 0; n < taken; n++) {
    const cell = Math.floor((n * count) / taken);
    const [column, row] = [left + (cell % columns), top + Math.floor(cell / columns)];
    if (counts(column, row)) examples.push(thumbnail(column, row));
  }
  return (cell) => examples.some((example) => areAlike(cell, example));
}

/** The names that players give to steps of three numbers or more. */
import { offsetBetween } from '../../engine/grid';
import { COVERED, type Position } from '../../engine/types';
import type { Bound } from '../advice';
import type { PatternId } from '../patterns';
import { boundsIn, isExact } from '../proofs';

/** Whether the pattern is a shape that a player takes in whole. */
export function isSeenAtAGlance(pattern: PatternId): boolean {
  return pattern === '1-3-1-corner' || pattern === '2-2-2-corner' || pattern === 'split-2';
}

/** `centred` is the same proof told from its middle number, if it has three. */
export function groupPattern(position: Position, bound: Bound, centred: Bound | undefined): PatternId {
  const shape = centred && shapeOf(position, centred);
  if (shape) return shape;
  const links = boundsIn(bound).slice(0, -1);
  const passesOneMine = ({ mines, parts, spare }: Bound): boolean =>
    mines === 1 && (parts.length === 0 || (parts.length === 1 && spare.length === 0));
  return bound.parts.length === 1 && links.every(passesOneMine) ? 'chain' : 'group';
}

function shapeOf(position: Position, middle: Bound): PatternId | undefined {
  const [first, second] = middle.parts;
  const digits = [first.need, middle.need, second.need].join('-');
  const offsets = middle.parts.map(({ clues }) =>
    offsetBetween(position, middle.clues[0], clues[0]).map(Math.abs).join(),
  );
  const isCorner = offsets.includes('1,0') && offsets.includes('0,1');
  if (isCorner && digits === '1-3-1' && middle.kind === 'least') return '1-3-1-corner';
  if (isCorner && digits === '2-2-2' && middle.kind === 'most') return '2-2-2-corner';
  const isSplit = middle.kind === 'least' && middle.spare.length === 0 && !middle.parts.some(isExact);
  if (digits === '1-2-1' && isSplit) return 'split-2';
  // The bar of the T is the middle number and the one beside it, and its stem is the hole.
  const isT = (hole: Bound, bar: number): boolean =>
    liesAroundHole(position, hole) && ['1,0', '0,1'].includes(offsets[bar]);
  return isT(first, 1) || isT(second, 0) ? 't-pattern' : undefined;
}

/** Whether a group is one mine in the two cells on either side of an open one. */
function liesAroundHole(position: Position, { cells, mines }: Bound): boolean {
  if (cells.length !== 2 || mines !== 1) return false;
  const apart = offsetBetween(position, cells[0], cells[1]).map(Math.abs).join();
  return (apart === '2,0' || apart === '0,2') && position.faces[(cells[0] + cells[1]) / 2] < COVERED;
}

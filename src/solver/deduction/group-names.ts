/** The names that players give to steps of three numbers or more. */
import { offsetBetween } from '../../engine/grid';
import { COVERED, type Position } from '../../engine/types';
import type { Bound } from '../advice';
import type { PatternId } from '../patterns';
import { boundsIn, isExact } from '../proofs';

/** Each of the bar's two numbers may have a group taken from it. */
const MOST_IN_A_T = 4;

/** Whether the pattern is a shape that a player takes in whole. */
export function isSeenAtAGlance(pattern: PatternId): boolean {
  return pattern === '1-3-1-corner' || pattern === '2-2-2-corner' || pattern === 'split-2';
}

/** `centred` is the same proof told from its middle number, if it has three. */
export function groupPattern(position: Position, bound: Bound, centred: Bound | undefined): PatternId {
  const shape = centred && shapeOf(position, centred);
  if (shape) return shape;
  if (isT(position, boundsIn(bound))) return 't-pattern';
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
  return digits === '1-2-1' && isSplit ? 'split-2' : undefined;
}

/** The stem of the T is a hole with one mine beside it. Its bar is the number behind the hole, and the next one. */
function isT(position: Position, numbers: readonly Bound[]): boolean {
  if (numbers.length > MOST_IN_A_T || numbers.some(({ clues }) => clues.length !== 1)) return false;
  const isNumber = (cell: number): boolean => numbers.some(({ clues }) => clues[0] === cell);
  return numbers.some(({ clues: [clue], need, cells: own, parts, spare }) => {
    const cells = [...own, ...spare, ...parts.flatMap((part) => part.cells)];
    if (need !== 1 || cells.length !== 2) return false;
    const apart = offsetBetween(position, cells[0], cells[1]).map(Math.abs).join();
    const hole = (cells[0] + cells[1]) / 2;
    if ((apart !== '2,0' && apart !== '0,2') || position.faces[hole] >= COVERED) return false;
    const [along, back] = apart === '2,0' ? [1, position.width] : [position.width, 1];
    return [hole - back, hole + back].some(
      (behind) => behind !== clue && isNumber(behind) && (isNumber(behind - along) || isNumber(behind + along)),
    );
  });
}

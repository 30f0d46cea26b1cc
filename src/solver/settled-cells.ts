/** Whether given cells can be proved, without the proofs. It is all that a puzzle needs to judge a move. */
import { areaAround, cellInArea, cellOnBoard, isInArea } from '../engine/area';
import { cellCount } from '../engine/grid';
import { COVERED, type Position } from '../engine/types';
import type { Counter } from './counting/counter';
import { Deducer } from './deduction/deducer';
import { unlessTooHard } from './visible';

/** Nearly every proof uses only the numbers within this distance of its cell. */
const REACH = 30;

/** For each cell, whether it is a mine, or undefined if nothing proves it. The whole board is read only if need be. */
export function settledCells(counter: Counter, visible: Position, cells: readonly number[]): (boolean | undefined)[] {
  const nearby = unlessTooHard(() => settledNearby(counter, visible, cells));
  return nearby && !nearby.includes(undefined) ? nearby : settledIn(counter, visible, cells);
}

function settledNearby(
  counter: Counter,
  visible: Position,
  cells: readonly number[],
): (boolean | undefined)[] | undefined {
  const [inner, area] = [REACH, REACH + 1].map((margin) => areaAround(visible, cells, margin));
  if (cellCount(area) === cellCount(visible)) return undefined;
  // The numbers on the rim count mines outside, so they are covered. That only takes knowledge away.
  const faces = new Uint8Array(cellCount(area)).map((_, index) => {
    const cell = cellOnBoard(visible, area, index);
    return isInArea(visible, inner, cell) ? visible.faces[cell] : COVERED;
  });
  const part = { width: area.width, height: area.height, mines: 0, lacksTotal: true, faces };
  return settledIn(
    counter,
    part,
    cells.map((cell) => cellInArea(visible, area, cell)),
  );
}

function settledIn(counter: Counter, visible: Position, cells: readonly number[]): (boolean | undefined)[] {
  const deducer = Deducer.of(counter, visible);
  return cells.map((cell) => deducer.hardestStepFor(cell)?.isMine);
}

/** The deductions that people make at a glance, from one number or two, under the names that they give them. */
import { offsetBetween, openAround } from '../../engine/grid';
import type { Size } from '../../engine/types';
import type { Constraint, Step } from '../advice';
import type { Knowledge } from './knowledge';
import { pairPattern } from './pair-names';
import { distinct, fullStep, satisfiedStep, stepOf } from './steps';

export function singleStep({ clue, need, cells, known, cleared }: Constraint): Step | undefined {
  if (cells.length === 0) return undefined;
  if (need === 0) return satisfiedStep(clue, known, cells);
  return need === cells.length ? fullStep(clue, [...known, ...cells], cleared) : undefined;
}

/** Each number beside this one's cells, in both orders. */
export function pairsWith(knowledge: Knowledge, own: Constraint): [Constraint, Constraint][] {
  const others = knowledge.constraintsOf(knowledge.cluesBeside(own.cells).filter((clue) => clue !== own.clue));
  return others.flatMap((other): [Constraint, Constraint][] => [
    [own, other],
    [other, own],
  ]);
}

export function cellsBeyond(own: Constraint, other: Constraint): number[] {
  return own.cells.filter((cell) => !other.cells.includes(cell));
}

export function sharedCells(own: Constraint, other: Constraint): number[] {
  return own.cells.filter((cell) => other.cells.includes(cell));
}

/** If one number exceeds another by all the cells that only it sees, those are mines and the other's own are safe. */
export function pairStep(size: Size, more: Constraint, fewer: Constraint): Step | undefined {
  const mines = cellsBeyond(more, fewer);
  if (mines.length !== more.need - fewer.need) return undefined;
  const safe = cellsBeyond(fewer, more);
  if (mines.length + safe.length === 0) return undefined;
  const shared = sharedCells(more, fewer);
  return { ...stepOf(pairPattern(size, more, fewer, shared), [more, fewer], mines, safe), shared };
}

/** 1-2-1 and 1-2-2-1 are a 1-2 pair from each end: each pair's mine is the one that the far 1 needs. */
export function rowStep(knowledge: Knowledge, two: Constraint, one: Constraint): Step | undefined {
  const { visible } = knowledge;
  const [dx, dy] = offsetBetween(visible, one.clue, two.clue);
  if (one.need !== 1 || two.need !== 2 || Math.abs(dx) + Math.abs(dy) !== 1) return undefined;
  const after = ({ clue }: Constraint, need: number): Constraint | undefined => {
    const next = clue + two.clue - one.clue;
    const constraint =
      openAround(visible, clue).includes(next) && offsetBetween(visible, clue, next)[0] === dx
        ? knowledge.constraintOf(next)
        : undefined;
    return constraint?.need === need ? constraint : undefined;
  };
  const farTwo = after(two, 2) ?? two;
  const farOne = after(farTwo, 1);
  if (!farOne) return undefined;
  const mines = [...cellsBeyond(farTwo, farOne), ...cellsBeyond(two, one)];
  const fits = cellsBeyond(two, one).length === 1 && mines.length === 2;
  if (!fits || !one.cells.includes(mines[0]) || !farOne.cells.includes(mines[1])) return undefined;
  const safe = distinct([...one.cells, ...farOne.cells]).filter((cell) => !mines.includes(cell));
  const row = (farTwo === two ? [one, two, farOne] : [one, two, farTwo, farOne]).sort((a, b) => a.clue - b.clue);
  return stepOf(farTwo === two ? '1-2-1' : '1-2-2-1', row, mines, safe);
}

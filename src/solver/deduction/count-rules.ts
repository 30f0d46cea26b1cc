/** The deductions that set the mines left on the board against what the numbers need. */
import type { Constraint, Contradiction, Count, Step } from '../advice';
import type { Knowledge } from './knowledge';
import { sharedCells } from './simple-rules';
import { joinPremises, stepOf } from './steps';

/** The search for the best groups gives up after this many choices for each set of linked numbers. */
const MOST_CHOICES = 2000;

/** No mine is left, or only mines are. */
export function wholeBoardStep(knowledge: Knowledge): Step | undefined {
  const { minesLeft, unsettled } = knowledge;
  if (unsettled === 0 || (minesLeft !== 0 && minesLeft !== unsettled)) return undefined;
  const { cells, known, cleared } = knowledge.everything();
  const step = { ...stepOf('mines-left', [], [], []), known, count: { minesLeft, groups: [], others: unsettled } };
  return minesLeft === 0 ? { ...step, safe: cells } : { ...step, cleared, mines: cells };
}

/** Numbers that share no cell use up the mines, or leave just enough of them to fill all other cells. */
export function directCountStep(knowledge: Knowledge, clues: readonly number[]): Step | undefined {
  const constraints = knowledge.constraintsOf(clues);
  const { cells, known, cleared } = knowledge.everything();
  const outside = ({ groups }: Count): number[] => {
    const inside = new Set(groups.flatMap((group) => group.cells));
    return cells.filter((cell) => !inside.has(cell));
  };
  const least = neediest(knowledge, constraints);
  if (least.others > 0 && needOf(least) === least.minesLeft) {
    return { ...stepOf('used-up', least.groups, [], outside(least)), known, count: least };
  }
  const most = emptiest(knowledge, constraints);
  if (most.others === 0 || needOf(most) + most.others !== most.minesLeft) return undefined;
  return { ...stepOf('left-over', most.groups, outside(most), []), known, cleared, count: most };
}

/** The numbers need more mines than are left, or there is no room for all of those. */
export function countContradiction(knowledge: Knowledge, clues: readonly number[]): Contradiction | undefined {
  const constraints = knowledge.constraintsOf(clues);
  const least = neediest(knowledge, constraints);
  const count = needOf(least) > least.minesLeft ? least : emptiest(knowledge, constraints);
  if (count !== least && needOf(count) + count.others >= count.minesLeft) return undefined;
  const { known, cleared } = knowledge.everything();
  const common = { count, known, clues: count.groups.map(({ clue }) => clue) };
  if (count !== least) return { kind: 'total-too-large', ...common, cleared };
  return { kind: 'total-too-small', ...common, cleared: joinPremises(count.groups).cleared };
}

function needOf({ groups }: Count): number {
  return groups.reduce((sum, { need }) => sum + need, 0);
}

function neediest(knowledge: Knowledge, constraints: Constraint[]): Count {
  return bestGroups(knowledge, constraints, ({ need }) => need);
}

function emptiest(knowledge: Knowledge, constraints: Constraint[]): Count {
  return bestGroups(knowledge, constraints, ({ need, cells }) => cells.length - need);
}

/** Numbers that share no cell, with the largest sum of weights that the search finds. */
function bestGroups(knowledge: Knowledge, constraints: Constraint[], weigh: (each: Constraint) => number): Count {
  const left = new Map(constraints.filter((each) => weigh(each) > 0).map((each) => [each.clue, each]));
  const groups: Constraint[] = [];
  for (const [, first] of left) {
    const linked = knowledge.cluesLinkedTo(first.cells[0]).flatMap((clue) => left.get(clue) ?? []);
    for (const { clue } of linked) left.delete(clue);
    let choices = MOST_CHOICES;
    const choose = ([next, ...rest]: Constraint[]): { weight: number; chosen: Constraint[] } => {
      if (!next) return { weight: 0, chosen: [] };
      const apart = rest.filter((other) => sharedCells(next, other).length === 0);
      const taking = choose(apart);
      const weight = taking.weight + weigh(next);
      const leaving = apart.length < rest.length && choices-- > 0 ? choose(rest) : undefined;
      return leaving && leaving.weight > weight ? leaving : { weight, chosen: [next, ...taking.chosen] };
    };
    groups.push(...choose(linked).chosen);
  }
  const others = groups.reduce((count, { cells }) => count - cells.length, knowledge.unsettled);
  return { minesLeft: knowledge.minesLeft, groups: groups.sort((a, b) => a.clue - b.clue), others };
}

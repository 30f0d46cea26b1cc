/** The deductions that set the mines left on the board against what the numbers need. The total is one more number. */
import type { Bound, Constraint, Contradiction, Step } from '../advice';
import { boundsIn } from '../proofs';
import { boundStep } from './bound-steps';
import { boundOf, BoundSearch, gainOf, opposite, sizeOf, usesNumbersOnce, without } from './bounds';
import type { Knowledge } from './knowledge';

/** The search for the best groups gives up after this many choices for each set of linked numbers. */
const MOST_CHOICES = 2000;

/** How many numbers one group may take. With none, a group is all of a number's cells. */
type Depth = 0 | 1 | 2 | 3;

interface Choice {
  readonly worth: number;
  readonly groups: Bound[];
}

/** No mine is left, or only mines are. */
export function wholeBoardStep(knowledge: Knowledge): Step | undefined {
  const { minesLeft, unsettled } = knowledge;
  if (unsettled === 0 || (minesLeft !== 0 && minesLeft !== unsettled)) return undefined;
  return countStep(knowledge, 'mines-left', totalBound(knowledge, [], minesLeft === 0 ? 'most' : 'least', 0));
}

/** Groups that share no cell use up the mines, or leave just enough of them to fill all other cells. */
export function directCountStep(knowledge: Knowledge, clues: readonly number[], deepest: Depth): Step | undefined {
  for (const depth of ([0, 1, 2, 3] as const).slice(0, deepest + 1)) {
    for (const kind of ['most', 'least'] as const) {
      const bound = totalBound(knowledge, clues, kind, depth);
      if (bound.mines !== 0 || !hasSpare([bound]) || !usesNumbersOnce(bound)) continue;
      return countStep(knowledge, depth > 0 ? 'count' : kind === 'most' ? 'used-up' : 'left-over', bound);
    }
  }
  return undefined;
}

/** The numbers need more mines than are left, or there is no room for all of those. */
export function countContradiction(knowledge: Knowledge, clues: readonly number[]): Contradiction | undefined {
  for (const kind of ['most', 'least'] as const) {
    const bound = totalBound(knowledge, clues, kind, 0);
    if (gainOf(bound) <= 0) continue;
    const { clues: used, known, cleared } = countStep(knowledge, 'count', bound);
    return { kind: 'total', bound, clues: used, known, cleared };
  }
  return undefined;
}

/** Counting the mines that are left takes all that are known, and counting the room for them all that is safe. */
function countStep(knowledge: Knowledge, pattern: Step['pattern'], bound: Bound): Step {
  const step = boundStep(knowledge, pattern, bound, true);
  const { known, cleared } = knowledge.everything();
  return { ...step, known, cleared: bound.kind === 'least' ? cleared : step.cleared };
}

function wholeGroup({ clue, need, cells }: Constraint, kind: Bound['kind']): Bound {
  return { clues: [clue], need, kind, mines: need, cells, parts: [], spare: [] };
}

function hasSpare(bounds: readonly Bound[]): boolean {
  return bounds.flatMap(boundsIn).some(({ spare }) => spare.length > 0);
}

/** The total, with the groups of the largest gain that the search finds as its parts. */
function totalBound(knowledge: Knowledge, clues: readonly number[], kind: Bound['kind'], depth: Depth): Bound {
  const search = new BoundSearch(knowledge);
  const left = new Map(knowledge.constraintsOf(clues).map((each) => [each.clue, each]));
  const parts: Bound[] = [];
  for (const [, first] of left) {
    const linked = knowledge.cluesLinkedTo(first.cells[0]).flatMap((clue) => left.get(clue) ?? []);
    for (const { clue } of linked) left.delete(clue);
    parts.push(...bestGroups(search, linked, opposite(kind), depth));
  }
  const total = { clues: [], need: knowledge.minesLeft, cells: knowledge.everything().cells };
  return boundOf(
    total,
    [],
    kind,
    parts.sort((a, b) => a.clues[0] - b.clues[0]),
  );
}

/** Takes or leaves each number in turn. What lies ahead depends only on which of its cells are taken, so that is remembered. */
function bestGroups(search: BoundSearch, numbers: Constraint[], kind: Bound['kind'], depth: Depth): Bound[] {
  const groupFor = (number: Constraint, taken: number[]): Bound | undefined => {
    if (depth === 0) return number.cells.some((cell) => taken.includes(cell)) ? undefined : wholeGroup(number, kind);
    const free = without(number.cells, taken);
    for (let gain = free.length; gain > 0; gain--) {
      const found = search.smallest(number, free, kind, gain, depth);
      if (found) return found;
    }
    return undefined;
  };
  // Of equal gains, that which leaves most cells to settle, and then that with the fewest numbers.
  const worthOf = (group: Bound): number =>
    gainOf(group) - (group.cells.length - group.spare.length) / 1e3 - sizeOf([group]) / 1e6;
  const lastUse = new Map(numbers.flatMap(({ cells }, index) => cells.map((cell) => [cell, index])));
  const tried = new Map<string, Choice>();
  const choose = (index: number, allTaken: number[]): Choice => {
    if (index === numbers.length) return { worth: 0, groups: [] };
    const taken = allTaken.filter((cell) => (lastUse.get(cell) ?? 0) >= index).sort((a, b) => a - b);
    const key = [index, ...taken].join();
    let best = tried.get(key);
    if (best) return best;
    const group = groupFor(numbers[index], taken);
    const rest = group && choose(index + 1, [...taken, ...group.cells]);
    const taking = rest && { worth: rest.worth + worthOf(group), groups: [group, ...rest.groups] };
    const leaving = taking && tried.size > MOST_CHOICES ? taking : choose(index + 1, taken);
    best = taking && taking.worth > leaving.worth ? taking : leaving;
    tried.set(key, best);
    return best;
  };
  return choose(0, []).groups;
}

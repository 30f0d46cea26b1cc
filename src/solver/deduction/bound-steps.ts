/** Makes steps of bounds. */
import type { Bound, Step } from '../advice';
import type { PatternId } from '../patterns';
import { boundsIn } from '../proofs';
import {
  boundOf,
  BoundSearch,
  gainOf,
  opposite,
  sizeOf,
  sourceOf,
  usesNumbersOnce,
  without,
  type Source,
} from './bounds';
import { groupPattern, isSeenAtAGlance } from './group-names';
import type { Knowledge } from './knowledge';
import { distinct, stepOf } from './steps';

export interface CertainCell {
  readonly cell: number;
  readonly isMine: boolean;
}

/** A proof with more numbers than this is no longer easier to follow than a supposition. */
const MOST_NUMBERS = 14;
/** Every way to split a ring in two is tried. */
const MOST_IN_A_RING = 10;
/** So many cells compete for the shortest proof. */
const MOST_TRIED = 24;

/** The shortest proof by groups of one of these cells, which come in order of preference. */
export function groupStep(knowledge: Knowledge, certain: readonly CertainCell[]): Step | undefined {
  const search = new BoundSearch(knowledge);
  let best: { step: Step; effort: number } | undefined;
  for (let budget = 3; budget <= Math.min(MOST_NUMBERS, best?.effort ?? Infinity); budget++) {
    for (const { cell, isMine } of certain.slice(0, MOST_TRIED)) {
      for (const clue of knowledge.cluesBeside([cell])) {
        const number = search.constraintOf(clue);
        const found = search.smallest(number, [cell], isMine ? 'least' : 'most', 1, budget);
        if (!found || !usesNumbersOnce(found)) continue;
        // A group on the way may be settled already, and that is a shorter step.
        const last = boundsIn(found).find((each) => gainOf(each) === each.cells.length) ?? found;
        const step = plainestStep(knowledge, { ...last, cells: [], mines: 0, spare: [...last.cells, ...last.spare] });
        // Any but the first cell needs at least one more step to get there.
        const isWanted = (certain[0].isMine ? step.mines : step.safe).includes(certain[0].cell);
        const effort = sizeOf([last]) + (isWanted ? 0 : 1.5) - (isSeenAtAGlance(step.pattern) ? 2 : 0);
        if (effort < (best?.effort ?? Infinity)) best = { step, effort };
      }
    }
  }
  return best?.step;
}

/**
 * Numbers in a ring pass no group along, since each leans on the next. Some of them are then added up, and the others
 * too, and the two sums are compared like two numbers. Undefined if no such choice settles the cell.
 */
export function ringStep(
  knowledge: Knowledge,
  clues: readonly number[],
  { cell, isMine }: CertainCell,
): Step | undefined {
  const numbers = knowledge.constraintsOf(clues);
  const kind = isMine ? 'least' : 'most';
  for (let choice = 1; numbers.length <= MOST_IN_A_RING && choice < 2 ** numbers.length - 1; choice++) {
    const [own, other] = [1, 0].map((side) =>
      sourceOf(...numbers.filter((_, index) => ((choice >> index) & 1) === side)),
    );
    const shared = without(own.cells, without(own.cells, other.cells));
    const bound = boundOf(own, [], kind, [boundOf(other, shared, opposite(kind))]);
    // By so many mines the spare cells may differ from all mines, or from none.
    const slack = Math.abs(bound.mines);
    const settled = distinct(bound.spare).filter(
      (each) => bound.spare.filter((entry) => entry === each).length > slack,
    );
    if (slack > 1 || !settled.includes(cell)) continue;
    const step = boundStep(knowledge, 'group', bound, false);
    return { ...step, mines: isMine ? settled : [], safe: isMine ? [] : settled };
  }
  return undefined;
}

/** The step of a bound that has no group left. With `settlesAll`, it also settles the spare cells of its parts. */
export function boundStep(knowledge: Knowledge, pattern: PatternId, bound: Bound, settlesAll: boolean): Step {
  const bounds = boundsIn(bound);
  const settled = (kind: Bound['kind']): number[] =>
    distinct((settlesAll ? bounds : [bound]).flatMap((each) => (each.kind === kind ? each.spare : [])));
  const constraints = knowledge.constraintsOf(bounds.flatMap(({ clues }) => clues));
  return { ...stepOf(pattern, constraints, settled('least'), settled('most')), bound };
}

/** A named shape is told from its middle number, which settles all its cells at once. Any other leads to one number's. */
function plainestStep(knowledge: Knowledge, bound: Bound): Step {
  const centred = fromTheMiddle(knowledge, bound);
  const pattern = groupPattern(knowledge.visible, bound, centred);
  return centred && isSeenAtAGlance(pattern)
    ? boundStep(knowledge, pattern, centred, true)
    : boundStep(knowledge, pattern, bound, false);
}

/** For three numbers: the same proof, with both ends as parts of the one between them. */
function fromTheMiddle(knowledge: Knowledge, bound: Bound): Bound | undefined {
  if (sizeOf([bound]) !== 3) return undefined;
  if (bound.parts.length === 2) return bound;
  const [middle] = bound.parts;
  const source = ({ clues }: Bound): Source => sourceOf(...knowledge.constraintsOf(clues));
  const end = boundOf(source(bound), middle.cells, bound.kind);
  return boundOf(source(middle), [], middle.kind, [...middle.parts, end]);
}

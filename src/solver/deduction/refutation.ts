/** Proves a cell as a person would where no simple rule does: by supposing the opposite, until something breaks. */
import { offsetBetween } from '../../engine/grid';
import type { Size } from '../../engine/types';
import type { Constraint, Contradiction, Refutation, Step } from '../advice';
import type { PatternId } from '../patterns';
import { countContradiction } from './count-rules';
import { Knowledge } from './knowledge';
import { cellsBeyond, pairStep, pairsWith, sharedCells, singleStep } from './simple-rules';
import { distinct, joinPremises, premisesOf, stepOf, stepsBehind } from './steps';

/** What a supposition may use. */
export interface Means {
  readonly pairs: boolean;
  /** How many suppositions may be made within it, one inside another. */
  readonly cases: number;
  /** The numbers to count the mines against, if the total may be used. */
  readonly countedClues?: readonly number[];
}

/** How many cells are tried as the subject of a further supposition. */
const CASE_CELLS = 6;

/** Undefined if these means show nothing wrong with the supposition. */
export function refute(base: Knowledge, cell: number, isMine: boolean, means: Means): Refutation | undefined {
  const knowledge = new Knowledge(base);
  knowledge.settle(cell, isMine);
  const end = follow(knowledge, cell, means) ?? byCases(knowledge, means);
  if (!end) return undefined;
  const follows = stepsBehind(premisesOf(joinPremises(partsOfEnd(end))), (each) => knowledge.own.get(each)?.step);
  return { cell, isMine, follows, end };
}

/** The step that a refutation amounts to. */
export function refutedStep(knowledge: Knowledge, refutation: Refutation, isCount: boolean): Step {
  const { cell, isMine } = refutation;
  const parts = partsOf(refutation);
  const constraints = knowledge.constraintsOf(distinct(parts.flatMap(({ clues }) => clues)));
  const pattern = isCount
    ? 'count'
    : (cornerBegun(knowledge, constraints) ?? groupPattern(knowledge.visible, constraints, refutation));
  const step = stepOf(pattern, constraints, isMine ? [] : [cell], isMine ? [cell] : []);
  const { known, cleared } = joinPremises([step, ...parts]);
  const isGiven = (each: number): boolean => !knowledge.isUnsettled(each);
  return { ...step, known: known.filter(isGiven), cleared: cleared.filter(isGiven), refutation };
}

/** How much there is to read. */
export function lengthOf(refutation: Refutation): number {
  return partsOf(refutation).reduce((sum, { clues }) => sum + Math.min(2, Math.max(1, clues.length)), 0);
}

function partsOf({ follows, end }: Refutation): (Step | Contradiction)[] {
  return [...follows, ...partsOfEnd(end)];
}

function partsOfEnd(end: Refutation['end']): (Step | Contradiction)[] {
  return end.kind === 'cases' ? end.cases.flatMap(partsOf) : [end];
}

/** Draws consequences outwards from the cell, the plainest first. */
function follow(knowledge: Knowledge, cell: number, { pairs, countedClues }: Means): Contradiction | undefined {
  const [forSingles, forPairs] = [new Set<number>(), new Set<number>()];
  for (let fresh = [cell]; fresh.length > 0;) {
    for (const clue of knowledge.cluesBeside(fresh)) {
      const { need, cells, known, cleared } = knowledge.constraintOf(clue);
      if (need < 0) return { kind: 'too-many', clues: [clue], known, cleared: [] };
      if (need > cells.length) return { kind: 'too-few', clues: [clue], known: [], cleared };
      forSingles.add(clue);
      if (pairs) forPairs.add(clue);
    }
    const miscount = countedClues && countContradiction(knowledge, countedClues);
    if (miscount) return miscount;
    const next =
      takeFirst(forSingles, (clue) => singleStep(knowledge.constraintOf(clue))) ??
      takeFirst(forPairs, (clue) => comparePairs(knowledge, clue));
    if (next && 'kind' in next) return next;
    fresh = next ? knowledge.learn(next) : [];
  }
  return undefined;
}

/** Drops the numbers that give nothing. The one that gives something stays, since it may give more. */
function takeFirst<Found>(clues: Set<number>, look: (clue: number) => Found | undefined): Found | undefined {
  for (const clue of clues) {
    const found = look(clue);
    if (found) return found;
    clues.delete(clue);
  }
  return undefined;
}

function comparePairs(knowledge: Knowledge, clue: number): Step | Contradiction | undefined {
  let step: Step | undefined;
  for (const [more, fewer] of pairsWith(knowledge, knowledge.constraintOf(clue))) {
    const own = cellsBeyond(more, fewer).length;
    if (more.need - fewer.need > own) {
      const { clues, needs, known, cleared } = stepOf('pair', [more, fewer], [], []);
      return { kind: 'pair', clues, needs, known, cleared, own, shared: sharedCells(more, fewer) };
    }
    step ??= pairStep(knowledge.visible, more, fewer);
  }
  return step;
}

/** A further cell fails both as a mine and as safe. */
function byCases(knowledge: Knowledge, means: Means): Refutation['end'] | undefined {
  if (means.cases === 0) return undefined;
  const near = knowledge.constraintsOf(knowledge.cluesBeside([...knowledge.own.keys()]));
  const constraints = [
    ...near.sort((a, b) => a.cells.length - b.cells.length),
    ...knowledge.constraintsOf(means.countedClues ?? []),
  ];
  const candidates = distinct(constraints.flatMap(({ cells }) => cells));
  const inner = { ...means, cases: means.cases - 1 };
  // The deeper the search, the fewer cells it can afford to try.
  for (const cell of candidates.slice(0, means.cases === 1 ? 3 * CASE_CELLS : CASE_CELLS / (means.cases - 1))) {
    const mined = refute(knowledge, cell, true, inner);
    const safe = mined && refute(knowledge, cell, false, inner);
    if (mined && safe) return { kind: 'cases', cases: [mined, safe] };
  }
  return undefined;
}

/** A corner pattern keeps its name for the cells that its numbers settle after the first. */
function cornerBegun(knowledge: Knowledge, constraints: Constraint[]): PatternId | undefined {
  const earlier = premisesOf(joinPremises(constraints)).flatMap((cell) => knowledge.own.get(cell)?.step ?? []);
  return earlier.find(
    ({ pattern, clues }) => isCornerPattern(pattern) && constraints.every(({ clue }) => clues.includes(clue)),
  )?.pattern;
}

export function isCornerPattern(pattern: PatternId): boolean {
  return pattern === '1-3-1-corner' || pattern === '2-2-2-corner';
}

function groupPattern(size: Size, constraints: Constraint[], { follows, end }: Refutation): PatternId {
  const corner = constraints.length === 3 ? constraints.find((each) => isCorner(size, each, constraints)) : undefined;
  const arms = constraints.filter((each) => each !== corner).map(({ need }) => need);
  const digits = corner && [arms[0], corner.need, arms[1]].join('-');
  if (digits === '1-3-1' || digits === '2-2-2') return `${digits}-corner`;
  const isChain =
    (end.kind === 'too-many' || end.kind === 'too-few') && follows.every(({ clues }) => clues.length === 1);
  return isChain ? 'chain' : 'group';
}

/** Whether one of the other numbers is beside it, and one above or below. */
function isCorner(size: Size, { clue }: Constraint, constraints: Constraint[]): boolean {
  const offsets = constraints.map((other) => offsetBetween(size, clue, other.clue).map(Math.abs).join());
  return offsets.includes('1,0') && offsets.includes('0,1');
}

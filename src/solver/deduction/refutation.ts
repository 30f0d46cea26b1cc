/** Proves a cell where no count of groups does: by supposing the opposite, until something breaks. */
import type { Contradiction, Refutation, Step } from '../advice';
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
  const step = stepOf(isCount ? 'count' : 'group', constraints, isMine ? [] : [cell], isMine ? [cell] : []);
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

import { cellsWhere, distanceBetween } from '../../engine/grid';
import { COVERED, type Position } from '../../engine/types';
import type { Proof, Step } from '../advice';
import type { Counter } from '../counting/counter';
import { chancesOf, safeCells } from '../counting/probabilities';
import { withoutMarked } from '../proofs';
import { isGivenMine } from '../visible';
import type { Knowledge } from './knowledge';
import { ProofSearch } from './search';
import { SingleFacts } from './single-facts';
import { hardestOf, stepsBehind } from './steps';

/** How many of the nearest safe cells compete for the shortest proof. */
const PROOFS_COMPARED = 40;

/** Proves the cells of one position. Flags prove nothing, unless it takes them as mines. Any method may throw TooHard. */
export class Deducer {
  private counted: Float64Array | undefined;

  /** `count` gives the exact chances. It is called at most once, and only if the numbers nearby do not suffice. */
  constructor(
    private readonly counter: Counter,
    private readonly facts: SingleFacts,
    private readonly count = (): Float64Array => chancesOf(counter, facts.visible),
  ) {}

  static of(counter: Counter, visible: Position): Deducer {
    return new Deducer(counter, new SingleFacts(visible));
  }

  get chances(): Float64Array {
    return (this.counted ??= this.count());
  }

  /** Whether the cell is a flag that is taken as a mine, and so has no proof. */
  isGiven(cell: number): boolean {
    return isGivenMine(this.facts.visible, cell);
  }

  /** Undefined for a cell that is open, given, or not certain. */
  proofOf(cell: number): Proof | undefined {
    const knowledge = this.settle(cell);
    return knowledge && this.proofFrom(knowledge, cell);
  }

  /** The hardest step of `proofOf`, in time that does not grow with the chain of single numbers behind it. */
  hardestStepFor(cell: number): { step: Step; isMine: boolean } | undefined {
    const knowledge = this.settle(cell);
    if (!knowledge) return undefined;
    const isMine = knowledge.isMine(cell) === true;
    const steps = stepsBehind([cell], (each) => knowledge.own.get(each)?.step);
    if (steps.length > 0) return { step: hardestOf(steps), isMine };
    const step = this.facts.stepFor(cell);
    return { step: step.cleared.length > 0 ? this.facts.stepFor(step.cleared[0]) : step, isMine };
  }

  /** The easiest proof of a safe cell: by the weakest logic, then with the least to read, then the nearest. */
  easiestSafe(near: number, isWanted: (cell: number) => boolean = () => true): Proof | undefined {
    const { facts } = this;
    const { visible } = facts;
    const search = new ProofSearch(this.counter, facts, { near, wants: (cell, isMine) => !isMine && isWanted(cell) });
    let cells = cellsWhere(visible.faces, (_, cell) => facts.isMine(cell) === false && isWanted(cell));
    if (cells.length === 0) {
      search.includeAll();
      if (!search.byNumbers() && !visible.lacksTotal && safeCells(this.chances).some(isWanted))
        search.byAnyMeans(this.chances);
      cells = search.found;
    }
    const effort = (proof: Proof): number => withoutMarked(proof, visible.faces).steps.length;
    return cells
      .sort((a, b) => distanceBetween(visible, a, near) - distanceBetween(visible, b, near) || a - b)
      .slice(0, PROOFS_COMPARED)
      .map((cell) => this.proofFrom(search.knowledge, cell))
      .sort((a, b) => effort(a) - effort(b))
      .at(0);
  }

  private settle(cell: number): Knowledge | undefined {
    const { facts } = this;
    const search = new ProofSearch(this.counter, facts, { near: cell, wants: (each) => each === cell });
    const { knowledge } = search;
    if (facts.visible.faces[cell] < COVERED || this.isGiven(cell)) return undefined;
    if (!knowledge.isUnsettled(cell)) return knowledge;
    search.include(knowledge.cluesLinkedTo(cell));
    if (search.byNumbers()) return knowledge;
    if (facts.visible.lacksTotal || !facts.totalMayMatter) return undefined;
    if (this.chances[cell] !== 0 && this.chances[cell] !== 1) return undefined;
    search.includeAll();
    return search.byAnyMeans(this.chances) ? knowledge : undefined;
  }

  private proofFrom(knowledge: Knowledge, cell: number): Proof {
    const steps = stepsBehind([cell], (each) =>
      this.isGiven(each) ? undefined : (knowledge.own.get(each)?.step ?? this.facts.stepFor(each)),
    );
    return { cell, isMine: knowledge.isMine(cell) === true, pattern: hardestOf(steps).pattern, steps };
  }
}

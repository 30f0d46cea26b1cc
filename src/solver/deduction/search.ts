import { distanceBetween } from '../../engine/grid';
import type { Constraint, Step } from '../advice';
import type { Counter } from '../counting/counter';
import { difficultyOf } from '../patterns';
import { tooHard } from '../visible';
import type { CertainCell } from './bound-steps';
import { wholeBoardStep } from './count-rules';
import { Knowledge } from './knowledge';
import { pairStep, pairsWith, rowStep, singleStep } from './simple-rules';
import type { SingleFacts } from './single-facts';
import { premisesOf } from './steps';
import { settledByNumbers, strongStep } from './strong-rules';

/** A proof that needs more steps than this, of three numbers or the count, is of no use to a reader. */
const MOST_STRONG_STEPS = 200;

export interface Goal {
  readonly wants: (cell: number, isMine: boolean) => boolean;
  /** Of equally easy steps, the one nearest to this cell is taken. */
  readonly near: number;
}

/**
 * Works towards a goal, always by the weakest kind of logic that still proves something. So no proof holds a stronger
 * kind than its cell needs.
 */
export class ProofSearch {
  readonly knowledge: Knowledge;
  /** The wanted cells that are settled. */
  readonly found: number[] = [];
  private readonly clues = new Set<number>();
  /** The numbers that have changed since each rule last looked at them. */
  private readonly forSingles = new Set<number>();
  private readonly forPairs = new Set<number>();
  private strongSteps = 0;

  constructor(
    private readonly counter: Counter,
    facts: SingleFacts,
    private readonly goal: Goal,
  ) {
    this.knowledge = new Knowledge(facts);
  }

  include(clues: readonly number[]): void {
    for (const clue of clues) if (!this.clues.has(clue)) this.forPairs.add(clue);
    for (const clue of clues) this.clues.add(clue);
  }

  includeAll(): void {
    this.include(this.knowledge.cluesBeside(this.knowledge.everything().cells));
  }

  /** Each of these three says whether it reached the goal. */
  bySimpleRules(): boolean {
    while (this.found.length === 0) if (!this.learn(this.simpleSteps())) return false;
    return true;
  }

  byNumbers(): boolean {
    while (!this.bySimpleRules()) {
      const certain = this.settledByNumbers();
      if (!certain.some(({ cell, isMine }) => this.goal.wants(cell, isMine))) return false;
      this.learnOneOf(certain);
    }
    return true;
  }

  /** For a goal that the exact chances show to be in reach. Call `includeAll` first. */
  byAnyMeans(chances: Float64Array): boolean {
    const { knowledge } = this;
    while (!this.bySimpleRules()) {
      if (this.learn([wholeBoardStep(knowledge)])) continue;
      const clues = knowledge.constraintsOf(this.clues).map(({ clue }) => clue);
      const byNumbers = this.settledByNumbers();
      if (byNumbers.length > 0) this.learnOneOf(byNumbers);
      else {
        const certain = knowledge.everything().cells.filter((cell) => chances[cell] === 0 || chances[cell] === 1);
        if (certain.length === 0) return false;
        this.learnOneOf(
          certain.map((cell) => ({ cell, isMine: chances[cell] === 1 })),
          clues,
        );
      }
    }
    return true;
  }

  /** What the numbers together settle beyond what is known. */
  settledByNumbers(): CertainCell[] {
    return settledByNumbers(this.counter, this.knowledge, [...this.clues]);
  }

  private learnOneOf(certain: CertainCell[], countedClues?: number[]): void {
    if (++this.strongSteps > MOST_STRONG_STEPS) throw tooHard();
    const { wants, near } = this.goal;
    const isWanted = ({ cell, isMine }: CertainCell): number => Number(wants(cell, isMine));
    const distance = ({ cell }: CertainCell): number => distanceBetween(this.knowledge.visible, cell, near);
    certain.sort((a, b) => isWanted(b) - isWanted(a) || distance(a) - distance(b) || a.cell - b.cell);
    this.learn([strongStep(this.knowledge, certain, countedClues)]);
  }

  /** All steps of a round are read before any is learned, so that none leans on another without need. */
  private simpleSteps(): Step[] {
    const { knowledge } = this;
    const take = (clues: Set<number>): Constraint[] => {
      const constraints = knowledge.constraintsOf(clues);
      clues.clear();
      return constraints;
    };
    const singles = take(this.forSingles).flatMap((constraint) => singleStep(constraint) ?? []);
    const steps = singles.length > 0 ? singles : take(this.forPairs).flatMap((each) => pairStepsOf(knowledge, each));
    // A named row is easier to see than the pairs that it holds.
    const effort = (step: Step): number =>
      100 * premisesOf(step).filter((cell) => knowledge.own.has(cell)).length +
      (step.clues.length > 2 ? 0 : difficultyOf(step.pattern));
    return steps.sort((a, b) => effort(a) - effort(b) || a.clues[0] - b.clues[0]);
  }

  private learn(steps: (Step | undefined)[]): boolean {
    const { knowledge } = this;
    const fresh = steps.flatMap((step) => (step ? knowledge.learn(step) : []));
    for (const cell of fresh) if (this.goal.wants(cell, knowledge.isMine(cell) === true)) this.found.push(cell);
    for (const clue of knowledge.cluesBeside(fresh)) {
      this.forSingles.add(clue);
      this.forPairs.add(clue);
    }
    return fresh.length > 0;
  }
}

function pairStepsOf(knowledge: Knowledge, constraint: Constraint): Step[] {
  return pairsWith(knowledge, constraint).flatMap(([more, fewer]) => {
    const step = pairStep(knowledge.visible, more, fewer);
    return step ? (rowStep(knowledge, more, fewer) ?? step) : [];
  });
}

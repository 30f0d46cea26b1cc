/** Making steps, and putting them in order. */
import type { Constraint, Premises, Step } from '../advice';
import { difficultyOf, type PatternId } from '../patterns';
import { conclusionsOf } from '../proofs';

export function distinct(cells: readonly number[]): number[] {
  return [...new Set(cells)];
}

export function premisesOf({ known, cleared }: Premises): number[] {
  return [...known, ...cleared];
}

export function joinPremises(parts: readonly Premises[]): Premises {
  return {
    known: distinct(parts.flatMap(({ known }) => known)),
    cleared: distinct(parts.flatMap(({ cleared }) => cleared)),
  };
}

export function stepOf(pattern: PatternId, constraints: Constraint[], mines: number[], safe: number[]): Step {
  const [clues, needs] = [constraints.map(({ clue }) => clue), constraints.map(({ need }) => need)];
  return { pattern, clues, needs, ...joinPremises(constraints), mines, safe };
}

export function fullStep(clue: number, mines: number[], cleared: number[]): Step {
  return { pattern: 'full', clues: [clue], needs: [mines.length], known: [], cleared, mines, safe: [] };
}

export function satisfiedStep(clue: number, known: number[], safe: number[]): Step {
  return { pattern: 'satisfied', clues: [clue], needs: [0], known, cleared: [], mines: [], safe };
}

/** The steps that settle some cells, each after those that it relies on. A cell without a step is taken as given. */
export function stepsBehind(cells: readonly number[], stepFor: (cell: number) => Step | undefined): Step[] {
  const steps: Step[] = [];
  const settled = new Set<number>();
  // Not by recursion, since a chain can be as long as a board is large.
  const stack: (number | Step)[] = cells.toReversed();
  for (let top = stack.pop(); top !== undefined; top = stack.pop()) {
    if (typeof top === 'number') {
      const step = settled.has(top) ? undefined : stepFor(top);
      if (step) for (const next of [step, ...premisesOf(step).reverse()]) stack.push(next);
    } else if (conclusionsOf(top).some((cell) => !settled.has(cell))) {
      steps.push(top);
      for (const cell of conclusionsOf(top)) settled.add(cell);
    }
  }
  return steps;
}

/** Of equally hard steps, the last. */
export function hardestOf<Each extends { readonly pattern: PatternId }>(steps: readonly Each[]): Each {
  return steps.reduce((hardest, step) =>
    difficultyOf(step.pattern) >= difficultyOf(hardest.pattern) ? step : hardest,
  );
}

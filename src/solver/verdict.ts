import type { Verdict } from './advice';
import { counter } from './counting/counter';
import { hintFor } from './hint';
import { chancesOf } from './counting/probabilities';
import { TAKEN_SAFE, withFace, type Visible } from './visible';

/** Judges a move that opened `targets` and hit a mine, by the position before it. Giving up has no targets. */
export function verdictOn(visible: Visible, targets: readonly number[]): Verdict {
  const hint = hintFor(visible, { near: targets[0], wrongFlagsFirst: true });
  if (targets.length === 0) return { kind: 'resigned', hint };
  if (hint.kind === 'deduction') return { kind: 'needless', proof: hint };
  const odds = riskOf(visible, targets);
  return odds === 1 ? { kind: 'known-mine', guess: hint } : { kind: 'forced', odds, bestOdds: hint.mineProbability };
}

/** The chance that any of the cells is a mine. */
function riskOf(visible: Visible, cells: readonly number[]): number {
  const chances = chancesOf(visible);
  if (cells.length === 1) return chances[cells[0]];
  const logLayouts = counter.logLayouts;
  if (!counter.count(withFace(visible, cells, TAKEN_SAFE))) return 1;
  return Math.min(-Math.expm1(counter.logLayouts - logLayouts), 1 - Number.EPSILON);
}

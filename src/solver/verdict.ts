import type { Verdict } from './advice';
import type { Counter } from './counting/counter';
import { hintFor } from './hint';
import { chancesOf } from './counting/probabilities';
import { TAKEN_SAFE, withFace, type Visible } from './visible';

/** A move, as it could be judged by the player who made it. */
export interface JudgedMove {
  /** The position before it. */
  readonly visible: Visible;
  /** The cells that it opened by itself. Giving up has none. */
  readonly targets: readonly number[];
  /** The cell that the player was told to start from, if nothing was open yet. */
  readonly start?: number;
}

/** The one judgement of a move that was not provably safe: after a loss, in the review and in the statistics. */
export function verdictOn(counter: Counter, { visible, targets, start }: JudgedMove): Verdict {
  if (start !== undefined && targets.length > 0) return { kind: 'missed-start', start };
  const hint = hintFor(counter, visible, { near: targets[0], wrongFlagsFirst: true });
  if (targets.length === 0) return { kind: 'resigned', hint };
  if (hint.kind === 'deduction') return { kind: 'needless', proof: hint };
  const odds = riskOf(counter, visible, targets);
  return odds === 1 ? { kind: 'known-mine', guess: hint } : { kind: 'forced', odds, bestOdds: hint.mineProbability };
}

/** The chance that any of the cells is a mine. */
function riskOf(counter: Counter, visible: Visible, cells: readonly number[]): number {
  const chances = chancesOf(counter, visible);
  if (cells.length === 1) return chances[cells[0]];
  const logLayouts = counter.logLayouts;
  if (!counter.count(withFace(visible, cells, TAKEN_SAFE))) return 1;
  return Math.min(-Math.expm1(counter.logLayouts - logLayouts), 1 - Number.EPSILON);
}

import type { Deduction, Hint } from './advice';
import { FLAG } from '../engine/types';
import type { Counter } from './counting/counter';
import { Deducer } from './deduction/deduce';
import { safestGuess } from './guessing/guess';
import { chancesWithinBudget, safeCells } from './counting/probabilities';
import { tooHard, type Visible } from './visible';

export interface HintOptions {
  readonly near?: number;
  /** Puts a flag that is provably wrong before any easier deduction, since the player's reasoning rests on it. */
  readonly wrongFlagsFirst?: boolean;
}

/** The easiest deduction that leads to a safe cell, else the safest guess. */
export function hintFor(counter: Counter, visible: Visible, { near, wrongFlagsFirst }: HintOptions = {}): Hint {
  // A simple rule still holds in a position that is too hard to count.
  const chances = chancesWithinBudget(counter, visible);
  if (!chances) return new Deducer(visible, { near }).bySimpleRules() ?? giveUp();
  const safe = safeCells(chances);
  if (safe.length === 0) {
    const cell = safestGuess(counter, visible, chances);
    return { kind: 'guess', cell, mineProbability: chances[cell] };
  }
  const wrongFlags = wrongFlagsFirst ? safe.filter((cell) => visible.faces[cell] === FLAG) : [];
  return proveOneOf(counter, visible, wrongFlags.length > 0 ? wrongFlags : safe, near);
}

function proveOneOf(counter: Counter, visible: Visible, safe: number[], near: number | undefined): Deduction {
  const deducer = new Deducer(visible, { near, among: new Set(safe) });
  return deducer.bySimpleRules() ?? deducer.byCounting(counter, safe);
}

function giveUp(): never {
  throw tooHard();
}

/**
 * The one rule behind proofs by counting. A number that gets at most so many mines from some groups has at least the rest
 * in its other cells, and one that gets at least so many has at most the rest. Either is a group for the next number.
 */
import type { Bound, Constraint } from '../advice';
import { boundsIn, minesIn } from '../proofs';
import type { Knowledge } from './knowledge';

type Kind = Bound['kind'];
/** A number, several added up, or the total. */
export type Source = Pick<Bound, 'clues' | 'need' | 'cells'>;

export function sourceOf(...numbers: Constraint[]): Source {
  const need = numbers.reduce((sum, number) => sum + number.need, 0);
  return { clues: numbers.map(({ clue }) => clue), need, cells: numbers.flatMap(({ cells }) => cells) };
}

export function opposite(kind: Kind): Kind {
  return kind === 'least' ? 'most' : 'least';
}

/** Takes out one of a cell's entries for each time that it is among the others. */
export function without(cells: readonly number[], others: readonly number[]): number[] {
  const left = [...others];
  return cells.filter((cell) => !(left.includes(cell) && left.splice(left.indexOf(cell), 1)));
}

export function boundOf({ clues, need, cells: all }: Source, cells: number[], kind: Kind, parts: Bound[] = []): Bound {
  const spare = without(all, [...cells, ...parts.flatMap((part) => part.cells)]);
  const mines = need - minesIn(parts) - (kind === 'least' ? spare.length : 0);
  return { clues, need, kind, mines, cells, parts, spare };
}

/** How much a bound tells: the mines that it places in its group, or the cells there that must be safe. */
export function gainOf({ kind, mines, cells }: Bound): number {
  return kind === 'least' ? mines : cells.length - mines;
}

/** How many numbers it takes. */
export function sizeOf(bounds: readonly Bound[]): number {
  return bounds.reduce((size, { parts }) => size + 1 + sizeOf(parts), 0);
}

/** Whether each number is used once, so that its letter can name its group. */
export function usesNumbersOnce(bound: Bound): boolean {
  const clues = boundsIn(bound).flatMap((each) => each.clues);
  return new Set(clues).size === clues.length;
}

/** Finds the bounds that take the fewest numbers. It remembers what it has tried, so it serves one state of knowledge. */
export class BoundSearch {
  private readonly constraints = new Map<number, Constraint>();
  /** The smallest bound for a question, or else the most numbers with which there is none. */
  private readonly tried = new Map<number, Bound | number>();

  constructor(private readonly knowledge: Knowledge) {}

  constraintOf(clue: number): Constraint {
    let constraint = this.constraints.get(clue);
    if (!constraint) this.constraints.set(clue, (constraint = this.knowledge.constraintOf(clue)));
    return constraint;
  }

  /** A bound on some of a number's cells that has this gain, and takes at most `budget` numbers. */
  smallest(number: Constraint, cells: number[], kind: Kind, gain: number, budget: number): Bound | undefined {
    const mask = cells.reduce((bits, cell) => bits | (1 << number.cells.indexOf(cell)), 0);
    const key = ((number.clue * 256 + mask) * 16 + gain) * 2 + Number(kind === 'most');
    const known = this.tried.get(key) ?? 0;
    if (typeof known !== 'number') return sizeOf([known]) <= budget ? known : undefined;
    if (budget <= known) return undefined;
    const alone = boundOf(sourceOf(number), cells, kind);
    const parts = this.parts(number, alone.spare, opposite(kind), gain - gainOf(alone), budget - 1);
    const found = parts && boundOf(sourceOf(number), cells, kind, parts);
    this.tried.set(key, found ?? budget);
    return found;
  }

  /** The fewest numbers that gain `lack` on groups among these cells of a number. */
  private parts(number: Constraint, cells: number[], kind: Kind, lack: number, budget: number): Bound[] | undefined {
    if (lack <= 0) return [];
    if (lack > cells.length || budget <= 0) return undefined;
    let best: Bound[] | undefined;
    let left = budget;
    for (const clue of this.knowledge.cluesBeside(cells)) {
      if (clue === number.clue) continue;
      const other = this.constraintOf(clue);
      const group = cells.filter((cell) => other.cells.includes(cell));
      for (let gain = Math.min(lack, group.length); gain > 0; gain--) {
        const first = this.smallest(other, group, kind, gain, gain < lack ? left - 1 : left);
        const rest = first && this.parts(number, without(cells, group), kind, lack - gain, left - sizeOf([first]));
        if (!rest) continue;
        best = [first, ...rest];
        left = sizeOf(best) - 1;
      }
    }
    return best;
  }
}

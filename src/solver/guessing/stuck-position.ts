import type { Position } from '../../engine/types';
import { Clues, UNKNOWN } from '../counting/clues';
import type { Counter } from '../counting/counter';
import { impossible } from '../visible';

/** Shares of the layouts that agree to within this factor are taken to be equal. */
export const ALMOST_ALL = 1 - 1e-7;

/** Unknown spots that hold a known number of mines. */
export interface Region {
  readonly spots: readonly number[];
  readonly mines: number;
}

/**
 * A position with no safe cell, with its certain mines decided, on which suppositions can be tried. Each leaves its
 * outcome in the counter.
 */
export class StuckPosition {
  readonly clues = new Clues();
  /** Holds a supposed position while suppositions are tried on that in turn. */
  readonly supposed = new Clues();
  readonly logLayouts: number;
  /** The unknown spots beside a number. */
  readonly frontier: readonly number[];
  /** The components whose own numbers fix their mines. */
  readonly fixedRegions: Region[] = [];
  private readonly workPerCount: number;
  private workLeft: number;

  constructor(
    readonly counter: Counter,
    visible: Position,
    readonly chances: Float64Array,
  ) {
    const { clues, frontier } = counter;
    if (!clues.load(visible) || !clues.settle()) throw impossible();
    for (let cell = 0; cell < chances.length; cell++) {
      if (chances[cell] === 1 && clues.kinds[clues.spotOf(cell)] === UNKNOWN) clues.decide(clues.spotOf(cell), true);
    }
    if (!counter.countClues()) throw impossible();
    this.clues.copy(clues);
    this.workLeft = counter.budget.guessWork;
    this.logLayouts = counter.logLayouts;
    this.workPerCount = counter.work;
    const spots: number[] = [];
    frontier.components.forEach(({ endBox }, component) => {
      const first = spots.length;
      while (spots.length < frontier.spotCount && frontier.spotBoxes[spots.length] < endBox) {
        spots.push(frontier.spots[spots.length]);
      }
      const mines = counter.fixedMines(component);
      if (mines !== undefined) this.fixedRegions.push({ spots: spots.slice(first), mines });
    });
    this.frontier = spots;
  }

  chanceAt(spot: number): number {
    return this.chances[this.clues.cellOf(spot)];
  }

  canAfford(counts: number): boolean {
    return counts * this.workPerCount <= this.workLeft;
  }

  /** The share of the layouts in which a spot is safe, with `need` mines among its unknown neighbours. */
  shareShowing(from: Clues, spot: number, need: number): number {
    this.counter.clues.copy(from);
    return this.counter.clues.open(spot, need) ? this.share() : 0;
  }

  /** The share of the layouts in which some spots are mined and others are safe. */
  shareWith(mined: readonly number[], safe: readonly number[]): number {
    const { clues } = this.counter;
    clues.copy(this.clues);
    const fits = mined.every((spot) => clues.decide(spot, true)) && safe.every((spot) => clues.decide(spot, false));
    return fits ? this.share() : 0;
  }

  private share(): number {
    const { counter } = this;
    const fits = counter.countClues();
    this.workLeft -= fits ? Math.max(counter.work, this.workPerCount) : this.workPerCount;
    return fits ? Math.exp(counter.logLayouts - this.logLayouts) : 0;
  }
}

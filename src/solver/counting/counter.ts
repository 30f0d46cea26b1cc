import type { Random } from '../../engine/random';
import type { Layout, Position } from '../../engine/types';
import { impossible } from '../visible';
import { USUAL_BUDGET, type Budget } from './budget';
import { CLUE, Clues, MINED, UNKNOWN } from './clues';
import { ComponentCounts } from './component-counts';
import { Frontier } from './frontier';
import { nearestSum } from './nearest-total';
import { States } from './states';
import { Totals, type Part } from './totals';

/**
 * Counts the layouts that fit a position, exactly but for rounding: single numbers settle what they can, the rest
 * of the frontier is counted component by component, and the total of mines ties it all together.
 * What it answers is about the position last counted. Any method may throw TooHard.
 */
export class Counter {
  readonly clues = new Clues();
  readonly frontier = new Frontier();
  private readonly states: States;
  private readonly counts: ComponentCounts;
  private readonly totals = new Totals();
  private parts: Part[] = [];

  /** It keeps its working arrays from count to count, so a caller makes one and passes it on. */
  constructor(readonly budget: Budget = USUAL_BUDGET) {
    this.states = new States(budget);
    this.counts = new ComponentCounts(this.frontier, this.states);
  }

  /** The natural logarithm of the number of layouts. */
  get logLayouts(): number {
    return this.counts.logScale + this.totals.logLayouts;
  }

  get interior(): number {
    return this.clues.unknown - this.frontier.spotCount;
  }

  get interiorChance(): number {
    return this.totals.interiorChance;
  }

  /** Grows with the time that the count took: a unit is some tens of nanoseconds. */
  get work(): number {
    const { clues, frontier, states } = this;
    const copying = (clues.width * clues.height) / 64;
    return states.starts[states.count] + 8 * frontier.boxCount + 40 * frontier.components.length + copying;
  }

  /** A component's number of mines, if its numbers allow only one. */
  fixedMines(component: number): number | undefined {
    const { least, length } = this.parts[component];
    return length === 1 ? least : undefined;
  }

  /** Whether the numbers can be met, with any total of mines. */
  fitsNumbers(visible: Position): boolean {
    return this.clues.load(visible) && this.buildStates();
  }

  /** The cells that the numbers settle together, whatever the total, of those that single numbers leave. */
  settledByNumbers(visible: Position): { cell: number; isMine: boolean }[] {
    if (!this.fitsNumbers(visible)) throw impossible();
    const { clues, frontier } = this;
    const { steps, firstSteps, firstStates, count } = this.states;
    const leadsThrough = new Uint8Array(count);
    const [canBeMined, canBeSafe] = [new Uint8Array(frontier.boxCount), new Uint8Array(frontier.boxCount)];
    for (const { endBox } of frontier.components) leadsThrough[firstStates[endBox - 1]] = 1;
    for (let box = frontier.boxCount - 1; box >= 0; box--) {
      for (let step = firstSteps[box]; step < firstSteps[box + 1]; step += 3) {
        if (!leadsThrough[steps[step + 1]]) continue;
        leadsThrough[steps[step]] = 1;
        if (steps[step + 2] > 0) canBeMined[box] = 1;
        if (steps[step + 2] < frontier.boxSizes[box]) canBeSafe[box] = 1;
      }
    }
    const settled = [];
    for (let i = 0; i < frontier.spotCount; i++) {
      const box = frontier.spotBoxes[i];
      if (canBeMined[box] !== canBeSafe[box])
        settled.push({ cell: clues.cellOf(frontier.spots[i]), isMine: !canBeSafe[box] });
    }
    return settled;
  }

  /** False if no layout fits. */
  count(visible: Position): boolean {
    return this.clues.load(visible) && this.countClues();
  }

  /** Counts what `clues` holds now. False if no layout fits. */
  countClues(): boolean {
    if (!this.buildStates()) return false;
    const { minesLeft, unknown } = this.clues;
    if (minesLeft < 0 || minesLeft > unknown) return false;
    const odds = Math.min(Math.max((minesLeft + 1) / (unknown - minesLeft + 1), 1 / 64), 64);
    this.countParts(odds);
    return this.totals.combine(this.parts, this.counts.ways, odds, this.interior, minesLeft);
  }

  /** Of the totals of mines that the numbers allow, the nearest to the position's own. */
  nearestTotal(visible: Position): number {
    if (!this.fitsNumbers(visible)) throw impossible();
    this.countParts(1);
    const { minesLeft } = this.clues;
    return visible.mines - minesLeft + nearestSum(this.parts, this.counts.ways, this.interior, minesLeft);
  }

  /** The chance of a mine in each box of the frontier. Once a count, and in place of `writeChances`. */
  weighBoxes(): Float64Array {
    this.totals.distribute(this.parts, this.counts.finishes);
    for (const component of this.frontier.components) this.counts.backward(component);
    return this.counts.boxChances;
  }

  /** Each cell's chance of a mine: NaN where it is open, and exactly 0 or 1 only where that is certain. Once a count. */
  writeChances(chances: Float64Array): void {
    const { clues, frontier, counts } = this;
    this.weighBoxes();
    const { kinds, width, height } = clues;
    const { interiorChance } = this.totals;
    for (let y = 0, cell = 0, spot = width + 3; y < height; y++, spot += 2) {
      for (let x = 0; x < width; x++) {
        const kind = kinds[spot++];
        chances[cell++] = kind === CLUE ? NaN : kind === UNKNOWN ? interiorChance : kind === MINED ? 1 : 0;
      }
    }
    const { spots, spotBoxes } = frontier;
    for (let i = 0; i < frontier.spotCount; i++) chances[clues.cellOf(spots[i])] = counts.boxChances[spotBoxes[i]];
  }

  /** One of the layouts, each as likely as any other. */
  draw(random: Random): Layout {
    const { clues, frontier } = this;
    const totals = this.totals.draw(random);
    const boxMines = new Uint8Array(frontier.boxCount);
    frontier.components.forEach((component, i) => this.counts.draw(component, totals[i], random, boxMines));

    const layout = new Uint8Array(clues.width * clues.height);
    const kinds = clues.kinds.slice();
    const boxRoom = frontier.boxSizes.slice(0, frontier.boxCount);
    let [mines, room] = [clues.minesLeft, this.interior];
    for (let i = 0; i < frontier.spotCount; i++) {
      const box = frontier.spotBoxes[i];
      const mined = random.below(boxRoom[box]--) < boxMines[box];
      kinds[frontier.spots[i]] = mined ? MINED : CLUE;
      if (!mined) continue;
      boxMines[box]--;
      mines--;
    }
    for (let cell = 0; cell < layout.length; cell++) {
      const kind = kinds[clues.spotOf(cell)];
      const drawn = kind === UNKNOWN && random.below(room--) < mines;
      if (drawn) mines--;
      layout[cell] = Number(drawn || kind === MINED);
    }
    return layout;
  }

  private countParts(odds: number): void {
    this.counts.forward(odds);
    const { firstStates, least, starts } = this.states;
    this.parts = this.frontier.components.map(({ endBox }) => {
      const last = firstStates[endBox - 1];
      return { least: least[last], length: starts[last + 1] - starts[last], start: starts[last] };
    });
  }

  private buildStates(): boolean {
    if (!this.clues.settle()) return false;
    this.frontier.build(this.clues);
    return this.states.build(this.frontier);
  }
}

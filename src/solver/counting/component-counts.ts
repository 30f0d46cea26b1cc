import type { Random } from '../../engine/random';
import type { Component, Frontier } from './frontier';
import { chanceOf, drawIndex, growFloats, LEAST_TOTAL, normalise } from './numeric';
import type { States } from './states';
import { tooHard } from '../visible';

/** `CHOOSE[size * 9 + mines]`: the ways to put that many mines in a box. */
const CHOOSE = new Float64Array(81);
for (let size = 0; size <= 8; size++) {
  CHOOSE[size * 9] = 1;
  for (let mines = 1; mines <= size; mines++) {
    CHOOSE[size * 9 + mines] = CHOOSE[size * 9 - 9 + mines] + CHOOSE[size * 9 - 10 + mines];
  }
}

/** Counts are rescaled after this many boxes, which cannot take them out of a double's range. */
const RESCALE_EVERY = 4;

/** Counts the layouts along the graph of states, for each number of mines. */
export class ComponentCounts {
  /** For each state and number of mines: the ways to get there, and the ways to finish the board from there. */
  ways: Float64Array = new Float64Array(512);
  finishes: Float64Array = new Float64Array(512);
  boxChances: Float64Array = new Float64Array(64);
  /** The logarithm of all that was scaled out of `ways`. */
  logScale = 0;
  /** Each mine is weighed by the board's odds, so that the likely counts are the large ones. */
  private readonly oddsPowers = new Float64Array(9);

  constructor(
    private readonly frontier: Frontier,
    private readonly states: States,
  ) {}

  forward(odds: number): void {
    const { frontier, states, oddsPowers } = this;
    const used = states.starts[states.count];
    this.ways = growFloats(this.ways, used).fill(0, 0, used);
    this.finishes = growFloats(this.finishes, used).fill(0, 0, used);
    this.boxChances = growFloats(this.boxChances, frontier.boxCount);
    oddsPowers[0] = 1;
    for (let mines = 1; mines <= 8; mines++) oddsPowers[mines] = oddsPowers[mines - 1] * odds;
    this.logScale = 0;
    for (const component of frontier.components) this.forwardThrough(component);
  }

  /** Call once the last state's `finishes` are filled in. */
  backward({ firstBox, endBox }: Component): void {
    const { ways, finishes, oddsPowers } = this;
    const { steps, firstSteps, firstStates, starts, least } = this.states;
    for (let box = endBox - 1; box >= firstBox; box--) {
      const size = this.frontier.boxSizes[box];
      let mined = 0;
      let safe = 0;
      for (let step = firstSteps[box]; step < firstSteps[box + 1]; step += 3) {
        const from = steps[step];
        const to = steps[step + 1];
        const mines = steps[step + 2];
        const weight = CHOOSE[size * 9 + mines] * oddsPowers[mines];
        const shift = starts[to] + least[from] + mines - least[to] - starts[from];
        let through = 0;
        let possible = false;
        for (let i = starts[from]; i < starts[from + 1]; i++) {
          const finish = finishes[i + shift] * weight;
          if (finish === 0 || ways[i] === 0) continue;
          finishes[i] += finish;
          through += ways[i] * finish;
          possible = true;
        }
        if (possible && through === 0) through = Number.MIN_VALUE;
        mined += through * mines;
        safe += through * (size - mines);
      }
      if (mined + safe < LEAST_TOTAL) throw tooHard();
      this.boxChances[box] = chanceOf(mined, safe);
      if (box > firstBox && (endBox - box) % RESCALE_EVERY === 0) {
        normalise(finishes, starts[firstStates[box - 1]], starts[firstStates[box]]);
      }
    }
  }

  /** Draws one of a component's layouts that have `total` mines, and writes how many each box gets. */
  draw({ firstBox, endBox }: Component, total: number, random: Random, boxMines: Uint8Array): void {
    const { steps, firstSteps, firstStates, starts, least, most } = this.states;
    let state = firstStates[endBox - 1];
    let left = total;
    for (let box = endBox - 1; box >= firstBox; box--) {
      const weightOf = (step: number): number => {
        const [from, to, mines] = steps.subarray(3 * step, 3 * step + 3);
        if (to !== state || left - mines < least[from] || left - mines > most[from]) return 0;
        const weight = CHOOSE[this.frontier.boxSizes[box] * 9 + mines] * this.oddsPowers[mines];
        return weight * this.ways[starts[from] + left - mines - least[from]];
      };
      const step = 3 * drawIndex(firstSteps[box] / 3, firstSteps[box + 1] / 3, weightOf, random.fraction());
      state = steps[step];
      left -= boxMines[box] = steps[step + 2];
    }
  }

  private forwardThrough({ firstBox, endBox }: Component): void {
    const { ways, oddsPowers } = this;
    const { steps, firstSteps, firstStates, endStates, starts, least } = this.states;
    ways[starts[firstStates[firstBox] - 1]] = 1;
    for (let box = firstBox; box < endBox; box++) {
      const size = this.frontier.boxSizes[box];
      for (let step = firstSteps[box]; step < firstSteps[box + 1]; step += 3) {
        const from = steps[step];
        const to = steps[step + 1];
        const mines = steps[step + 2];
        const weight = CHOOSE[size * 9 + mines] * oddsPowers[mines];
        const shift = starts[to] + least[from] + mines - least[to] - starts[from];
        for (let i = starts[from]; i < starts[from + 1]; i++) ways[i + shift] += ways[i] * weight;
      }
      if ((endBox - 1 - box) % RESCALE_EVERY === 0) {
        this.logScale += Math.log(normalise(ways, starts[firstStates[box]], starts[endStates[box]]));
      }
    }
  }
}

import type { Deduction, Step } from '../advice';
import { FLAG } from '../../engine/types';
import { BIT_COUNT } from '../counting/bits';
import { Clues } from '../counting/clues';
import type { Counter } from '../counting/counter';
import { countStep, groupStep } from './proof';
import { pairSteps, satisfiedStep, stepOf } from './rules';
import { impossible, type Visible } from '../visible';

export interface Wish {
  /** Of equally easy deductions, the one nearest to this cell is given. */
  readonly near?: number;
  /** The deduction must prove one of these cells safe. */
  readonly among?: ReadonlySet<number>;
}

/** How many safe cells are tried for the shortest proof, and with how many numbers at first. */
const PROOFS_COMPARED = 12;
const SHORT_PROOF = 32;

/**
 * Looks for the easiest way to a safe cell: one number, then two, then several, then the mine count. On the way it
 * proves mines. Flags prove nothing; they only tell which of those mines the player need not be shown.
 */
export class Deducer {
  private readonly board = new Clues();
  /** The step that proved each mine, and the order of the steps. */
  private readonly reasons = new Map<number, Step>();
  private readonly order = new Map<Step, number>();

  constructor(
    private readonly visible: Visible,
    private readonly wish: Wish = {},
  ) {
    if (!this.board.load(visible)) throw impossible();
  }

  /** By one or two numbers at a time, which is quick on any board. */
  bySimpleRules(): Deduction | undefined {
    const { board } = this;
    for (const step of this.fullSteps()) this.learn(step);
    for (let known = -1; known !== this.reasons.size;) {
      known = this.reasons.size;
      const clues = this.liveClues();
      const single = this.easiest(clues.flatMap((clue) => satisfiedStep(board, clue) ?? []));
      if (single) return single;
      const steps = clues.flatMap((clue) => pairSteps(board, clue));
      const pair = this.easiest(steps);
      if (pair) return pair;
      for (const step of steps) this.learn(step);
    }
    return undefined;
  }

  /** After the simple rules have failed: the shortest proof for one of the cells that the counter found safe. */
  byCounting(counter: Counter, safeCells: readonly number[]): Deduction {
    const { board } = this;
    const spots = safeCells.toSorted((a, b) => this.distance(a) - this.distance(b)).map((cell) => board.spotOf(cell));
    const short = spots.slice(0, PROOFS_COMPARED).flatMap((spot) => groupStep(counter, board, spot, SHORT_PROOF) ?? []);
    let step = short.sort((a, b) => a.clues.length - b.clues.length).at(0);
    for (let i = 0; !step && i < Math.min(spots.length, 20 * PROOFS_COMPARED); i++) {
      step = groupStep(counter, board, spots[i], Infinity);
    }
    return this.deduction(step ?? countStep(counter, board, spots));
  }

  /** All are read before any is learned, since a full number proves its mines without the help of another. */
  private fullSteps(): Step[] {
    const { board } = this;
    const proven = new Uint8Array(board.kinds.length);
    const steps: Step[] = [];
    for (const clue of this.liveClues()) {
      if (board.needs[clue] !== BIT_COUNT[board.masks[clue]]) continue;
      const mines = board.unknownAround(clue);
      if (mines.every((spot) => proven[spot])) continue;
      for (const spot of mines) proven[spot] = 1;
      steps.push(stepOf(board, 'full', [clue], mines, []));
    }
    return steps;
  }

  private liveClues(): number[] {
    const { active, activeCount, masks } = this.board;
    return [...active.subarray(0, activeCount)].filter((clue) => masks[clue] !== 0);
  }

  private learn(step: Step): void {
    for (const mine of step.mines) {
      if (this.reasons.has(mine)) continue;
      if (!this.board.decide(this.board.spotOf(mine), true)) throw impossible();
      this.reasons.set(mine, step);
      if (!this.order.has(step)) this.order.set(step, this.order.size);
    }
  }

  private easiest(steps: Step[]): Deduction | undefined {
    const { among } = this.wish;
    let best: { step: Step; effort: number; distance: number } | undefined;
    for (const step of steps) {
      if (!step.safe.some((cell) => among?.has(cell) ?? true)) continue;
      const unflagged = step.known.filter((mine) => this.visible.faces[mine] !== FLAG);
      // A named pattern is easier to see than the pair that it holds.
      const effort = new Set(unflagged.map((mine) => this.reasons.get(mine))).size - (step.clues.length > 2 ? 0.5 : 0);
      const distance = Math.min(...step.safe.map((cell) => this.distance(cell)));
      if (!best || (effort - best.effort || distance - best.distance) < 0) best = { step, effort, distance };
    }
    return best && this.deduction(best.step);
  }

  private deduction(last: Step): Deduction {
    const needed = new Set([last]);
    for (const step of needed) for (const mine of step.known) needed.add(this.reasons.get(mine) ?? last);
    const steps = [...needed].sort((a, b) => (this.order.get(a) ?? Infinity) - (this.order.get(b) ?? Infinity));
    last.safe.sort((a, b) => this.distance(a) - this.distance(b) || a - b);
    return { kind: 'deduction', steps, wrongFlag: last.safe.find((cell) => this.visible.faces[cell] === FLAG) };
  }

  private distance(cell: number): number {
    const { near } = this.wish;
    const { width } = this.visible;
    if (near === undefined) return 0;
    return Math.hypot((cell % width) - (near % width), Math.floor(cell / width) - Math.floor(near / width));
  }
}

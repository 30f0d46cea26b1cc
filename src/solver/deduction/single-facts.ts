import { cellsWhere, coveredAround, neighboursOf, openAround, writeNeighbours } from '../../engine/grid';
import { COVERED, FLAG, type Position } from '../../engine/types';
import type { Step } from '../advice';
import { impossible } from '../visible';
import { fullStep, premisesOf, satisfiedStep } from './steps';

const [INTERIOR, FRONTIER, PROVED_SAFE, PROVED_MINE, OPEN] = [0, 1, 2, 3, 4];

/** All that single numbers prove, one after another. As cells open, it keeps up in time that follows their number. */
export class SingleFacts {
  private readonly states: Uint8Array;
  /** How many cells are in each state. */
  private readonly counts = [0, 0, 0, 0, 0];
  /** When each cell was proved, which keeps a proof from going round in a circle. */
  private readonly times: Int32Array;
  private readonly isQueued: Uint8Array;
  private readonly around = new Int32Array(8);
  private time = 0;

  /** It keeps `visible`, and must be told of each cell that opens there. */
  constructor(readonly visible: Position) {
    const { faces } = visible;
    this.states = new Uint8Array(faces.length);
    this.times = new Int32Array(faces.length);
    this.isQueued = new Uint8Array(faces.length);
    this.counts[INTERIOR] = faces.length;
    if (visible.flagsAreMines)
      for (const cell of cellsWhere(faces, (face) => face === FLAG)) this.setState(cell, PROVED_MINE);
    this.noteOpened(cellsWhere(faces, (face) => face < COVERED));
  }

  get minesLeft(): number {
    return this.visible.mines - this.counts[PROVED_MINE];
  }

  get unsettled(): number {
    return this.counts[INTERIOR] + this.counts[FRONTIER];
  }

  get hasSafeCell(): boolean {
    return this.counts[PROVED_SAFE] > 0;
  }

  /** False while the cells beside no number can make up for whatever the others hold. */
  get totalMayMatter(): boolean {
    return this.minesLeft <= this.counts[FRONTIER] || this.minesLeft >= this.counts[INTERIOR];
  }

  /** Undefined for a cell that is open, or not settled. */
  isMine(cell: number): boolean | undefined {
    const state = this.states[cell];
    return state === PROVED_MINE || (state === PROVED_SAFE ? false : undefined);
  }

  noteOpened(cells: ArrayLike<number>): void {
    const queue: number[] = [];
    for (let i = 0; i < cells.length; i++) this.setState(cells[i], OPEN);
    for (let i = 0; i < cells.length; i++) {
      this.enqueue(cells[i], queue);
      this.wakeNeighbours(cells[i], queue);
    }
    for (const clue of queue) {
      this.isQueued[clue] = 0;
      this.apply(clue, queue);
    }
  }

  /** The plainest step for a settled cell. */
  stepFor(cell: number): Step {
    const { faces } = this.visible;
    const time = this.timeOf(cell);
    const effort = (step: Step): number =>
      premisesOf(step).reduce(
        (sum, other) => sum + (faces[other] === FLAG ? 0.01 : 1 + Math.sign(this.timeOf(other))),
        0,
      );
    const steps = this.stepsAround(cell).filter((step) => premisesOf(step).every((other) => this.timeOf(other) < time));
    return steps.reduce((best, step) => (effort(step) < effort(best) ? step : best));
  }

  private stepsAround(cell: number): Step[] {
    const { visible } = this;
    return openAround(visible, cell).flatMap((clue) => {
      const covered = coveredAround(visible, clue);
      const mines = covered.filter((other) => this.states[other] === PROVED_MINE);
      const safe = covered.filter((other) => this.states[other] !== PROVED_MINE);
      if (mines.length !== visible.faces[clue]) return [];
      return this.states[cell] === PROVED_MINE ? fullStep(clue, mines, safe) : satisfiedStep(clue, mines, safe);
    });
  }

  /** 0 for a cell that one number settles with no help. */
  private timeOf(cell: number): number {
    const { visible } = this;
    const isPlain = (clue: number): boolean => [0, coveredAround(visible, clue).length].includes(visible.faces[clue]);
    return openAround(visible, cell).some(isPlain) ? 0 : this.times[cell];
  }

  private apply(clue: number, queue: number[]): void {
    const { states, around } = this;
    const { width, height, faces } = this.visible;
    let [need, room] = [faces[clue], 0];
    for (let i = writeNeighbours(width, height, clue, around) - 1; i >= 0; i--) {
      if (states[around[i]] === PROVED_MINE) need--;
      else if (states[around[i]] <= FRONTIER) room++;
    }
    if (need < 0 || need > room) throw impossible();
    if (room === 0 || (need > 0 && need < room)) return;
    this.time++;
    for (const cell of neighboursOf(this.visible, clue).filter((other) => states[other] <= FRONTIER)) {
      this.setState(cell, need > 0 ? PROVED_MINE : PROVED_SAFE);
      this.times[cell] = this.time;
      this.wakeNeighbours(cell, queue);
    }
  }

  private wakeNeighbours(cell: number, queue: number[]): void {
    const { states, around } = this;
    for (let i = writeNeighbours(this.visible.width, this.visible.height, cell, around) - 1; i >= 0; i--) {
      if (states[around[i]] === OPEN) this.enqueue(around[i], queue);
      else if (states[around[i]] === INTERIOR && states[cell] === OPEN) this.setState(around[i], FRONTIER);
    }
  }

  private enqueue(clue: number, queue: number[]): void {
    if (!this.isQueued[clue]) queue.push(clue);
    this.isQueued[clue] = 1;
  }

  private setState(cell: number, state: number): void {
    this.counts[this.states[cell]]--;
    this.counts[(this.states[cell] = state)]++;
  }
}

import { cellsWhere, coveredAround, openAround } from '../../engine/grid';
import { COVERED, type Position } from '../../engine/types';
import type { Constraint, Premises, Step } from '../advice';
import { conclusionsOf } from '../proofs';
import type { SingleFacts } from './single-facts';
import { distinct } from './steps';

interface Fact {
  readonly isMine: boolean;
  /** A cell that is only supposed has no step. */
  readonly step?: Step;
}

/** What single numbers prove, with what stronger steps have added. It holds only the cells that they touch. */
export class Knowledge {
  readonly visible: Position;
  /** The facts added here, and not in the knowledge that this one extends. */
  readonly own = new Map<number, Fact>();
  minesLeft: number;
  unsettled: number;

  constructor(private readonly base: SingleFacts | Knowledge) {
    this.visible = base.visible;
    this.minesLeft = base.minesLeft;
    this.unsettled = base.unsettled;
  }

  isMine(cell: number): boolean | undefined {
    return this.own.get(cell)?.isMine ?? this.base.isMine(cell);
  }

  isUnsettled(cell: number): boolean {
    return this.visible.faces[cell] >= COVERED && this.isMine(cell) === undefined;
  }

  settle(cell: number, isMine: boolean, step?: Step): void {
    this.own.set(cell, { isMine, step });
    this.unsettled--;
    if (isMine) this.minesLeft--;
  }

  /** Returns the cells that were not settled before. */
  learn(step: Step): number[] {
    const fresh = conclusionsOf(step).filter((cell) => this.isUnsettled(cell));
    const mines = new Set(step.mines);
    for (const cell of fresh) this.settle(cell, mines.has(cell), step);
    return fresh;
  }

  constraintOf(clue: number): Constraint {
    const [cells, known, cleared]: number[][] = [[], [], []];
    for (const cell of coveredAround(this.visible, clue)) {
      const isMine = this.isMine(cell);
      (isMine === undefined ? cells : isMine ? known : cleared).push(cell);
    }
    return { clue, need: this.visible.faces[clue] - known.length, cells, known, cleared };
  }

  /** The constraints of these numbers that still have a cell to settle. */
  constraintsOf(clues: Iterable<number>): Constraint[] {
    return Array.from(clues, (clue) => this.constraintOf(clue)).filter(({ cells }) => cells.length > 0);
  }

  cluesBeside(cells: readonly number[]): number[] {
    return distinct(cells.flatMap((cell) => openAround(this.visible, cell)));
  }

  /** The numbers that reach a cell through unsettled cells that they share, the nearest first. */
  cluesLinkedTo(cell: number): number[] {
    const found = new Set(this.cluesBeside([cell]));
    for (const clue of found) for (const other of this.cluesBeside(this.constraintOf(clue).cells)) found.add(other);
    return [...found];
  }

  /** Every covered cell of the board, by what is known of it. */
  everything(): Premises & { cells: number[] } {
    const covered = cellsWhere(this.visible.faces, (face) => face >= COVERED);
    const those = (isMine: boolean | undefined): number[] => covered.filter((cell) => this.isMine(cell) === isMine);
    return { cells: those(undefined), known: those(true), cleared: those(false) };
  }
}

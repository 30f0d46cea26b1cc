import { Problem } from '../../engine/problem';
import type { Board } from '../../engine/types';

/** Told how far the work is, from 0 to 1. Returns false when time is up. */
export type KeepGoing = (fraction: number) => boolean;

/** A unit is about the work of settling one cell, and this many take about a millisecond. */
const UNITS_BETWEEN_CHECKS = 8000;

/** Counts work instead of time, so that the checks fall at the same points on every machine. */
export class WorkMeter {
  private untilCheck = 0;
  private fraction = 0;
  private reported: number | undefined;

  constructor(
    private readonly board: Board,
    private readonly keepGoing: KeepGoing,
  ) {}

  /** Progress never runs backwards, though the search does. */
  reach(fraction: number): void {
    if (fraction > this.fraction) this.fraction = fraction;
  }

  /** For a search that plays the board many times: its own progress then stands in for the prover's. */
  report(fraction: number): void {
    this.reported = Math.max(this.reported ?? 0, fraction);
  }

  spend(units: number): void {
    this.untilCheck -= units;
    if (this.untilCheck <= 0) this.check();
  }

  private check(): void {
    this.untilCheck = UNITS_BETWEEN_CHECKS;
    if (this.keepGoing(this.reported ?? this.fraction)) return;
    const { width, height, mines } = this.board;
    throw new Problem('No {0}×{1} no-guess board with {2} mines was found in the time allowed.', width, height, mines);
  }
}

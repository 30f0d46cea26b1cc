import { neighboursOf } from '../../../engine/grid';
import { COVERED, FLAG, type Position } from '../../../engine/types';
import type { ReviewedMove } from '../../../protocol/jobs/solver';
import type { FindPuzzle } from '../../../training/puzzle';
import type { CellAction } from '../../actions';
import { missOf, PuzzlePlay, type Marks } from '../puzzle-play';

/** A few moves of a real game. Flags are free, and a cell opens only if it can be proved safe. */
export class FindPlay extends PuzzlePlay<FindPuzzle> {
  private coveredSafeCells = this.faces.reduce(
    (count, face) => count + Number(face >= COVERED),
    -this.puzzle.visible.mines,
  );

  override get position(): Position {
    return { ...this.puzzle.visible, faces: this.faces.slice() };
  }

  get left(): number {
    return this.coveredSafeCells > 0 ? Math.max(0, this.puzzle.moves - this.opened.length) : 0;
  }

  get cells(): number {
    return this.puzzle.moves;
  }

  play(action: CellAction): ReviewedMove | undefined {
    if (action.kind === 'flag') return void this.toggleFlag(action.cell ?? this.cursor);
    const targets = this.targetsOf(action);
    return targets.length > 0 ? { visible: this.position, targets } : undefined;
  }

  override settle(move: ReviewedMove, areMines: readonly (boolean | undefined)[]): void {
    this.miss = missOf(move, areMines);
    if (!this.miss) for (const cell of move.targets) this.open(cell);
  }

  override restore(marks: Marks): void {
    super.restore(marks);
    for (const cell of marks.opened) this.open(cell);
  }

  private open(target: number): void {
    const { faces } = this;
    const { visible, layout } = this.puzzle;
    this.opened.push(target);
    const waiting = [target];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (faces[cell] < COVERED) continue;
      if (faces[cell] === FLAG) this.toggleFlag(cell);
      const around = neighboursOf(visible, cell);
      faces[cell] = around.filter((other) => layout[other]).length;
      this.coveredSafeCells--;
      if (faces[cell] === 0) waiting.push(...around);
    }
  }
}

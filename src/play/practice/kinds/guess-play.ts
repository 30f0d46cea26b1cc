import { COVERED } from '../../../engine/types';
import type { ReviewedMove } from '../../../protocol/jobs/solver';
import type { MoveAnswer } from '../../../review/moments';
import type { GuessPuzzle } from '../../../training/puzzle';
import type { CellAction } from '../../actions';
import { PuzzlePlay, type Marks } from '../puzzle-play';

/** One click, judged by its odds and what it leads to. The cell stays covered, so luck has no part. */
export class GuessPlay extends PuzzlePlay<GuessPuzzle> {
  readonly cells = 1;
  override readonly hasOneTry = true;

  override get goal(): 'guess' {
    return 'guess';
  }

  get left(): number {
    return 1 - this.opened.length;
  }

  override get answeredMove(): ReviewedMove | undefined {
    return this.left === 0 ? { visible: this.position, targets: [...this.opened] } : undefined;
  }

  play({ kind, cell = this.cursor }: CellAction): ReviewedMove | undefined {
    if (kind === 'flag') return void this.toggleFlag(cell);
    return kind !== 'chord' && this.faces[cell] === COVERED ? { visible: this.position, targets: [cell] } : undefined;
  }

  override judge({ targets: [cell] }: ReviewedMove, answer: MoveAnswer): void {
    this.opened.push(cell);
    const isGood = answer.kind === 'forced' ? answer.rating.quality !== 'poor' : answer.kind === 'deduced';
    if (!isGood) this.miss = { cell, wasFlag: false, isCertain: answer.kind === 'known-mine' };
  }

  override restore(marks: Marks): void {
    super.restore(marks);
    this.opened.push(...marks.opened.slice(0, 1));
  }
}

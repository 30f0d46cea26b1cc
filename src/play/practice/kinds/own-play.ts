import type { ReviewedMove } from '../../../protocol/jobs/solver';
import type { MoveAnswer } from '../../../review/moments';
import type { OwnPuzzle } from '../../../training/puzzle';
import type { CellAction } from '../../actions';
import { missOf } from '../puzzle-play';
import { ProofPlay } from './proof-play';

/** A position of one of the player's games. The solver judges a move on a cell that was not asked for. */
export class OwnPlay extends ProofPlay<OwnPuzzle> {
  play(action: CellAction): ReviewedMove | undefined {
    const isFlag = action.kind === 'flag';
    const targets = this.targetsOf(action);
    for (const cell of targets) if (this.answerAt(cell)) this.check(cell, isFlag);
    const others = targets.filter((cell) => !this.answerAt(cell));
    if (this.miss || others.length === 0) return undefined;
    return { visible: this.position, targets: others, flag: isFlag ? others[0] : undefined };
  }

  override judge({ targets, flag }: ReviewedMove, answer: MoveAnswer): void {
    this.miss = missOf(targets, answer);
    if (!this.miss) for (const cell of targets) this.mark(cell, flag !== undefined);
  }
}

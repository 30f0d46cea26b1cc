import type { ReviewedMove } from '../../../protocol/jobs/solver';
import type { MoveAnswer } from '../../../review/moments';
import type { OwnPuzzle } from '../../../training/puzzle';
import type { CellAction } from '../../actions';
import { missOf } from '../puzzle-play';
import { ProofPlay } from './proof-play';

/** A position of one of the player's games. The solver judges a move on a cell that was not asked for. */
export class OwnPlay extends ProofPlay<OwnPuzzle> {
  /** Where a plain click points at mines, it is right on any cell that can be proved. */
  private takesEither = false;

  play(action: CellAction): ReviewedMove | undefined {
    const isFlag = action.kind === 'flag';
    const targets = this.targetsOf(action);
    for (const cell of targets) if (this.answerAt(cell)) this.check(cell, isFlag);
    const others = targets.filter((cell) => !this.answerAt(cell));
    if (this.miss || others.length === 0) return undefined;
    const saysMine = isFlag || (this.goal === 'click-mines' && others[0] === action.cell);
    this.takesEither = saysMine && !isFlag;
    return { visible: this.position, targets: others, flag: saysMine ? others[0] : undefined };
  }

  override judge({ targets, flag }: ReviewedMove, answer: MoveAnswer): void {
    const proof = answer.kind === 'flag' ? answer.answer.proof : undefined;
    if (proof && this.takesEither) return this.mark(proof.cell, proof.isMine);
    this.miss = missOf(targets, answer);
    if (!this.miss) for (const cell of targets) this.mark(cell, flag !== undefined);
  }
}

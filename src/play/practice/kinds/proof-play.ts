import { COVERED, FLAG, MARKED_SAFE } from '../../../engine/types';
import type { ReviewedMove } from '../../../protocol/jobs/solver';
import type { Proof } from '../../../solver/advice';
import type { OwnPuzzle, PatternPuzzle } from '../../../training/puzzle';
import type { CellAction } from '../../actions';
import { missOf, PuzzlePlay, type Marks } from '../puzzle-play';

/** A puzzle with fixed answers. An opened cell shows no number, so nothing new can be proved. */
export abstract class ProofPlay<Kind extends PatternPuzzle | OwnPuzzle> extends PuzzlePlay<Kind> {
  override readonly hasAnswers = true;
  /** Where a plain click points at mines, it is right on any other cell that can be proved. */
  private takesEither = false;

  /** Whether its answers are all that can be proved. If not, the solver judges a move on another cell. */
  protected abstract readonly knowsAll: boolean;

  /** The proofs of the cells that are not marked yet, the easiest first. */
  get unanswered(): Proof[] {
    return this.puzzle.answers.filter(({ cell }) => this.faces[cell] === COVERED);
  }

  /** Mines are asked for only where no cell is safe, so that nobody has to flag. */
  override get goal(): 'safe' | 'flag-mines' | 'click-mines' {
    if (this.puzzle.answers.some(({ isMine }) => !isMine)) return 'safe';
    return this.withFlags ? 'flag-mines' : 'click-mines';
  }

  get left(): number {
    return this.wanted.length;
  }

  get cells(): number {
    return this.puzzle.answers.length;
  }

  override get nextProof(): Proof {
    const { miss, puzzle } = this;
    const next = (this.withFlags ? this.unanswered : this.wanted).at(0);
    return puzzle.answers.find(({ cell }) => cell === miss?.cell) ?? next ?? puzzle.answers[0];
  }

  play(action: CellAction): ReviewedMove | undefined {
    const isFlag = action.kind === 'flag';
    const targets = this.targetsOf(action);
    const others = this.knowsAll ? [] : targets.filter((cell) => !this.answerAt(cell));
    for (const cell of targets) if (!others.includes(cell)) this.check(cell, isFlag);
    if (this.miss || others.length === 0) return undefined;
    const saysMine = isFlag || (this.goal === 'click-mines' && others[0] === action.cell);
    this.takesEither = saysMine && !isFlag;
    return { visible: this.position, targets: others, flag: saysMine ? others[0] : undefined };
  }

  override settle(move: ReviewedMove, areMines: readonly (boolean | undefined)[]): void {
    const { targets, flag } = move;
    if (this.takesEither && areMines[0] !== undefined) return this.mark(targets[0], areMines[0]);
    this.miss = missOf(move, areMines);
    if (!this.miss) for (const cell of targets) this.mark(cell, flag !== undefined);
  }

  override restore(marks: Marks): void {
    super.restore(marks);
    for (const cell of marks.opened) if (this.faces[cell] === COVERED) this.mark(cell, false);
  }

  override answerAt(cell: number): Proof | undefined {
    return this.puzzle.answers.find((proof) => proof.cell === cell);
  }

  /** Takes a move on a cell that is one of the answers, or on one of which nothing can be proved. */
  private check(cell: number, isFlag: boolean): void {
    const answer = this.answerAt(cell);
    const saysMine = isFlag || this.goal === 'click-mines';
    if (answer?.isMine === saysMine) this.mark(cell, saysMine);
    else this.miss ??= { cell, wasFlag: saysMine, isCertain: answer !== undefined };
  }

  private mark(cell: number, isMine: boolean): void {
    this.faces[cell] = isMine ? FLAG : MARKED_SAFE;
    if (isMine) this.flagged.add(cell);
    else this.opened.push(cell);
  }

  private get wanted(): Proof[] {
    const wantsMines = this.goal !== 'safe';
    return this.unanswered.filter(({ isMine }) => isMine === wantsMines);
  }
}

import { causeOf } from '../../engine/problem';
import { Signal } from '../../engine/signal';
import { COVERED, type Layout } from '../../engine/types';
import { NO_ADVICE, type Advice } from '../../protocol/advice';
import type { CellAnswer } from '../../solver/advice';
import { withoutMarked } from '../../solver/proofs';
import type { PuzzleAttempt } from '../../training/attempt';
import { cardFor } from '../../training/curriculum';
import { tellRemark } from '../../wording/remark';
import type { CellAction } from '../actions';
import { Clock } from '../clock';
import type { Services } from '../services';
import { PuzzlePlay } from './puzzle-play';
import type { PosedPuzzle } from './puzzle-source';

/** One puzzle from its showing to its end: its clock, its help, and the attempt that it makes. */
export class PuzzleTurn {
  readonly changed = new Signal();
  /** Fires once, when the puzzle is first solved or missed. */
  readonly judged = new Signal<Omit<PuzzleAttempt, 'id' | 'date' | 'rating'>>();
  readonly play: PuzzlePlay;
  readonly clock: Clock;
  outcome: PuzzleAttempt['outcome'] | undefined;
  advice: Advice = NO_ADVICE;
  private isHelped = false;
  private counterexample: Layout | undefined;

  constructor(
    readonly posed: PosedPuzzle,
    private readonly services: Pick<Services, 'now' | 'workers'>,
  ) {
    this.play = new PuzzlePlay(posed.puzzle);
    this.clock = new Clock(services.now, 0);
    if (posed.task.reason === 'example') this.hint();
  }

  get phase(): 'open' | 'missed' | 'solved' {
    return this.play.miss ? 'missed' : this.play.unanswered.length === 0 ? 'solved' : 'open';
  }

  get faces(): Uint8Array {
    return this.play.miss ? this.play.pictureWith(this.counterexample) : this.play.faces;
  }

  move(action: CellAction): void {
    const { play } = this;
    if (this.phase !== 'open') return;
    play.play(action);
    const { remark } = this.advice;
    if (remark?.kind === 'answer' && (play.miss || play.faces[remark.answer.cell] !== COVERED)) this.advice = NO_ADVICE;
    if (play.miss) this.showFailure(play.miss);
    if (play.miss || play.unanswered.length === 0) this.judge();
    else if (this.posed.task.reason === 'example' && !this.advice.remark) this.hint();
  }

  /** Turns to the next page, or begins the proof of the missed cell or of the easiest one. */
  hint(): void {
    const { play, advice } = this;
    const pages = advice.remark ? tellRemark(advice.remark, { ...play.puzzle.visible, faces: play.faces }).length : 0;
    if (advice.page + 1 < pages) return void (this.advice = { ...advice, page: advice.page + 1 });
    const { answers } = play.puzzle;
    const proof = answers.find(({ cell }) => cell === play.miss?.cell) ?? play.unanswered.at(0) ?? answers[0];
    const marked = this.phase === 'solved' ? play.puzzle.visible.faces : play.faces;
    this.tell({ cell: proof.cell, mineProbability: Number(proof.isMine), proof: withoutMarked(proof, marked) });
  }

  turnBack(): void {
    this.advice = { ...this.advice, page: Math.max(0, this.advice.page - 1) };
  }

  why(cell: number): void {
    const { visible } = this.play.puzzle;
    if (!(visible.faces[cell] >= COVERED)) return;
    this.whenDone(this.services.workers.result('answer', { visible, cell }), ({ answer }) => this.tell(answer));
  }

  private tell(answer: CellAnswer): void {
    this.isHelped = true;
    this.play.miss = undefined;
    this.advice = { ...NO_ADVICE, remark: { kind: 'answer', answer } };
  }

  private showFailure({ cell, wasFlag }: NonNullable<PuzzlePlay['miss']>): void {
    this.counterexample = undefined;
    const layout = this.services.workers.result('counterexample', {
      visible: this.play.puzzle.visible,
      cell,
      isMine: !wasFlag,
    });
    this.whenDone(layout, (found) => (this.counterexample = found));
  }

  private whenDone<T>(job: Promise<T>, use: (output: T) => void): void {
    const failed = (error: unknown): void =>
      void (this.advice = { ...NO_ADVICE, remark: { kind: 'trouble', job: 'answer', problem: causeOf(error) } });
    void job.then(use, failed).then(() => this.changed.fire());
  }

  private judge(): void {
    if (this.outcome) return;
    const { task, puzzle } = this.posed;
    this.clock.setRunning(false);
    this.outcome =
      task.reason === 'example' ? 'example' : this.play.miss ? 'missed' : this.isHelped ? 'hinted' : 'solved';
    const card = task.reason === 'sprint' ? undefined : cardFor(task);
    this.judged.fire({
      kind: 'puzzle',
      card,
      pattern: puzzle.pattern,
      outcome: this.outcome,
      ms: this.clock.ms,
      cells: puzzle.answers.length,
    });
  }
}

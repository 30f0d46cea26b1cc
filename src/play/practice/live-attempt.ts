import { Adviser } from '../../advice/adviser';
import { JobTracker } from '../../advice/job-tracker';
import { cellsWhere } from '../../engine/grid';
import { Signal, type Subscription } from '../../engine/signal';
import { COVERED, type Layout } from '../../engine/types';
import type { Remark } from '../../protocol/advice';
import type { JobRunner } from '../../protocol/jobs';
import type { Proof } from '../../solver/advice';
import { withoutMarked } from '../../solver/proofs';
import type { PuzzleAttempt } from '../../training/attempt';
import { cardFor } from '../../training/curriculum';
import { tellRemark } from '../../wording/remark';
import { isSupposed } from '../../wording/told';
import type { CellAction, PlayerAction } from '../actions';
import type { Clock } from '../clock';
import { PuzzlePlay } from './puzzle-play';
import type { PosedPuzzle } from './puzzle-source';
import type { Progress, SavedAttempt } from './saved-practice';

/** An attempt at one puzzle, from its showing to its end: its time, its help and its outcome. */
export class LiveAttempt implements Subscription {
  readonly changed = new Signal();
  /** Fires once, when the puzzle is first solved or missed. */
  readonly judged = new Signal<Omit<PuzzleAttempt, 'id' | 'date' | 'rating'>>();
  readonly play: PuzzlePlay;
  readonly adviser: Adviser;
  outcome: PuzzleAttempt['outcome'] | undefined;
  isHelped = false;
  private readonly jobs: JobTracker;
  private readonly startMs: number;
  private counterexample: Layout | undefined;

  /** `clock` is that of the whole practice, which stands still from an attempt's outcome to the next puzzle. */
  constructor(
    readonly posed: PosedPuzzle,
    private readonly clock: Pick<Clock, 'ms'>,
    workers: JobRunner,
  ) {
    const play = (this.play = new PuzzlePlay(posed.puzzle));
    this.startMs = clock.ms - (posed.progress?.ms ?? 0);
    this.jobs = new JobTracker(workers);
    this.adviser = new Adviser(
      {
        position: () => posed.puzzle.visible,
        isOpen: () => this.phase === 'open',
        cursor: () => play.cursor,
        setCursor: (cell) => void (play.cursor = cell),
        noteHelp: () => this.takeHelp(),
        ownHint: () => this.nextProof(),
      },
      this.jobs,
    );
    if (posed.progress) this.restore(posed.progress);
    else if (posed.task.reason === 'example') this.adviser.hint();
    this.adviser.changed.listen(() => this.changed.fire());
  }

  get phase(): 'open' | 'missed' | 'solved' {
    return this.play.miss ? 'missed' : this.play.unanswered.length === 0 ? 'solved' : 'open';
  }

  get faces(): Uint8Array {
    return this.play.miss ? this.play.pictureWith(this.counterexample) : this.play.faces;
  }

  get ms(): number {
    return this.clock.ms - this.startMs;
  }

  get saved(): SavedAttempt {
    const { play, outcome, ms, isHelped } = this;
    const { task, source, puzzle } = this.posed;
    const { remark, page, showsOdds } = this.adviser.advice;
    const { width, height, mines, faces } = puzzle.visible;
    const progress: Progress = {
      ...{ cursor: play.cursor, outcome, ms, isHelped, showsOdds },
      marked: cellsWhere(play.faces, (face, cell) => face !== faces[cell]),
      miss: play.miss && { cell: play.miss.cell, wasFlag: play.miss.wasFlag },
      explained: remark?.kind === 'answer' ? { cell: remark.answer.cell, page } : undefined,
    };
    return { task, source, pattern: puzzle.pattern, position: { width, height, mines, faces: [...faces] }, progress };
  }

  dispose(): void {
    this.jobs.cancel('counterexample');
    this.adviser.dispose();
  }

  move(action: CellAction): void {
    const { play, adviser } = this;
    if (this.phase !== 'open' || this.followsSupposition(action)) return;
    play.play(action);
    const { remark } = adviser;
    if (play.miss || play.unanswered.length === 0) return this.finish();
    if (remark?.kind === 'answer' && play.faces[remark.answer.cell] !== COVERED) adviser.say(undefined);
    if (this.posed.task.reason === 'example' && !adviser.remark) adviser.hint();
  }

  /** Takes the actions that ask the solver, or put its advice away. */
  ask(action: PlayerAction, allowsHelp: boolean): void {
    const { adviser, jobs } = this;
    if (action.kind === 'tryAgain') jobs.tryAgain();
    else if (action.kind === 'stopSolver') {
      jobs.cancel('counterexample');
      adviser.dismiss();
    } else if (!allowsHelp) return;
    else if (action.kind === 'hint') adviser.hint();
    else if (action.kind === 'hintBack') adviser.previousPage();
    else if (action.kind === 'whyCell') adviser.why(action.cell);
    else if (action.kind === 'toggleOdds') adviser.toggleOdds();
  }

  /** In a worked example, a move on a cell that is drawn as supposed is neither an answer nor a miss. */
  private followsSupposition({ cell = this.play.cursor }: CellAction): boolean {
    const { remark, page } = this.adviser.advice;
    if (this.posed.task.reason !== 'example' || !remark) return false;
    return isSupposed(tellRemark(remark, this.posed.puzzle.visible).at(page)?.marks?.get(cell));
  }

  /** Advice speaks of the puzzle itself, so it ends the showing of a miss. */
  private takeHelp(): void {
    this.isHelped = true;
    this.play.miss = undefined;
    this.jobs.cancel('counterexample');
  }

  /** The proof of the missed cell, or else of the easiest one that is left. */
  private nextProof(): Remark {
    const { miss, unanswered, puzzle } = this.play;
    return this.remarkOn(
      puzzle.answers.find(({ cell }) => cell === miss?.cell) ?? unanswered.at(0) ?? puzzle.answers[0],
    );
  }

  private remarkOn(proof: Proof): Remark {
    const { faces } = this.phase === 'solved' ? this.play.puzzle.visible : this.play;
    const answer = { cell: proof.cell, mineProbability: Number(proof.isMine), proof: withoutMarked(proof, faces) };
    return { kind: 'answer', answer };
  }

  /** After the last mark, or a miss. */
  private finish(): void {
    const { task, puzzle } = this.posed;
    const isFirstEnding = !this.outcome;
    this.outcome ??=
      task.reason === 'example' ? 'example' : this.play.miss ? 'missed' : this.isHelped ? 'hinted' : 'solved';
    this.showFailure();
    this.adviser.showsOdds = false;
    this.adviser.reset();
    if (!isFirstEnding) return;
    const { outcome, ms } = this;
    const card = task.reason === 'sprint' ? undefined : cardFor(task);
    this.judged.fire({ kind: 'puzzle', card, pattern: puzzle.pattern, outcome, ms, cells: puzzle.answers.length });
  }

  /** Finds a layout in which the missed move fails. */
  private showFailure(): void {
    const { miss, puzzle } = this.play;
    this.counterexample = undefined;
    if (!miss) return;
    this.jobs.start('counterexample', { visible: puzzle.visible, cell: miss.cell, isMine: !miss.wasFlag }, (layout) => {
      this.counterexample = layout;
      this.changed.fire();
    });
  }

  private restore({ marked, cursor, miss, outcome, isHelped, showsOdds, explained }: Progress): void {
    const { play, adviser } = this;
    const { answers } = play.puzzle;
    for (const { cell, isMine } of answers)
      if (marked.includes(cell)) play.play({ kind: isMine ? 'flag' : 'reveal', cell });
    if (miss) play.play({ kind: miss.wasFlag ? 'flag' : 'reveal', cell: miss.cell });
    [play.cursor, this.outcome, this.isHelped] = [cursor, outcome, isHelped];
    this.showFailure();
    if (showsOdds) adviser.toggleOdds();
    if (!explained) return;
    const proof = answers.find(({ cell }) => cell === explained.cell);
    if (!proof) return adviser.why(explained.cell);
    const remark = this.remarkOn(proof);
    adviser.say(remark);
    // Past the last page, a hint begins anew, which ends the loop.
    while (adviser.remark === remark && adviser.advice.page < explained.page) adviser.hint();
  }
}

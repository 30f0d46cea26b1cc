import { Adviser } from '../../advice/adviser';
import { JobTracker } from '../../advice/job-tracker';
import { Signal, type Subscription } from '../../engine/signal';
import { COVERED, type Layout } from '../../engine/types';
import type { Remark } from '../../protocol/advice';
import type { JobRunner } from '../../protocol/jobs';
import type { ReviewedMove } from '../../protocol/jobs/solver';
import type { PuzzleState } from '../../protocol/practice';
import type { MoveAnswer } from '../../review/moments';
import type { Proof } from '../../solver/advice';
import { withoutMarked } from '../../solver/proofs';
import { attemptAt, type PuzzleAttempt } from '../../training/attempt';
import { tellRemark } from '../../wording/remark';
import { isSupposed } from '../../wording/told';
import type { CellAction, PlayerAction } from '../actions';
import type { Clock } from '../clock';
import { playFor } from './kinds/play-for';
import type { PuzzlePlay } from './puzzle-play';
import type { PosedPuzzle } from './puzzle-source';
import type { Progress } from './saved-attempt';
import type { SavedAttempt } from './saved-practice';
import { savedPuzzle, type SavedPuzzle } from './saved-puzzle';
import { subtractedIn } from './subtracted';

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
  private readonly savedPuzzle: SavedPuzzle;
  private counterexample: Layout | undefined;
  /** Moves that came while the solver was judging an earlier one. */
  private waiting: CellAction[] = [];

  /** `clock` is that of the whole practice, which stands still from an attempt's outcome to the next puzzle. */
  constructor(
    readonly posed: PosedPuzzle,
    private readonly clock: Pick<Clock, 'ms'>,
    workers: JobRunner,
  ) {
    const play = (this.play = playFor(posed.puzzle, posed.withFlags ?? true));
    this.savedPuzzle = savedPuzzle(posed.puzzle);
    this.startMs = clock.ms - (posed.progress?.ms ?? 0);
    this.jobs = new JobTracker(workers);
    this.adviser = new Adviser(
      {
        position: () => play.position,
        isOpen: () => this.phase === 'open' || !play.hasAnswers,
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
    return this.play.miss ? 'missed' : this.play.left === 0 ? 'solved' : 'open';
  }

  /** Whether nothing is left but to go on. After most misses, the player can still read the proof and finish. */
  get isFinished(): boolean {
    return this.play.left === 0 && (this.play.hasOneTry || !this.play.miss);
  }

  /** Whether a move waits for the solver. */
  get isJudging(): boolean {
    return this.jobs.isRunning('move', 'settle');
  }

  get faces(): Uint8Array {
    const { play } = this;
    return play.hasOneTry ? play.faces : play.pictureWith(this.counterexample);
  }

  /** What the page is told of the task. */
  get asked(): Pick<PuzzleState, 'kind' | 'goal' | 'left' | 'lit' | 'subtracts'> {
    const { puzzle, goal, left, lit } = this.play;
    return { kind: puzzle.kind, goal, left, lit, subtracts: subtractedIn(puzzle) };
  }

  get ms(): number {
    return this.clock.ms - this.startMs;
  }

  get saved(): SavedAttempt {
    const { play, outcome, ms, isHelped } = this;
    const { task, source, withFlags = true } = this.posed;
    const { remark, page, showsOdds } = this.adviser.advice;
    const progress: Progress = {
      ...{ cursor: play.cursor, outcome, ms, isHelped, showsOdds },
      ...play.marks,
      miss: play.miss,
      explained: remark?.kind === 'answer' ? { cell: remark.answer.cell, page } : undefined,
    };
    return { task, source, puzzle: this.savedPuzzle, withFlags, progress };
  }

  dispose(): void {
    this.jobs.cancel('counterexample', 'move', 'settle');
    this.adviser.dispose();
  }

  move(action: CellAction): void {
    if (this.phase !== 'open') return;
    // What still waits with no job under way was behind a judgement that failed or was stopped.
    if (!this.isJudging) this.waiting = [];
    this.waiting.push({ ...action, cell: action.cell ?? this.play.cursor });
    this.playWaiting();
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

  private playWaiting(): void {
    const { play } = this;
    while (this.phase === 'open' && !this.isJudging) {
      const action = this.waiting.shift();
      if (!action) return;
      if (this.followsSupposition(action)) continue;
      const move = play.play(action);
      if (!move) this.followMove();
      else this.askSolver(move);
    }
  }

  private askSolver(move: ReviewedMove): void {
    const { play, jobs } = this;
    const goOn = (verdict?: MoveAnswer): void => {
      // A cell that shows a number makes a new position.
      if (!play.hasAnswers) this.adviser.reset();
      this.followMove();
      if (verdict) this.showVerdict(verdict);
      this.playWaiting();
      this.changed.fire();
    };
    if (play.judge)
      jobs.start('move', move, (verdict) => {
        play.judge?.(move, verdict);
        goOn(verdict);
      });
    else
      jobs.start('settle', { visible: move.visible, cells: move.targets }, (areMines) => {
        play.settle?.(move, areMines);
        goOn();
      });
  }

  private followMove(): void {
    const { play, adviser } = this;
    const { remark } = adviser;
    if (this.phase !== 'open') return this.finish();
    adviser.noteFlags();
    if (remark?.kind === 'answer' && play.faces[remark.answer.cell] !== COVERED) adviser.say(undefined);
    if (this.posed.task.reason === 'example' && play.hasAnswers && !adviser.remark) adviser.hint();
  }

  /** A guess is answered with its verdict and the odds. */
  private showVerdict(answer: MoveAnswer): void {
    this.adviser.stand({ kind: 'move', answer });
    if (!this.adviser.showsOdds) this.adviser.toggleOdds();
  }

  /** In a worked example, a move on a cell that is drawn as supposed is neither an answer nor a miss. */
  private followsSupposition({ cell = this.play.cursor }: CellAction): boolean {
    const { remark, page } = this.adviser.advice;
    if (this.posed.task.reason !== 'example' || !remark) return false;
    return isSupposed(tellRemark(remark, this.posed.puzzle.visible).at(page)?.marks?.get(cell));
  }

  /** Advice speaks of the puzzle itself, so it ends the showing of a miss. */
  private takeHelp(): void {
    if (this.play.answeredMove) return;
    this.isHelped = true;
    this.play.miss = undefined;
    this.jobs.cancel('counterexample');
  }

  private nextProof(): Remark | undefined {
    const proof = this.play.nextProof;
    return proof && this.remarkOn(proof);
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
    this.judged.fire({
      ...attemptAt(task),
      pattern: puzzle.kind === 'guess' ? undefined : puzzle.pattern,
      outcome,
      ms,
      cells: this.play.cells,
    });
  }

  /** Finds a layout in which the missed move fails. */
  private showFailure(): void {
    const { miss, position, hasOneTry } = this.play;
    this.counterexample = undefined;
    if (!miss || hasOneTry) return;
    this.jobs.start('counterexample', { visible: position, cell: miss.cell, isMine: !miss.wasFlag }, (layout) => {
      this.counterexample = layout;
      this.changed.fire();
    });
  }

  private restore({ cursor, miss, outcome, isHelped, showsOdds, explained, ...marks }: Progress): void {
    const { play, adviser } = this;
    play.restore(marks);
    [play.cursor, play.miss, this.outcome, this.isHelped] = [cursor, miss, outcome, isHelped];
    this.showFailure();
    if (play.answeredMove) return this.jobs.start('move', play.answeredMove, (answer) => this.showVerdict(answer));
    if (showsOdds) adviser.toggleOdds();
    if (!explained) return;
    const proof = play.answerAt?.(explained.cell);
    if (!proof) return adviser.why(explained.cell);
    const remark = this.remarkOn(proof);
    adviser.say(remark);
    // Past the last page, a hint begins anew, which ends the loop.
    while (adviser.remark === remark && adviser.advice.page < explained.page) adviser.hint();
  }
}

import { checkCell } from '../../engine/grid';
import { causeOf, type ProblemData } from '../../engine/problem';
import { freshId, freshSeed, Random } from '../../engine/random';
import { Signal, type Subscription } from '../../engine/signal';
import { COVERED, NO_CELL, type Visible } from '../../engine/types';
import { NO_ADVICE, type Advice } from '../../protocol/advice';
import type { PracticePlan, PuzzleShown, PuzzleState } from '../../protocol/practice';
import type { PuzzleAttempt } from '../../training/attempt';
import { countDue, nextTask, sprintTask, type Task } from '../../training/curriculum';
import type { PlayerAction } from '../actions';
import { moveCursor } from '../../engine/cursor';
import type { Services } from '../services';
import { learnerOf, pose, type PosedPuzzle } from './puzzle-source';
import { PuzzleTurn } from './puzzle-turn';
import { Sprint } from './sprint';

/** In a sprint, a solved puzzle stays this long, so that its last mark is seen and a double click does no harm. */
const SPRINT_GAP_MS = 300;
const BLANK: Visible = { width: 5, height: 5, mines: 0, faces: new Uint8Array(25).fill(COVERED) };

/** A sitting of puzzles on one board. The next puzzle is made while the player works on this one. */
export class Practice implements Subscription {
  readonly changed = new Signal();
  turn: PuzzleTurn | undefined;
  private readonly shown: Task[] = [];
  private upcoming: Promise<PosedPuzzle>;
  private readonly sprint: Sprint | undefined;
  private isLoading = false;
  /** A sprint has ended, or the player has left. */
  isOver = false;
  /** The clocks wait, and the puzzle is hidden. */
  isPaused = false;
  private isWatched = false;
  private isSprintStored = false;
  private solved = 0;
  private due = 0;
  private problem: ProblemData | undefined;

  constructor(
    private readonly services: Services,
    readonly plan: PracticePlan,
    first?: Promise<PosedPuzzle>,
  ) {
    if (plan === 'sprint') this.sprint = new Sprint(services.now, () => this.endSprint());
    this.upcoming = first ?? this.prepare();
    void this.next();
  }

  get message(): PuzzleShown {
    const { turn, plan, solved, due, problem } = this;
    const { width, height, mines } = turn?.play.puzzle.visible ?? BLANK;
    const shownPhase = !turn || this.isLoading ? 'loading' : turn.phase;
    const phase = this.isOver ? 'over' : this.isPaused ? 'paused' : shownPhase;
    const faces = turn?.faces ?? BLANK.faces;
    const { task, source, puzzle } = turn?.posed ?? {};
    const isNamed =
      turn?.outcome !== undefined || task?.reason === 'example' || task?.reason === 'new' || plan === puzzle?.pattern;
    const state: PuzzleState = {
      ...{ plan, phase, source, solved, due, reason: task?.reason, pattern: isNamed ? puzzle?.pattern : undefined },
      ...{
        minesLeft: turn?.play.minesLeft ?? 0,
        outcome: turn?.outcome,
        ms: turn?.clock.ms ?? 0,
        miss: turn?.play.miss,
      },
      sprint: this.sprint?.state,
    };
    const advice: Advice = problem
      ? { ...NO_ADVICE, remark: { kind: 'trouble', job: 'puzzle', problem } }
      : (turn?.advice ?? NO_ADVICE);
    return {
      type: 'puzzle',
      game: turn?.play.id ?? '',
      board: { width, height, mines },
      faces: phase === 'paused' ? faces.map(() => COVERED) : faces,
      cursor: turn?.play.cursor ?? 0,
      state,
      advice: phase === 'paused' ? NO_ADVICE : advice,
    };
  }

  dispose(): void {
    this.isOver = true;
    this.sprint?.setRunning(false);
  }

  setWatched(isWatched: boolean): void {
    if (isWatched === this.isWatched) return;
    this.isWatched = isWatched;
    this.update();
  }

  /** False if the page means another puzzle. */
  followPointer(game: string, cell: number): boolean {
    if (game !== this.turn?.play.id || cell === NO_CELL) return false;
    checkCell(this.turn.play.puzzle.visible, cell);
    this.turn.play.cursor = cell;
    return true;
  }

  /** Takes the actions of a game, as far as they mean something here. */
  perform(action: PlayerAction): void {
    const { turn, sprint } = this;
    if (action.kind === 'pause' || action.kind === 'resume') {
      // A puzzle that is done has no clock to stop.
      this.isPaused = action.kind === 'pause' && (sprint !== undefined || this.isLoading || !turn?.outcome);
      return this.update();
    }
    if (this.isOver || this.isLoading || this.isPaused) return;
    if (action.kind === 'newGame' || action.kind === 'tryAgain')
      return void ((!sprint || turn?.outcome || this.problem) && this.next());
    if (!turn) return;
    const { play } = turn;
    switch (action.kind) {
      case 'openOrChord':
      case 'reveal':
      case 'chord':
      case 'flag':
        if (turn.phase === 'open') turn.move(action);
        else if (action.kind !== 'openOrChord') return;
        else if (turn.phase === 'solved' || sprint) return void this.next();
        else turn.hint();
        break;
      case 'moveCursor':
        play.cursor = moveCursor(play.puzzle.visible, play.faces, play.cursor, action.motion, action.isTurned);
        break;
      case 'setCursor':
        play.cursor = action.cell;
        break;
      case 'hint':
        if (!sprint) turn.hint();
        break;
      case 'hintBack':
        turn.turnBack();
        break;
      case 'whyCell':
        if (!sprint) turn.why(action.cell ?? play.cursor);
        break;
      case 'stopSolver':
        turn.advice = NO_ADVICE;
    }
    this.update();
  }

  private async next(): Promise<void> {
    if (this.isLoading || this.isOver) return;
    if (this.sprint?.isOver) return this.endSprint();
    this.isLoading = true;
    this.problem = undefined;
    // Nothing is said unless the wait is long enough to notice.
    const timer = setTimeout(() => this.update(), 150);
    try {
      this.begin(await this.upcoming);
    } catch (error) {
      this.problem = causeOf(error);
    }
    clearTimeout(timer);
    this.isLoading = false;
    this.upcoming = this.prepare();
    this.update();
  }

  private begin(posed: PosedPuzzle): void {
    const turn = (this.turn = new PuzzleTurn(posed, this.services));
    this.shown.push(posed.task);
    turn.changed.listen(() => this.update());
    turn.judged.listen((attempt) => {
      void this.record(attempt);
      if (attempt.outcome === 'solved') this.solved++;
      if (this.sprint && attempt.outcome === 'missed') this.sprint.misses++;
      else if (this.sprint) setTimeout(() => turn === this.turn && void this.next(), SPRINT_GAP_MS);
      // The last miss stays on show, and the player may leave from there.
      if (this.sprint?.isOver) this.storeSprint();
    });
  }

  private prepare(): Promise<PosedPuzzle> {
    const prepared = this.chooseTask().then((task) => pose(this.services, task));
    // A failure is told when the puzzle's turn comes.
    prepared.catch(() => undefined);
    return prepared;
  }

  private async chooseTask(): Promise<Task> {
    const { plan, sprint, services } = this;
    if (sprint && !this.turn) sprint.best = (await services.attempts.read()).bestSprint;
    if (plan === 'sprint') return sprintTask(this.solved + Number(this.turn !== undefined), new Random(freshSeed()));
    if (plan !== 'best') return { reason: 'chosen', pattern: plan };
    const learner = await learnerOf(services);
    this.due = countDue(learner);
    return nextTask(learner, this.shown);
  }

  private async record(attempt: Omit<PuzzleAttempt, 'id' | 'date' | 'rating'>): Promise<void> {
    const { attempts, results } = this.services;
    const [date, history] = [Date.now(), await attempts.read()];
    attempts.add({ ...attempt, id: freshId(), date, rating: history.ratingFor(attempt) });
    this.due = countDue({ history, results: (await results.read()).all, now: date });
    this.update();
  }

  private endSprint(): void {
    if (this.isOver) return;
    this.storeSprint();
    this.isOver = true;
    this.update();
  }

  private storeSprint(): void {
    if (this.isSprintStored) return;
    this.isSprintStored = true;
    this.services.attempts.add({ kind: 'sprint', id: freshId(), date: Date.now(), score: this.solved });
  }

  private update(): void {
    const isOpen = !this.isOver && !this.isLoading && this.turn !== undefined && !this.turn.outcome;
    const isRunning = isOpen && this.isWatched && !this.isPaused;
    this.turn?.clock.setRunning(isRunning);
    this.sprint?.setRunning(isRunning);
    this.changed.fire();
  }
}

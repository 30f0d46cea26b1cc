import * as v from 'valibot';
import { moveCursor } from '../../engine/cursor';
import { checkCell } from '../../engine/grid';
import { causeOf, Problem, type ProblemData } from '../../engine/problem';
import { freshId } from '../../engine/random';
import { Signal } from '../../engine/signal';
import { NO_CELL } from '../../engine/types';
import type { SetProgress } from '../../protocol/course';
import type { PracticePlan, PuzzleShown, PuzzleState } from '../../protocol/practice';
import { validate } from '../../protocol/validate';
import type { PuzzleAttempt } from '../../training/attempt';
import type { Task } from '../../training/task';
import type { PlayerAction } from '../actions';
import type { ActivityView, PageConnection, PageLink, SideActivity } from '../activity';
import { Clock } from '../clock';
import type { Services } from '../services';
import { progressOf } from './course-content';
import { CoursePage } from './course-page';
import { DOUBLE_PRESS_MS, HandOver } from './hand-over';
import { LiveAttempt } from './live-attempt';
import { PlanTasks } from './plan-tasks';
import { messageOf, viewOf } from './practice-view';
import { pose, poseAgain, type PosedPuzzle } from './puzzle-source';
import { PuzzleSync } from './puzzle-sync';
import { SavedPractice, SavedCoursePage } from './saved-practice';
import { Sprint } from './sprint';

/** In a sprint, a solved puzzle stays this long, so that its last mark is seen and a double click does no harm. */
const SPRINT_GAP_MS = 300;
/** A practice can go on for weeks of reloads, so only its latest tasks are saved. */
const SAVED_TASKS = 50;
/** After this many tasks in a row that gave no puzzle, the player is told. */
const MOST_PASSED_OVER = 30;

/** A run of puzzles on one board. The next puzzle is made ahead, as soon as its task can be chosen. */
export class Practice implements SideActivity {
  readonly changed = new Signal();
  readonly savedChanged = new Signal();
  private readonly handOver = new HandOver();
  readonly replaced = this.handOver.replaced;
  readonly sprint: Sprint | undefined;
  attempt: LiveAttempt | undefined;
  solved: number;
  set: SetProgress | undefined;
  /** Why the next puzzle could not be made. */
  problem: ProblemData | undefined;
  private readonly clock: Clock;
  private readonly shown: Task[];
  private readonly tasks: PlanTasks;
  /** It gives undefined at the plan's end. */
  private upcoming: Promise<PosedPuzzle | undefined> | undefined;
  private recorded = Promise.resolve();
  private hasRunOut = false;
  /** The press that asked for this puzzle. If it comes again at once, that is no move. */
  private lastPress: { readonly kind: PlayerAction['kind']; readonly at: number } | undefined;
  private isLoading = false;
  /** A sprint has ended, or the player has left. */
  private isOver: boolean;

  constructor(
    private readonly services: Services,
    readonly plan: PracticePlan,
    first?: Promise<PosedPuzzle | undefined>,
    private readonly restored?: SavedPractice,
  ) {
    this.solved = restored?.solved ?? 0;
    this.shown = restored?.shown ?? [];
    this.isOver = restored?.isOver ?? false;
    this.clock = new Clock(services.now, restored?.ms ?? 0, () => this.isUnderWay);
    this.clock.isPausedByPlayer = restored?.isPaused ?? false;
    if (plan === 'sprint') this.sprint = new Sprint(this.clock, () => this.tick(), restored?.sprint);
    const unfinished = restored?.attempt?.progress.outcome ? [] : this.shown.slice(-1);
    this.tasks = new PlanTasks(services, plan, plan === 'today' ? unfinished : [...this.shown]);
    this.upcoming = first;
    void this.load();
  }

  /** Brings back a practice, the map or a summary from its `saved`. Throws if that is not what it gets. */
  static restore(services: Services, stored: unknown): SideActivity {
    if (v.is(v.object({ activity: v.literal('course') }), stored)) {
      const { kind, cursor } = validate(SavedCoursePage, stored);
      return Practice.coursePage(services, kind, cursor);
    }
    const saved = validate(SavedPractice, stored);
    return new Practice(services, saved.plan, saved.attempt && poseAgain(services, saved.attempt), saved);
  }

  /** The map or the summary, from which a practice can be started. */
  static coursePage(services: Services, kind: SavedCoursePage['kind'], cursor?: number): CoursePage {
    const start = (plan: PracticePlan, press: PlayerAction['kind']): Practice => {
      const practice = new Practice(services, plan);
      practice.lastPress = { kind: press, at: services.now() };
      return practice;
    };
    return new CoursePage(services, start, kind, cursor);
  }

  get phase(): PuzzleState['phase'] {
    if (this.isOver) return 'over';
    if (this.clock.isPaused) return 'paused';
    return !this.attempt || this.isLoading ? 'loading' : this.attempt.phase;
  }

  get view(): ActivityView {
    return viewOf(this);
  }

  get message(): PuzzleShown {
    return messageOf(this);
  }

  get saved(): SavedPractice {
    const { plan, solved, isOver, clock } = this;
    return {
      ...{ activity: 'practice', version: 1, plan, solved, isOver, ms: clock.ms, isPaused: clock.isPausedByPlayer },
      shown: this.shown.slice(-SAVED_TASKS),
      sprint: this.sprint?.saved,
      attempt: this.attempt?.saved ?? this.restored?.attempt,
    };
  }

  /** Outside a sprint, a puzzle that has its outcome has no clock to stop. */
  private get isUnderWay(): boolean {
    return !this.isOver && (this.sprint !== undefined || this.isLoading || !this.attempt?.outcome);
  }

  dispose(): void {
    this.isOver = true;
    this.attempt?.dispose();
    this.handOver.dispose();
    this.updateClock();
  }

  setWatched(isWatched: boolean): void {
    // A plan may have run out before it was given a board.
    if (this.hasRunOut) queueMicrotask(() => this.finish());
    if (isWatched === this.clock.isWatched) return;
    this.clock.isWatched = isWatched;
    this.update();
  }

  noteHelp(): void {
    if (this.attempt) this.attempt.isHelped = true;
    this.savedChanged.fire();
  }

  connect({ send }: PageLink): PageConnection {
    const sync = new PuzzleSync(send);
    const show = (): void => sync.show(this.message, this.clock.isPaused ? undefined : this.attempt?.adviser.odds);
    show();
    const subscription = this.changed.listen(show);
    return { dispose: () => subscription.dispose(), followPointer: (id, cell) => this.followPointer(id, cell) };
  }

  perform(action: PlayerAction): void {
    const { attempt, sprint, clock, lastPress } = this;
    if (action.kind === lastPress?.kind && this.services.now() - lastPress.at < DOUBLE_PRESS_MS) return;
    this.lastPress = undefined;
    if (this.isOver && action.kind === 'newGame') return this.replaced.fire(new Practice(this.services, 'sprint'));
    if (action.kind === 'pause' || action.kind === 'resume') {
      clock.isPausedByPlayer = action.kind === 'pause' && this.isUnderWay;
      return this.update();
    }
    if (this.isOver || this.isLoading || clock.isPaused) return;
    if (action.kind === 'newGame' || (action.kind === 'tryAgain' && this.problem))
      return void ((!sprint || attempt?.outcome || this.problem) && this.next());
    if (!attempt) return;
    const { play } = attempt;
    switch (action.kind) {
      case 'openOrChord':
      case 'reveal':
      case 'chord':
      case 'flag':
        if (attempt.phase === 'open') attempt.move(action);
        else if (action.kind !== 'openOrChord') return;
        else if (attempt.isFinished || sprint) return this.next(action.kind);
        else attempt.adviser.hint();
        break;
      case 'moveCursor':
        play.cursor = moveCursor(play.puzzle.visible, play.faces, play.cursor, action.motion, action.isSideways);
        break;
      case 'setCursor':
        play.cursor = action.cell;
        break;
      default:
        attempt.ask(action, !sprint);
    }
    this.update();
  }

  private followPointer(id: string, cell: number): boolean {
    if (id !== this.attempt?.play.id || cell === NO_CELL) return false;
    checkCell(this.attempt.play.puzzle.visible, cell);
    this.attempt.play.cursor = cell;
    return true;
  }

  private next(press?: PlayerAction['kind']): void {
    if (this.isLoading || this.isOver) return;
    if (this.plan === 'one') return this.finish();
    if (press && !this.sprint) this.lastPress = { kind: press, at: this.services.now() };
    if (this.sprint?.isOver) this.endSprint();
    else void this.load();
  }

  private finish(): void {
    const { plan, services, handOver } = this;
    if (plan === 'one') handOver.toGame();
    else handOver.to(() => Practice.coursePage(services, plan === 'today' ? 'summary' : 'map'));
  }

  private async load(): Promise<void> {
    this.isLoading = true;
    this.problem = undefined;
    this.updateClock();
    // Nothing is said unless the wait is long enough to notice.
    const timer = setTimeout(() => this.update(), 150);
    try {
      const [posed] = await Promise.all([this.upcoming ?? this.prepare(), this.countSet()]);
      if (posed) this.begin(posed);
      else this.hasRunOut = true;
    } catch (error) {
      this.problem = causeOf(error);
    }
    clearTimeout(timer);
    if (this.hasRunOut) return this.finish();
    this.isLoading = false;
    // The rest of today's set depends on how this puzzle goes.
    this.upcoming = this.isOver || this.plan === 'today' ? undefined : this.prepare();
    this.update();
  }

  private begin(posed: PosedPuzzle): void {
    this.attempt?.dispose();
    const attempt = (this.attempt = new LiveAttempt(posed, this.clock, this.services.workers));
    const { sprint } = this;
    const goOn = (): void => void setTimeout(() => attempt === this.attempt && this.next(), SPRINT_GAP_MS);
    if (!posed.progress) this.shown.push(posed.task);
    else if (sprint && attempt.phase === 'solved') goOn();
    attempt.changed.listen(() => this.update());
    attempt.judged.listen((judged) => {
      this.recorded = this.record(judged);
      if (this.plan === 'today') {
        this.tasks.forget(posed.task);
        this.upcoming = this.prepare();
      }
      if (judged.outcome === 'solved') this.solved++;
      if (sprint && judged.outcome === 'missed') sprint.misses++;
      else if (sprint) goOn();
      // The last miss stays on show, and the player may leave from there.
      if (sprint?.isOver) this.storeSprint(sprint);
    });
  }

  private prepare(): Promise<PosedPuzzle | undefined> {
    const prepared = this.poseNext();
    // A failure is told when the puzzle is due.
    prepared.catch(() => undefined);
    return prepared;
  }

  private async poseNext(): Promise<PosedPuzzle | undefined> {
    const { sprint, services } = this;
    const level = this.solved + Number(this.attempt !== undefined);
    await this.recorded;
    if (sprint && this.shown.length === 0) sprint.best = (await services.attempts.read()).bestSprint;
    for (let passed = 0; passed < MOST_PASSED_OVER; passed++) {
      const task = this.isOver ? undefined : await this.tasks.next(level);
      const posed = task && (await pose(services, task));
      if (!task || posed) return posed;
    }
    throw new Problem('No puzzle of this kind could be made.');
  }

  private async record(attempt: Omit<PuzzleAttempt, 'id' | 'date' | 'rating'>): Promise<void> {
    const { attempts } = this.services;
    const [date, history] = [this.services.date(), await attempts.read()];
    attempts.add({ ...attempt, id: freshId(), date, rating: history.ratingFor(attempt) });
    await this.countSet();
    this.update();
  }

  private async countSet(): Promise<void> {
    if (this.plan !== 'today') return;
    const { attempts, date, utcOffset } = this.services;
    this.set = progressOf({ history: await attempts.read(), results: [], now: date(), utcOffset: utcOffset() });
  }

  private tick(): void {
    if (this.sprint?.isOver) return this.endSprint();
    this.sprint?.followClock();
    this.savedChanged.fire();
  }

  private endSprint(): void {
    if (this.isOver || !this.sprint) return;
    this.storeSprint(this.sprint);
    this.isOver = true;
    this.update();
  }

  private storeSprint(sprint: Sprint): void {
    if (sprint.isStored) return;
    sprint.isStored = true;
    this.services.attempts.add({ kind: 'sprint', id: freshId(), date: this.services.date(), score: this.solved });
  }

  /** The clock runs only while a puzzle waits for its outcome. */
  private updateClock(): void {
    this.clock.update(this.clock.ms, !this.isLoading && this.attempt !== undefined && !this.attempt.outcome);
    this.sprint?.followClock();
  }

  private update(): void {
    this.updateClock();
    this.changed.fire();
    this.savedChanged.fire();
  }
}

import { moveCursor } from '../../engine/cursor';
import { checkCell } from '../../engine/grid';
import { causeOf, Problem, type ProblemData } from '../../engine/problem';
import { freshId, freshSeed, Random } from '../../engine/random';
import { Signal } from '../../engine/signal';
import { NO_CELL } from '../../engine/types';
import type { PracticePlan, PuzzleShown, PuzzleState } from '../../protocol/practice';
import { validate } from '../../protocol/validate';
import type { Odds } from '../../solver/advice';
import type { PuzzleAttempt } from '../../training/attempt';
import { countDue, moreTasks, sprintTask, type Task } from '../../training/curriculum';
import type { PlayerAction } from '../actions';
import type { ActivityView, PageConnection, PageLink, SideActivity } from '../activity';
import { Clock } from '../clock';
import type { Services } from '../services';
import { LiveAttempt } from './live-attempt';
import { messageOf, viewOf } from './practice-view';
import { learnerOf, pose, poseAgain, type PosedPuzzle } from './puzzle-source';
import { SavedPractice } from './saved-practice';
import { Sprint } from './sprint';

/** In a sprint, a solved puzzle stays this long, so that its last mark is seen and a double click does no harm. */
const SPRINT_GAP_MS = 300;
/** A practice can go on for weeks of reloads, so only its latest tasks are saved. */
const SAVED_TASKS = 50;

/** A run of puzzles on one board. The next puzzle is made while the player works on this one. */
export class Practice implements SideActivity {
  readonly changed = new Signal();
  readonly savedChanged = new Signal();
  readonly replaced = new Signal<SideActivity | undefined>();
  readonly sprint: Sprint | undefined;
  attempt: LiveAttempt | undefined;
  solved: number;
  due = 0;
  /** Why the next puzzle could not be made. */
  problem: ProblemData | undefined;
  private readonly clock: Clock;
  private readonly shown: Task[];
  private upcoming: Promise<PosedPuzzle | undefined>;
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
    this.upcoming = first ?? this.prepare();
    void this.load();
  }

  /** Brings back a practice from its `saved`. Throws if that is not what it gets. */
  static restore(services: Services, stored: unknown): Practice {
    const saved = validate(SavedPractice, stored);
    return new Practice(services, saved.plan, saved.attempt && poseAgain(services, saved.attempt), saved);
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
    this.updateClock();
  }

  setWatched(isWatched: boolean): void {
    if (isWatched === this.clock.isWatched) return;
    this.clock.isWatched = isWatched;
    this.update();
  }

  noteHelp(): void {
    if (this.attempt) this.attempt.isHelped = true;
    this.savedChanged.fire();
  }

  connect({ send }: PageLink): PageConnection {
    let sentOdds: Odds | undefined;
    const show = (): void => {
      const odds = this.clock.isPaused ? undefined : this.attempt?.adviser.odds;
      send(this.message);
      if (odds !== sentOdds) send({ type: 'odds', odds });
      sentOdds = odds;
    };
    show();
    const subscription = this.changed.listen(show);
    return { dispose: () => subscription.dispose(), followPointer: (id, cell) => this.followPointer(id, cell) };
  }

  perform(action: PlayerAction): void {
    const { attempt, sprint, clock } = this;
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
        else if (attempt.isFinished || sprint) return this.next();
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

  private next(): void {
    if (this.isLoading || this.isOver) return;
    if (this.sprint?.isOver) this.endSprint();
    else void this.load();
  }

  private async load(): Promise<void> {
    this.isLoading = true;
    this.problem = undefined;
    this.updateClock();
    // Nothing is said unless the wait is long enough to notice.
    const timer = setTimeout(() => this.update(), 150);
    try {
      const posed = await this.upcoming;
      if (!posed) throw new Problem('That move gives no puzzle.');
      this.begin(posed);
    } catch (error) {
      this.problem = causeOf(error);
    }
    clearTimeout(timer);
    this.isLoading = false;
    if (!this.isOver) this.upcoming = this.prepare();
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
      void this.record(judged);
      if (judged.outcome === 'solved') this.solved++;
      if (sprint && judged.outcome === 'missed') sprint.misses++;
      else if (sprint) goOn();
      // The last miss stays on show, and the player may leave from there.
      if (sprint?.isOver) this.storeSprint(sprint);
    });
  }

  private prepare(): Promise<PosedPuzzle | undefined> {
    const prepared = this.chooseTask().then((task) => pose(this.services, task));
    // A failure is told when the puzzle is due.
    prepared.catch(() => undefined);
    return prepared;
  }

  private async chooseTask(): Promise<Task> {
    const { plan, sprint, services } = this;
    if (sprint && this.shown.length === 0) sprint.best = (await services.attempts.read()).bestSprint;
    if (plan === 'sprint') return sprintTask(this.solved + Number(this.attempt !== undefined), new Random(freshSeed()));
    if (plan !== 'best') return { reason: 'chosen', kind: 'pattern', pattern: plan };
    const learner = await learnerOf(services);
    this.due = countDue(learner);
    return moreTasks(learner, this.shown)[0];
  }

  private async record(attempt: Omit<PuzzleAttempt, 'id' | 'date' | 'rating'>): Promise<void> {
    const { attempts, results } = this.services;
    const [date, history] = [Date.now(), await attempts.read()];
    attempts.add({ ...attempt, id: freshId(), date, rating: history.ratingFor(attempt) });
    this.due = countDue({
      history,
      results: (await results.read()).all,
      now: date,
      utcOffset: this.services.utcOffset(),
    });
    this.update();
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
    this.services.attempts.add({ kind: 'sprint', id: freshId(), date: Date.now(), score: this.solved });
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

import { freshSeed, Random } from '../../engine/random';
import type { PracticePlan } from '../../protocol/practice';
import { RECENT_GAMES } from '../../statistics/recent-accounts';
import { isSetDone, moreTasks, sprintTask, todaysSet } from '../../training/curriculum';
import { recentResults, type Learner } from '../../training/learner';
import { cardFor, GUESS_REASONS, type GameMove, type Task } from '../../training/task';
import type { Services } from '../services';
import { learnerOf } from './puzzle-source';

/** A practice can go on for weeks of reloads, so only its latest tasks are remembered. */
const REMEMBERED = 200;

/** The tasks of a plan, one after another. */
export class PlanTasks {
  private queue: Task[] = [];

  /** `given` holds the tasks so far, whether they were finished, skipped or gave no puzzle. */
  constructor(
    private readonly services: Services,
    private readonly plan: PracticePlan,
    private given: Task[] = [],
  ) {}

  /** Undefined when the plan is at its end. A sprint's tasks grow harder with `level`. */
  async next(level: number): Promise<Task | undefined> {
    const task = await this.choose(level);
    if (task) this.given = [...this.given, task].slice(-REMEMBERED);
    return task;
  }

  /** Today's set knows from the stored attempts what is finished, and may give the same task on another day. */
  forget(task: Task): void {
    this.given = this.given.filter((each) => cardFor(each) !== cardFor(task));
  }

  private async choose(level: number): Promise<Task | undefined> {
    const { plan, services } = this;
    switch (plan) {
      case 'one':
        return undefined;
      case 'sprint':
        return sprintTask(level, new Random(freshSeed()));
      case 'today':
        return this.ofToday(await this.learnerWithLatestGames());
      case 'more':
        if (this.queue.length === 0) this.queue = moreTasks(await this.learnerWithLatestGames(), this.given);
        return this.queue.shift();
      case 'losses':
        return this.ofLosses(await learnerOf(services));
      case 'find':
      case 'guess':
        return this.ofDrill(await this.learnerWithLatestGames(), plan);
      default:
        return { reason: 'chosen', kind: 'pattern', pattern: plan };
    }
  }

  /** The long looks and poor guesses of a game are known only once it has been analysed. */
  private async learnerWithLatestGames(): Promise<Learner> {
    await this.services.analyses.catchUpWithLatest();
    return learnerOf(this.services);
  }

  /** Another task takes the place of one that was skipped or gave no puzzle. */
  private ofToday(learner: Learner): Task | undefined {
    if (isSetDone(learner)) return undefined;
    const wasGiven = (task: Task): boolean =>
      this.given.some((each) => cardFor(each) === cardFor(task) && each.reason === task.reason);
    const left = todaysSet(learner);
    const passed = new Set(left.filter(wasGiven).map(cardFor));
    return left.find((task) => !passed.has(cardFor(task))) ?? moreTasks(learner, this.given).at(0);
  }

  /** The newest first, and those that were never tried before the others. */
  private ofLosses(learner: Learner): Task | undefined {
    const tried = (task: Task): number => learner.history.timesTried(cardFor(task));
    return recentResults(learner)
      .filter(({ loss }) => loss === 'mistake')
      .map(({ id }): Task => ({ reason: 'chosen', kind: 'own', move: { game: id, event: 'loss' } }))
      .reverse()
      .sort((a, b) => tried(a) - tried(b))
      .find((task) => !this.has(task));
  }

  /** The player's own worst move of each recent game comes first. */
  private ofDrill({ analysed, history }: Learner, kind: 'find' | 'guess'): Task {
    const moves = analysed.slice(-RECENT_GAMES).flatMap(({ id, accounts }): GameMove[] => {
      const worst = (kind === 'find' ? accounts?.longLooks : accounts?.poorGuesses)?.at(0);
      return worst ? [{ game: id, event: worst.event }] : [];
    });
    const own = moves
      .map((move): Task => ({ reason: 'chosen', kind, move }))
      .findLast((task) => !this.has(task) && history.timesTried(cardFor(task)) === 0);
    if (own) return own;
    if (kind === 'find') return { reason: 'chosen', kind };
    const last = this.given.findLast((task) => task.kind === 'guess' && task.teaches);
    const next = GUESS_REASONS.findIndex((each) => last?.kind === 'guess' && each === last.teaches) + 1;
    return { reason: 'chosen', kind: 'guess', teaches: GUESS_REASONS[next % GUESS_REASONS.length] };
  }

  private has(task: Task): boolean {
    return this.given.some((each) => cardFor(each) === cardFor(task));
  }
}

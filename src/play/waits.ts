import { Signal } from '../engine/signal';
import type { WaitResult } from '../protocol/board';

export interface WaitTimes {
  /** A wait that ends sooner is not worth a game. */
  readonly longMs: number;
  /** What runs for longer is probably a server or a shell, for which nobody waits. */
  readonly lapseMs: number;
  /** A task that starts this soon after another has started or ended is a step of the same build. */
  readonly stepMs: number;
  /** A busy editor may announce tasks that it launched together this far apart. */
  readonly launchMs: number;
}

const USUAL_TIMES: WaitTimes = { longMs: 5000, lapseMs: 5 * 60_000, stepMs: 700, launchMs: 2500 };

type Timer = ReturnType<typeof setTimeout>;

type Kind = 'task' | 'command';

interface Wait {
  /** The steps that are running, each with the time at which it began. */
  readonly running: Map<object, number>;
  readonly timers: Timer[];
  /** Runs for as long as another task may join. */
  stepTimer?: Timer;
  /** Runs while results are held back for a step that may follow. */
  resultTimer?: Timer;
  launchEnds: number;
  age: 'short' | 'long' | 'lapsed';
  /** The results that are still to be told: every failure, or else that of the last step. */
  held: WaitResult[];
}

/**
 * Follows tasks and terminal commands, and keeps the results of the long ones until they are dismissed. The tasks of
 * one build are one wait, with one offer. Each terminal command is a wait of its own.
 */
export class Waits {
  /** Fires when `isOffered` or `results` may have changed. */
  readonly changed = new Signal();
  /** Something that the player was waiting for has ended. */
  readonly ended = new Signal();
  /** The newest first. */
  results: readonly WaitResult[] = [];
  private readonly waits = new Set<Wait>();

  constructor(private readonly times = USUAL_TIMES) {}

  get isOffered(): boolean {
    return [...this.waits].some(({ age }) => age === 'long');
  }

  begin(step: object, kind: Kind = 'command'): void {
    if (this.waitOf(step)) return;
    const build =
      kind === 'task' ? [...this.waits].findLast(({ stepTimer, launchEnds }) => stepTimer && launchEnds) : undefined;
    const wait = build ?? this.create();
    wait.running.set(step, performance.now());
    if (kind === 'task') wait.launchEnds = performance.now() + this.times.launchMs;
    this.awaitNextStep(wait);
  }

  end(step: object, result: WaitResult): void {
    const wait = this.waitOf(step);
    if (!wait) return;
    const { longMs, stepMs } = this.times;
    const wasLong = performance.now() - (wait.running.get(step) ?? 0) >= longMs;
    wait.running.delete(step);
    const failures = wait.held.filter(({ exitCode }) => exitCode !== 0);
    // A build with a failed step is not to look passed.
    wait.held = result.exitCode === 0 && failures.length > 0 ? failures : [result, ...failures];
    this.awaitNextStep(wait);
    if (wait.age === 'short') return;
    // What still runs, or begins next, may be a server that never ends.
    clearTimeout(wait.resultTimer);
    wait.resultTimer = setTimeout(() => this.tell(wait), wasLong ? stepMs : longMs);
  }

  /** Forgets the waits that are on offer. */
  dismissOffer(): void {
    for (const wait of this.waits) if (wait.age === 'long') this.forget(wait);
  }

  dismissResults(): void {
    this.results = [];
    this.changed.fire();
  }

  dispose(): void {
    for (const wait of this.waits) this.forget(wait);
  }

  private waitOf(step: object): Wait | undefined {
    return [...this.waits].find(({ running }) => running.has(step));
  }

  private create(): Wait {
    const grow = (age: Wait['age']) => (): void => {
      wait.age = age;
      this.changed.fire();
    };
    const timers = [setTimeout(grow('long'), this.times.longMs), setTimeout(grow('lapsed'), this.times.lapseMs)];
    const wait: Wait = { running: new Map(), timers, launchEnds: 0, age: 'short', held: [] };
    this.waits.add(wait);
    return wait;
  }

  private awaitNextStep(wait: Wait): void {
    clearTimeout(wait.stepTimer);
    // The result of a long wait must not be held up.
    const launchLeft = wait.age === 'short' ? wait.launchEnds - performance.now() : 0;
    const ms = Math.max(this.times.stepMs, launchLeft);
    wait.stepTimer = setTimeout(() => {
      wait.stepTimer = undefined;
      if (wait.running.size > 0) return;
      this.forget(wait);
      if (wait.age !== 'short') this.tell(wait);
    }, ms);
  }

  private tell(wait: Wait): void {
    const told = wait.held.splice(0);
    if (told.length === 0) return;
    const isToldAgain = (old: WaitResult): boolean =>
      told.some(({ name, exitCode }) => name === old.name && exitCode === old.exitCode);
    this.results = [...told, ...this.results.filter((old) => !isToldAgain(old))];
    this.ended.fire();
    this.changed.fire();
  }

  private forget(wait: Wait): void {
    for (const timer of [...wait.timers, wait.stepTimer, wait.resultTimer]) clearTimeout(timer);
    this.waits.delete(wait);
    this.changed.fire();
  }
}

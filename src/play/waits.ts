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

interface Wait {
  readonly running: Set<object>;
  readonly timers: Timer[];
  /** Runs for as long as another step may join. */
  stepTimer?: Timer;
  launchEnds: number;
  age: 'short' | 'long' | 'lapsed';
  result?: WaitResult;
}

/** Gathers tasks and terminal commands into waits, so that a build of several steps has one offer and one result. */
export class Waits {
  /** Fires when `isOffered` may have changed. */
  readonly changed = new Signal();
  readonly began = new Signal();
  /** A long wait is over. */
  readonly ended = new Signal<WaitResult>();
  private readonly waits = new Set<Wait>();

  constructor(private readonly times = USUAL_TIMES) {}

  get isOffered(): boolean {
    return [...this.waits].some(({ age }) => age === 'long');
  }

  begin(step: object, kind: 'task' | 'command' = 'command'): void {
    if (this.waitOf(step)) return;
    const wait = [...this.waits].findLast(({ stepTimer }) => stepTimer) ?? this.create();
    wait.running.add(step);
    if (kind === 'task') wait.launchEnds = performance.now() + this.times.launchMs;
    this.awaitNextStep(wait);
  }

  /** The first failure is the result, whatever passes after it. */
  end(step: object, result: WaitResult): void {
    const wait = this.waitOf(step);
    if (!wait) return;
    wait.running.delete(step);
    if (!wait.result || severity(result) > severity(wait.result) || wait.result.exitCode === 0) wait.result = result;
    this.awaitNextStep(wait);
  }

  /** Forgets the waits that are on offer. */
  dismiss(): void {
    for (const wait of this.waits) if (wait.age === 'long') this.forget(wait);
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
    const wait: Wait = { running: new Set(), timers, launchEnds: 0, age: 'short' };
    this.waits.add(wait);
    this.began.fire();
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
      if (wait.age !== 'short' && wait.result) this.ended.fire(wait.result);
    }, ms);
  }

  private forget(wait: Wait): void {
    for (const timer of [...wait.timers, wait.stepTimer]) clearTimeout(timer);
    this.waits.delete(wait);
    this.changed.fire();
  }
}

function severity({ exitCode }: WaitResult): number {
  return exitCode === 0 ? 0 : exitCode === undefined ? 1 : 2;
}

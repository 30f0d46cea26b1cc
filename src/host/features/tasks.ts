import * as vscode from 'vscode';
import { Signal } from '../../engine/signal';
import type { Boards } from '../board/boards';

/** A task that ends sooner is not worth a game. */
const LONG_TASK_MS = 5000;

/** Watches for tasks worth a quick game, and stops play when one of them ends. */
export class LongTasks implements vscode.Disposable {
  readonly changed = new Signal();
  private readonly tasks = new Map<vscode.TaskExecution, { isLong: boolean; timer: ReturnType<typeof setTimeout> }>();
  private readonly subscriptions = [
    vscode.tasks.onDidStartTask(({ execution }) => this.begin(execution)),
    vscode.tasks.onDidEndTaskProcess(({ execution, exitCode }) => this.end(execution, exitCode)),
    // Some tasks have no process.
    vscode.tasks.onDidEndTask(({ execution }) => this.end(execution, undefined)),
  ];

  constructor(private readonly boards: Boards) {
    for (const execution of vscode.tasks.taskExecutions) this.begin(execution);
  }

  /** Whether there is a task to wait for, and the player wants to know. */
  get isWaiting(): boolean {
    return this.isWanted && [...this.tasks.values()].some(({ isLong }) => isLong);
  }

  private get isWanted(): boolean {
    return this.boards.services.settings().playWhileWaiting;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
    for (const { timer } of this.tasks.values()) clearTimeout(timer);
  }

  private begin(execution: vscode.TaskExecution): void {
    // A watcher never ends, so nobody waits for it.
    if (execution.task.isBackground || this.tasks.has(execution)) return;
    const becomeLong = (): void => {
      task.isLong = true;
      this.changed.fire();
    };
    const task = { isLong: false, timer: setTimeout(becomeLong, LONG_TASK_MS) };
    this.tasks.set(execution, task);
  }

  private end(execution: vscode.TaskExecution, exitCode: number | undefined): void {
    const task = this.tasks.get(execution);
    if (!task) return;
    clearTimeout(task.timer);
    this.tasks.delete(execution);
    this.changed.fire();
    if (!task.isLong || !this.isWanted) return;
    for (const view of this.boards.all.filter(({ visible }) => visible)) {
      void view.slot.perform({ kind: 'pause' });
      view.send({ type: 'task', name: execution.task.name, exitCode });
    }
  }
}

import * as vscode from 'vscode';
import { excerpt } from '../../engine/problem';
import type { Waits } from '../../play/waits';
import type { BoardView } from '../board/board-view';
import type { FeatureNeeds } from '../feature-needs';

/** Play while you wait: follows tasks and terminal commands, and stops play when a long one ends. */
export function watchWaits({ boards, services }: FeatureNeeds, waits: Waits): vscode.Disposable[] {
  const { tasks, window } = vscode;
  const taskNames = new Set<string>();
  const beginTask = (execution: vscode.TaskExecution): void => {
    taskNames.add(execution.task.name);
    // A watcher never ends, so nobody waits for it.
    if (!execution.task.isBackground) waits.begin(execution, 'task');
  };
  const showResults = (view: BoardView): void => view.send({ type: 'waited', results: waits.results });
  tasks.taskExecutions.forEach(beginTask);
  return [
    waits,
    tasks.onDidStartTask(({ execution }) => beginTask(execution)),
    tasks.onDidEndTaskProcess(({ execution, exitCode }) =>
      waits.end(execution, { name: execution.task.name, exitCode }),
    ),
    // Some tasks have no process.
    tasks.onDidEndTask(({ execution }) => waits.end(execution, { name: execution.task.name })),
    // A terminal runs one command at a time, and reports no end if it is closed meanwhile.
    window.onDidStartTerminalShellExecution(({ terminal }) => isTasksOwn(terminal, taskNames) || waits.begin(terminal)),
    window.onDidEndTerminalShellExecution(({ terminal, execution, exitCode }) =>
      waits.end(terminal, { name: excerpt(execution.commandLine.value.trim() || terminal.name), exitCode }),
    ),
    window.onDidCloseTerminal((terminal) => waits.end(terminal, { name: terminal.name })),
    waits.ended.listen(() => {
      if (!services.settings().playWhileWaiting) return waits.dismissResults();
      for (const view of boards.all) if (view.visible) void view.perform({ kind: 'pause' });
    }),
    waits.changed.listen(() => boards.all.forEach(showResults)),
    ...boards.all.flatMap((view) => [
      // A page that was out of sight may have missed them.
      view.changed.listen(() => showResults(view)),
      view.dismissedResults.listen(() => waits.dismissResults()),
    ]),
  ];
}

/**
 * A task's terminal reports a command too, often before the task is announced. Nobody has typed in a new one, and one
 * that is used again was made for an earlier task.
 */
function isTasksOwn({ state, creationOptions }: vscode.Terminal, taskNames: ReadonlySet<string>): boolean {
  return !state.isInteractedWith || [...taskNames].some((name) => creationOptions.name?.includes(name));
}

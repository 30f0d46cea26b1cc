import * as vscode from 'vscode';
import { t } from '../../wording/translate';
import type { BoardView } from '../board/board-view';
import type { Boards } from '../board/boards';
import type { LongTasks } from './tasks';

/** The one status bar item: it brings back a game that is paused out of sight, or offers one while a task runs. */
export function registerStatusItem(boards: Boards, tasks: LongTasks): vscode.Disposable[] {
  const item = vscode.window.createStatusBarItem('game', vscode.StatusBarAlignment.Right);
  item.name = t('Minesweeper');
  // A save from an earlier day does not announce itself.
  const seen = new Set<BoardView>();
  let shown = '';

  const show = (text: string, tooltip: string, command: string): void => {
    if (shown === text + command) return;
    shown = text + command;
    Object.assign(item, { text, tooltip, command, accessibilityInformation: { label: tooltip } });
    item.show();
  };

  const update = (): void => {
    for (const view of boards.all) if (view.visible) seen.add(view);
    const waiting = [boards.current, ...boards.all].find(
      (view) => seen.has(view) && !view.visible && view.slot.view.status === 'playing',
    );
    if (tasks.isWaiting && !boards.all.some(({ visible }) => visible)) {
      show(`$(play) ${t('Play while you wait')}`, t('Open a quick game of Minesweeper'), 'minesweeper.quickGame');
    } else if (waiting) {
      const command = waiting === boards.views.panel ? 'minesweeper.open' : 'minesweeper.quickGame';
      show(`$(debug-pause) ${t('Minesweeper')}`, t('Resume the paused game of Minesweeper'), command);
    } else if (shown) {
      shown = '';
      item.hide();
    }
  };

  const signals = [tasks.changed, ...boards.all.flatMap((view) => [view.changed, view.slot.changed])];
  return [item, ...signals.map((signal) => signal.listen(update))];
}

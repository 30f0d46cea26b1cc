import * as vscode from 'vscode';
import type { Waits } from '../../play/waits';
import { t } from '../../wording/translate';
import type { BoardView } from '../board/board-view';
import type { FeatureNeeds } from '../feature-needs';

/** Unlike any other extension's, so that nothing comes between the offer and its cross. */
const PRIORITY = 0.099;

/** The status bar brings back a game that is paused out of sight, or offers one during a wait. */
export function registerStatusItem({ commands, boards, services }: FeatureNeeds, waits: Waits): vscode.Disposable[] {
  const item = vscode.window.createStatusBarItem('game', vscode.StatusBarAlignment.Right, PRIORITY);
  const dismiss = vscode.window.createStatusBarItem('dismiss', vscode.StatusBarAlignment.Right, PRIORITY - 0.001);
  const dismissLabel = t('Dismiss the offer of a game');
  item.name = t('Minesweeper');
  Object.assign(dismiss, {
    name: dismissLabel,
    text: '$(close)',
    tooltip: dismissLabel,
    command: 'minesweeper.dismissOffer',
    accessibilityInformation: { label: dismissLabel },
  });
  // A save from an earlier day does not announce itself.
  const seen = new Set<BoardView>();
  let shown = '';

  const show = (text: string, tooltip: string, command: string, isOffer = false): void => {
    if (shown === text + command) return;
    shown = text + command;
    if (isOffer) dismiss.show();
    else dismiss.hide();
    Object.assign(item, { text, tooltip, command, accessibilityInformation: { label: tooltip } });
    item.show();
  };

  const update = (): void => {
    for (const view of boards.all) if (view.visible) seen.add(view);
    const waiting = [boards.current, ...boards.all].find(
      (view) => seen.has(view) && !view.visible && view.slot.view.status === 'playing',
    );
    if (waits.isOffered && services.settings().playWhileWaiting && !boards.all.some(({ visible }) => visible)) {
      show(`$(play) ${t('Play while you wait')}`, t('Open a quick game of Minesweeper'), 'minesweeper.quickGame', true);
    } else if (waiting) {
      const command = waiting === boards.views.panel ? 'minesweeper.open' : 'minesweeper.quickGame';
      show(`$(debug-pause) ${t('Minesweeper')}`, t('Resume the paused game of Minesweeper'), command);
    } else if (shown) {
      shown = '';
      item.hide();
      dismiss.hide();
    }
  };

  commands.add('dismissOffer', { focus: 'own', isStandalone: true, run: () => waits.dismissOffer() });
  const signals = [waits.changed, ...boards.all.flatMap((view) => [view.changed, view.slot.changed])];
  return [item, dismiss, ...signals.map((signal) => signal.listen(update))];
}

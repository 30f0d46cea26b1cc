import * as vscode from 'vscode';
import { dayOf } from '../../engine/days';
import type { Services } from '../../play/services';
import { dailyStreak } from '../../statistics/daily-streak';
import { statisticsOf } from '../../statistics/statistics';
import { FromStatistics, type ToStatistics } from '../../protocol/statistics';
import { t } from '../../wording/translate';
import { exportAll, importAll, resetAll } from './archive-dialogs';
import { openPage } from '../platform/page';
import type { Viewers } from '../viewer/viewers';

const HISTORY_PAGE = 30;

/** The one editor tab that shows the statistics and the history. */
export class StatisticsPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private category: string | undefined;
  private historyLength = HISTORY_PAGE;

  constructor(
    private readonly services: Services,
    private readonly viewers: Viewers,
    private readonly extensionUri: vscode.Uri,
  ) {}

  dispose(): void {
    this.panel?.dispose();
  }

  show(): void {
    if (this.panel) return this.panel.reveal();
    const options = { retainContextWhenHidden: true };
    const title = t('Minesweeper Statistics');
    const panel = vscode.window.createWebviewPanel('minesweeper.statistics', title, vscode.ViewColumn.Active, options);
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'tab.svg');
    const subscriptions = [
      openPage(panel, this.extensionUri, 'statistics', FromStatistics, (message) => this.receive(message)),
      this.services.results.changed.listen(() => void this.update()),
    ];
    panel.onDidDispose(() => {
      for (const subscription of subscriptions) subscription.dispose();
      this.panel = this.category = undefined;
      this.historyLength = HISTORY_PAGE;
    });
    this.panel = panel;
    // The results load while the page does.
    void this.services.results.all();
  }

  private async receive(message: FromStatistics): Promise<void> {
    const { results } = this.services;
    switch (message.type) {
      case 'ready':
        return this.update();
      case 'choose':
        this.category = message.key;
        this.historyLength = HISTORY_PAGE;
        return this.update();
      case 'more':
        this.historyLength *= 3;
        return this.update();
      case 'review':
        return this.viewers.reviewStored(message.id);
      case 'export':
        return exportAll(results);
      case 'import':
        return importAll(this.services).finally(() => results.changed.fire());
      case 'reset':
        return resetAll(results).finally(() => results.changed.fire());
    }
  }

  private async update(): Promise<void> {
    const results = await this.services.results.all();
    const statistics = statisticsOf(results, this.category, this.historyLength);
    const message: ToStatistics = {
      type: 'statistics',
      statistics,
      dailyStreak: dailyStreak(results, dayOf(new Date())),
    };
    await this.panel?.webview.postMessage(message);
  }
}

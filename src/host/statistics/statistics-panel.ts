import type * as vscode from 'vscode';
import type { Services } from '../../play/services';
import { statisticsOf } from '../../statistics/statistics';
import { FromStatistics, type ToStatistics } from '../../protocol/statistics';
import { t } from '../../wording/translate';
import { createTab, Page } from '../platform/page';
import { playersDay } from '../platform/player-time';
import { exportAll, importAll, resetAll } from './archive-dialogs';
import type { Viewers } from '../viewer/viewers';
import type { ArchiveFiles } from './archive-files';

const HISTORY_PAGE = 30;

/** The one editor tab that shows the statistics and the history. */
export class StatisticsPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private page: Page<FromStatistics, ToStatistics> | undefined;
  private category: string | undefined;
  private historyLength = HISTORY_PAGE;

  constructor(
    private readonly services: Services,
    private readonly viewers: Viewers,
    private readonly archives: ArchiveFiles,
    private readonly extensionUri: vscode.Uri,
  ) {}

  dispose(): void {
    this.panel?.dispose();
  }

  show(): void {
    if (this.panel) return this.panel.reveal();
    const { extensionUri } = this;
    const panel = createTab('minesweeper.statistics', t('Minesweeper Statistics'), extensionUri);
    const receive = (message: FromStatistics): Promise<void> => this.receive(message);
    const subscription = this.services.results.changed.listen(() => void this.update());
    this.page = new Page(panel, { name: 'statistics', extensionUri, schema: FromStatistics, receive });
    this.page.closed.listen(() => {
      subscription.dispose();
      this.panel = this.page = this.category = undefined;
      this.historyLength = HISTORY_PAGE;
    });
    this.panel = panel;
    // The results load while the page does.
    void this.services.results.read();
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
        return exportAll(this.services, this.archives);
      case 'import':
        return importAll(this.services, this.archives).finally(() => results.changed.fire());
      case 'reset':
        return resetAll(results);
    }
  }

  private async update(): Promise<void> {
    const results = await this.services.results.read();
    const statistics = statisticsOf(results, this.category, this.historyLength);
    this.page?.send({ type: 'statistics', statistics, dailyStreak: results.dailyStreak(playersDay()) });
  }
}

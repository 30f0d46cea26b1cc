import * as vscode from 'vscode';
import { planFor } from '../../play/practice/plan-for';
import { Practice } from '../../play/practice/practice';
import { FromStatistics, type ToStatistics } from '../../protocol/statistics';
import { patternStatistics } from '../../statistics/patterns';
import { recentAccounts } from '../../statistics/recent-accounts';
import type { GameResult } from '../../statistics/result';
import { statisticsInSteps, type StatisticsView } from '../../statistics/statistics';
import { inSlices } from '../../storage/in-slices';
import { baselineOf, practiceFigures } from '../../training/progress';
import { t } from '../../wording/translate';
import { Page } from '../platform/page';
import { playersDay } from '../platform/player-time';
import { SingleTab } from '../platform/single-tab';
import type { TabNeeds } from '../tab-needs';
import type { Viewers } from '../viewer/viewers';
import { exportAll, resetAll } from './archive-dialogs';
import type { ArchiveFiles } from './archive-files';
import { importGames } from './import-dialogs';

/** The one editor tab that shows the statistics and the history. */
export class StatisticsPanel implements vscode.Disposable {
  private readonly tab: SingleTab;
  private page: Page<FromStatistics, ToStatistics> | undefined;
  private view: StatisticsView | undefined;
  /** The games that the page shows, oldest first. */
  private games: GameResult[] = [];

  constructor(
    private readonly needs: TabNeeds,
    private readonly viewers: Viewers,
    private readonly archives: ArchiveFiles,
  ) {
    this.tab = new SingleTab(
      'minesweeper.statistics',
      t('Minesweeper Statistics'),
      needs.context,
      (panel, remembered) => this.fill(panel, remembered),
    );
  }

  dispose(): void {
    this.tab.dispose();
  }

  show(): Promise<void> {
    return this.tab.show();
  }

  /** Without files or folders, it asks for them. */
  import(given?: readonly vscode.Uri[]): ReturnType<typeof importGames> {
    return importGames(this.needs.services, this.archives, given);
  }

  private fill(panel: vscode.WebviewPanel, remembered: unknown): Page<FromStatistics, ToStatistics> {
    const { results, attempts, analyses } = this.needs.services;
    const receive = (message: FromStatistics): Promise<void> => this.receive(message);
    const subscriptions = [
      results.changed.listen(() => void this.update()),
      ...[attempts, analyses].map(({ changed }) => changed.listen(() => void this.sendPatterns())),
    ];
    this.page = new Page(panel, {
      name: 'statistics',
      extensionUri: this.needs.context.extensionUri,
      remembered,
      schema: FromStatistics,
      receive,
    });
    this.page.closed.listen(() => {
      for (const subscription of subscriptions) subscription.dispose();
      [this.page, this.view, this.games] = [undefined, undefined, []];
    });
    // The results load while the page does.
    void results.read();
    return this.page;
  }

  private async receive(message: FromStatistics): Promise<void> {
    const { services, boards } = this.needs;
    switch (message.type) {
      case 'view':
        this.view = message.view;
        return this.update();
      case 'review':
        return this.viewers.reviewStored(message.id);
      case 'practise':
        return boards.begin(new Practice(services, planFor(message.train)));
      case 'export':
        return exportAll(services, this.archives);
      case 'import':
        return void (await this.import());
      case 'reset':
        return resetAll(services);
    }
  }

  private async update(): Promise<void> {
    const { results, analyses } = this.needs.services;
    const known = await results.read();
    const { view } = this;
    if (!view) return;
    const { statistics, games } = await inSlices(statisticsInSteps(known, view));
    if (view !== this.view) return;
    this.games = games;
    this.page?.send({ type: 'statistics', statistics, dailyStreak: known.dailyStreak(playersDay()) });
    await analyses.catchUp();
    await this.sendPatterns();
  }

  private async sendPatterns(): Promise<void> {
    const { attempts, analyses } = this.needs.services;
    const history = await attempts.read();
    const analysed = analyses.of(this.games);
    const isUnaided = !this.games.at(0)?.assisted;
    this.page?.send({
      type: 'patterns',
      ...(isUnaided && { accounts: recentAccounts(analysed), patterns: patternStatistics(analysed) }),
      pending: analyses.pending,
      practice: practiceFigures(history, analysed, (start) => analyses.of(baselineOf(this.games, start))),
      bestSprint: history.bestSprint,
    });
  }
}

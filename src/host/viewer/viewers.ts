import * as v from 'valibot';
import type * as vscode from 'vscode';
import { RememberedGame } from '../../protocol/viewer';
import { t } from '../../wording/translate';
import type { AnalyserPanel } from '../analyser/analyser-panel';
import { SingleTab } from '../platform/single-tab';
import type { TabNeeds } from '../tab-needs';
import { Viewer, type Subject } from './viewer';

const TAB_TYPE = 'minesweeper.review';

/** The open viewers: one for each file, and one that the player's own games share. */
export class Viewers implements vscode.Disposable {
  private readonly tab: SingleTab;
  private own: Viewer | undefined;

  constructor(
    private readonly needs: TabNeeds,
    private readonly analyser: AnalyserPanel,
  ) {
    this.tab = new SingleTab(TAB_TYPE, t('Review'), needs.context, (panel, remembered) => {
      const { game = 'none', replay }: RememberedGame = v.is(RememberedGame, remembered) ? remembered : {};
      const load: Subject['load'] = async () => ({ text: replay ?? (await needs.services.results.textOf(game)) });
      this.own = this.attach(panel, { load }, remembered);
      this.own.page.closed.listen(() => (this.own = undefined));
      return this.own.page;
    });
  }

  get memory(): vscode.Memento {
    return this.needs.context.workspaceState;
  }

  dispose(): void {
    this.tab.dispose();
  }

  attach(panel: vscode.WebviewPanel, subject: Subject, remembered?: unknown): Viewer {
    return new Viewer(panel, subject, this.needs, this.analyser, remembered);
  }

  /** Shows the replay of one of the player's own games. */
  async review(text: string): Promise<void> {
    await this.tab.show();
    this.own?.show({ load: () => Promise.resolve({ text }) });
  }

  async reviewStored(id: string): Promise<void> {
    return this.review(await this.needs.services.results.textOf(id));
  }
}

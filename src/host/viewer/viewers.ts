import * as v from 'valibot';
import * as vscode from 'vscode';
import { VIEWER_COMMANDS } from '../../protocol/commands';
import { RememberedGame } from '../../protocol/viewer';
import { t } from '../../wording/translate';
import type { AnalyserPanel } from '../analyser/analyser-panel';
import type { Boards } from '../board/boards';
import { setContext } from '../platform/context-keys';
import { registerCommand } from '../platform/register-command';
import { SingleTab } from '../platform/single-tab';
import { Viewer, type Subject } from './viewer';

/** The open viewers: one for each file, and one that the player's own games share. */
export class Viewers implements vscode.Disposable {
  private readonly open = new Set<Viewer>();
  private readonly tab: SingleTab;
  private own: Viewer | undefined;
  private readonly commands = VIEWER_COMMANDS.map((name) => registerCommand(name, () => this.focused?.run(name)));

  constructor(
    private readonly boards: Boards,
    private readonly analyser: AnalyserPanel,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.tab = new SingleTab('minesweeper.review', t('Review'), extensionUri, (panel, remembered) => {
      const { game = 'none', replay }: RememberedGame = v.is(RememberedGame, remembered) ? remembered : {};
      this.own = this.attach(panel, {
        load: async () => ({ text: replay ?? (await boards.services.results.textOf(game)) }),
      });
      return this.own.page;
    });
    this.noteFocus();
  }

  private get focused(): Viewer | undefined {
    return [...this.open].find(({ page }) => page.focused);
  }

  dispose(): void {
    for (const each of [this.tab, ...this.commands]) each.dispose();
  }

  attach(panel: vscode.WebviewPanel, subject: Subject): Viewer {
    const viewer = new Viewer(panel, subject, this.boards, this.analyser, this.extensionUri);
    this.open.add(viewer);
    viewer.page.changed.listen(() => this.noteFocus());
    viewer.page.closed.listen(() => {
      this.open.delete(viewer);
      this.noteFocus();
    });
    return viewer;
  }

  /** Shows the replay of one of the player's own games. */
  async review(text: string): Promise<void> {
    await this.tab.show();
    await this.own?.show({ load: () => Promise.resolve({ text }) });
  }

  async reviewStored(id: string): Promise<void> {
    return this.review(await this.boards.services.results.textOf(id));
  }

  private noteFocus(): void {
    setContext('viewerFocused', this.focused !== undefined);
  }
}

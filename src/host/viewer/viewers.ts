import type * as vscode from 'vscode';
import type { GameRecord } from '../../engine/record';
import { VIEWER_COMMANDS } from '../../protocol/commands';
import { t } from '../../wording/translate';
import type { Boards } from '../board/boards';
import { setContext } from '../platform/context-keys';
import { createTab } from '../platform/page';
import { registerCommand } from '../platform/register-command';
import { Viewer, type Subject } from './viewer';

/** The open viewers: one for each file, and one that the player's own games share. */
export class Viewers implements vscode.Disposable {
  private readonly open = new Set<Viewer>();
  private own: Viewer | undefined;
  private readonly commands = VIEWER_COMMANDS.map((name) => registerCommand(name, () => this.focused?.run(name)));

  constructor(
    private readonly boards: Boards,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.noteFocus();
  }

  private get focused(): Viewer | undefined {
    return [...this.open].find(({ page }) => page.focused);
  }

  dispose(): void {
    for (const command of this.commands) command.dispose();
  }

  attach(panel: vscode.WebviewPanel, subject: Subject): Viewer {
    const viewer = new Viewer(panel, subject, this.boards, this.extensionUri);
    this.open.add(viewer);
    viewer.page.changed.listen(() => this.noteFocus());
    viewer.page.closed.listen(() => {
      this.open.delete(viewer);
      if (this.own === viewer) this.own = undefined;
      this.noteFocus();
    });
    return viewer;
  }

  review(record: GameRecord): Promise<void> {
    return this.showOwn({ load: (content) => content.show({ kind: 'replay', record }) });
  }

  async reviewStored(id: string): Promise<void> {
    const text = await this.boards.services.results.textOf(id);
    return this.showOwn({ load: (content) => content.readStored(text) });
  }

  private async showOwn(subject: Subject): Promise<void> {
    if (this.own) {
      this.own.panel.reveal();
      return this.own.refresh(subject);
    }
    const panel = createTab('minesweeper.review', t('Review'), this.extensionUri);
    this.own = this.attach(panel, subject);
  }

  private noteFocus(): void {
    setContext('viewerFocused', this.focused !== undefined);
  }
}

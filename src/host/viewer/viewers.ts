import * as vscode from 'vscode';
import type { GameRecord } from '../../engine/record';
import { RECORD_EXTENSION } from '../../formats/native/record-text';
import { encodeText } from '../../formats/text/lines';
import { VIEWER_COMMANDS } from '../../protocol/commands';
import { t } from '../../wording/translate';
import type { Boards } from '../board/boards';
import { registerCommand } from '../board/register-commands';
import { setContext } from '../platform/context-keys';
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
    return [...this.open].find(({ focused }) => focused);
  }

  dispose(): void {
    for (const command of this.commands) command.dispose();
  }

  attach(panel: vscode.WebviewPanel, subject: Subject): Viewer {
    const viewer = new Viewer(panel, subject, this.boards, this.extensionUri);
    this.open.add(viewer);
    viewer.focusChanged.listen(() => this.noteFocus());
    panel.onDidDispose(() => {
      this.open.delete(viewer);
      if (this.own === viewer) this.own = undefined;
    });
    return viewer;
  }

  review(record: GameRecord): Promise<void> {
    return this.showOwn({ load: (content) => content.show({ kind: 'replay', record }) });
  }

  async reviewStored(id: string): Promise<void> {
    const bytes = encodeText(await this.boards.services.results.textOf(id));
    return this.showOwn({ load: (content) => content.read(bytes, `${id}${RECORD_EXTENSION}`) });
  }

  private async showOwn(subject: Subject): Promise<void> {
    if (this.own) {
      this.own.panel.reveal();
      return this.own.refresh(subject);
    }
    const options = { retainContextWhenHidden: true };
    const panel = vscode.window.createWebviewPanel(
      'minesweeper.review',
      t('Review'),
      vscode.ViewColumn.Active,
      options,
    );
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'tab.svg');
    this.own = this.attach(panel, subject);
  }

  private noteFocus(): void {
    setContext('viewerFocused', this.focused !== undefined);
  }
}

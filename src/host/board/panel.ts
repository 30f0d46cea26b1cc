import * as vscode from 'vscode';
import { t } from '../../wording/translate';
import { createTab, tabIcon } from '../platform/page';
import { tabsOfType } from '../platform/single-tab';
import type { BoardView } from './board-view';

export const PANEL_TYPE = 'minesweeper.game';

/** How long the editor gets to restore a tab by itself. */
const RESTORE_GRACE_MS = 1500;

/** Outlives the host, so that a revived tab never takes the keyboard from the terminal or the sidebar. */
const HAD_FOCUS = 'panelHadFocus';

/** The one editor tab that shows the main game. */
export class Panel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private revival: ReturnType<typeof setTimeout> | undefined;
  private readonly watcher = vscode.window.tabGroups.onDidChangeTabs(() => this.reviveSoon());

  constructor(
    private readonly view: BoardView,
    private readonly context: vscode.ExtensionContext,
  ) {
    const { workspaceState } = context;
    view.changed.listen(() => {
      if (this.panel && workspaceState.get(HAD_FOCUS) !== view.focused)
        void workspaceState.update(HAD_FOCUS, view.focused);
    });
    this.reviveSoon();
  }

  get isActiveTab(): boolean {
    return tabsOfType(PANEL_TYPE).some((tab) => tab.isActive && tab.group.isActive);
  }

  dispose(): void {
    clearTimeout(this.revival);
    this.watcher.dispose();
  }

  show(preserveFocus = false): void {
    if (this.panel) return this.panel.reveal(undefined, preserveFocus);
    const stale = tabsOfType(PANEL_TYPE);
    const viewColumn = stale[0]?.group.viewColumn ?? vscode.ViewColumn.Active;
    this.adopt(createTab(PANEL_TYPE, t('Minesweeper'), this.context.extensionUri, { viewColumn, preserveFocus }));
    if (stale.length > 0) void vscode.window.tabGroups.close(stale, true).then(undefined, () => undefined);
  }

  adopt(panel: vscode.WebviewPanel): void {
    if (this.panel) return void panel.dispose();
    this.panel = panel;
    panel.title = t('Minesweeper');
    panel.iconPath = tabIcon(this.context.extensionUri);
    this.view.attach(panel);
    panel.onDidDispose(() => (this.panel = undefined));
  }

  /** A restarted extension host inherits a tab that looks alive, but that the editor never hands back. */
  private reviveSoon(): void {
    clearTimeout(this.revival);
    if (this.panel) return;
    this.revival = setTimeout(() => {
      const tab = tabsOfType(PANEL_TYPE).find(({ isActive }) => isActive);
      if (tab && !this.panel) this.show(!tab.group.isActive || !this.context.workspaceState.get(HAD_FOCUS));
    }, RESTORE_GRACE_MS);
  }
}

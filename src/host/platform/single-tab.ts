import * as vscode from 'vscode';
import { Signal } from '../../engine/signal';
import { reviveWhenSeen } from './dead-tabs';
import { insistOnFocus, type FocusTarget } from './insist-on-focus';
import { createTab, tabIcon } from './page';
import { waitAtMost } from '../../storage/wait';

/** How long the editor gets to hand a tab back. After a restart of the extension host it never does. */
const RESTORE_MS = 3000;
/** The editor's commands name its groups in words. */
const GROUPS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

interface TabPage extends FocusTarget {
  readonly remembered: Signal<object>;
}

/** The workspace's state keeps what a tab's page remembers, for a page that a restarted host has to make anew. */
export type TabContext = Pick<vscode.ExtensionContext, 'extensionUri' | 'workspaceState'>;

/** An editor tab of which there is at most one, and which comes back after a reload. */
export class SingleTab implements vscode.Disposable {
  private open: { readonly panel: vscode.WebviewPanel; readonly page: FocusTarget } | undefined;
  private readonly subscriptions: vscode.Disposable;
  private readonly adopted = new Signal();

  /** `fill` puts a page into a tab, and returns it. For one that comes back, it gets what the page had remembered. */
  constructor(
    private readonly type: string,
    private readonly title: string,
    private readonly context: TabContext,
    private readonly fill: (panel: vscode.WebviewPanel, remembered?: unknown) => TabPage,
  ) {
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(type, {
        deserializeWebviewPanel: (panel, remembered) => Promise.resolve(this.adopt(panel, remembered)),
      }),
      reviveWhenSeen(
        (tab) => !this.open && tabsOfType(type).includes(tab),
        () => this.show(),
      ),
    );
  }

  /** The tab is left open, so that the editor can bring it back. */
  dispose(): void {
    this.subscriptions.dispose();
  }

  async show(): Promise<void> {
    const wasOpen = this.open;
    if (!wasOpen) await this.restore();
    if (this.open) this.open.panel.reveal();
    else this.create();
    const { open } = this;
    if (!open) return;
    void insistOnFocus(open.page, {
      loading: wasOpen ? undefined : open.page.roundTrip(),
      onlyIfTaken: !wasOpen,
      isWanted: () => this.open === open && open.panel.active,
      ask: () => open.panel.reveal(),
    });
  }

  private create(): void {
    const stale = tabsOfType(this.type);
    const remembered = stale.length > 0 ? this.context.workspaceState.get(this.type) : undefined;
    this.adopt(createTab(this.type, this.title, this.context.extensionUri), remembered);
    if (stale.length > 0) void vscode.window.tabGroups.close(stale, true).then(undefined, () => undefined);
  }

  /** A tab from before a reload keeps what its page remembered, but is handed back only once it is seen. */
  private async restore(): Promise<void> {
    const tab = tabsOfType(this.type).at(0);
    const group = tab && GROUPS.at(tab.group.viewColumn - 1);
    if (!group) return;
    const restored = waitAtMost(RESTORE_MS, (finish) => this.adopted.listen(finish));
    await vscode.commands.executeCommand(`workbench.action.focus${group}EditorGroup`);
    await vscode.commands.executeCommand('workbench.action.openEditorAtIndex', tab.group.tabs.indexOf(tab));
    return restored;
  }

  private adopt(panel: vscode.WebviewPanel, remembered?: unknown): void {
    if (this.open) return void panel.dispose();
    panel.title = this.title;
    panel.iconPath = tabIcon(this.context.extensionUri);
    panel.onDidDispose(() => (this.open = undefined));
    const page = this.fill(panel, remembered);
    void this.context.workspaceState.update(this.type, remembered);
    page.remembered.listen((state) => void this.context.workspaceState.update(this.type, state));
    this.open = { panel, page };
    this.adopted.fire();
  }
}

export function tabsOfType(type: string): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(type));
}

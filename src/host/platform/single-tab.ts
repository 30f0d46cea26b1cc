import * as vscode from 'vscode';
import { createTab, tabIcon } from './page';

/** An editor tab of which there is at most one, and which comes back after a reload. */
export class SingleTab implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private readonly serializer: vscode.Disposable;

  /** `fill` puts a page into a tab. For one that comes back, it gets what the page had remembered. */
  constructor(
    private readonly type: string,
    private readonly title: string,
    private readonly extensionUri: vscode.Uri,
    private readonly fill: (panel: vscode.WebviewPanel, remembered?: unknown) => void,
  ) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(type, {
      deserializeWebviewPanel: (panel, remembered) => Promise.resolve(this.adopt(panel, remembered)),
    });
  }

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  /** The tab is left open, so that the editor can bring it back. */
  dispose(): void {
    this.serializer.dispose();
  }

  show(): void {
    if (this.panel) return this.panel.reveal();
    // A tab from before the reload has no page until it is first seen.
    const dormant = tabsOfType(this.type);
    this.adopt(createTab(this.type, this.title, this.extensionUri));
    if (dormant.length > 0) void vscode.window.tabGroups.close(dormant, true).then(undefined, () => undefined);
  }

  private adopt(panel: vscode.WebviewPanel, remembered?: unknown): void {
    if (this.panel) return void panel.dispose();
    this.panel = panel;
    panel.title = this.title;
    panel.iconPath = tabIcon(this.extensionUri);
    panel.onDidDispose(() => (this.panel = undefined));
    this.fill(panel, remembered);
  }
}

export function tabsOfType(type: string): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(type));
}

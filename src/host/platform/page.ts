import type * as v from 'valibot';
import * as vscode from 'vscode';
import { causeOf, Problem } from '../../engine/problem';
import { Signal } from '../../engine/signal';
import type { WorkerPool } from '../../jobs/pool';
import { CallMessage, Calls } from '../../protocol/calls';
import { PageReport } from '../../protocol/page-report';
import { readQuestion } from '../../protocol/questions';
import { isMessageOf, validate } from '../../protocol/validate';
import { warn } from '../prompts/notify';
import { pageHtml, type PageName } from './page-html';
import { noteUtcOffset } from './player-time';

/** A page that hangs, or is still loading, must not hold up a command for longer. */
const PATIENCE_MS = 1000;

/** A page is shown in an editor tab or in the sidebar. */
export type Surface = vscode.WebviewPanel | vscode.WebviewView;

export interface PageOptions<Received> {
  readonly name: PageName;
  readonly extensionUri: vscode.Uri;
  /** What an earlier page remembered, for one that the editor has given no state. */
  readonly remembered?: unknown;
  readonly schema: v.GenericSchema<unknown, Received>;
  readonly receive: (message: Received) => void | PromiseLike<void>;
  /** With these, the page may ask the solver about positions of its own. */
  readonly workers?: WorkerPool;
}

/** What a prompt needs to know of the pages that are open. */
export type OpenPage = Pick<Page<unknown, unknown>, 'visible' | 'focused' | 'roundTrip'>;

const loaded = new Set<OpenPage>();
/** The open pages that have been heard from. */
export const loadedPages: ReadonlySet<OpenPage> = loaded;
/** The keys now go to a page that nobody sees. */
export const hiddenPageTookFocus = new Signal();

/** A key that a prompt would have taken, had it been open. */
export const typedOnPage = new Signal<string>();

/** One of the extension's pages in a webview: it validates what the page sends, and follows its focus. */
export class Page<Received, Sent> implements vscode.Disposable {
  /** Its visibility or its focus changed. */
  readonly changed = new Signal();
  /** The editor has closed it. */
  readonly closed = new Signal();
  /** The player has pressed Escape, and is typing on. */
  readonly leaving = new Signal();
  readonly remembered = new Signal<object>();
  focused = false;
  keyIsRepeating = false;
  private readonly webview: vscode.Webview;
  private readonly subscriptions: vscode.Disposable[];
  private readonly calls: Calls<object>;

  constructor(
    private readonly surface: Surface,
    private readonly options: PageOptions<Received>,
  ) {
    const webview = (this.webview = surface.webview);
    const { workers } = options;
    this.calls = new Calls(
      (message) => void webview.postMessage(message),
      workers && ((name, input, signal) => workers.result(...readQuestion(name, input), { signal })),
    );
    const dist = vscode.Uri.joinPath(options.extensionUri, 'dist');
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
    webview.html = pageHtml(webview, dist, options.name, options.remembered);
    const onDidShowOrHide: vscode.Event<unknown> =
      'onDidChangeViewState' in surface ? surface.onDidChangeViewState : surface.onDidChangeVisibility;
    this.subscriptions = [
      webview.onDidReceiveMessage((data: unknown) => this.receive(data).catch(warn)),
      // A hidden page never reports its blur.
      onDidShowOrHide(() => this.setFocused(this.focused && surface.visible)),
      surface.onDidDispose(() => {
        this.dispose();
        this.closed.fire();
      }),
    ];
  }

  get visible(): boolean {
    return this.subscriptions.length > 0 && this.surface.visible;
  }

  dispose(): void {
    for (const subscription of this.subscriptions.splice(0)) subscription.dispose();
    this.calls.dispose();
    loaded.delete(this);
    this.focused = this.keyIsRepeating = false;
  }

  send(message: Sent): void {
    void this.webview.postMessage(message);
  }

  /** Resolves once the page has got all that was sent to it before, and all that it sent meanwhile has arrived. */
  roundTrip(): Promise<void> {
    return new Promise((resolve) => {
      const patience = new AbortController();
      const finish = (): void => {
        clearTimeout(timer);
        patience.abort();
        resolve();
      };
      const timer = setTimeout(finish, PATIENCE_MS);
      void this.calls.roundTrip(patience.signal).then(finish);
    });
  }

  private async receive(data: unknown): Promise<void> {
    loaded.add(this);
    if (isMessageOf(CallMessage, data)) this.calls.receive(data);
    else if (!isMessageOf(PageReport, data)) await this.options.receive(this.read(data));
    else if (data.type === 'repeat') this.keyIsRepeating = data.repeating;
    else if (data.type === 'leaving') this.leaving.fire();
    else if (data.type === 'typed') typedOnPage.fire(data.key);
    else if (data.type === 'remembered') this.remembered.fire(data.state);
    else {
      noteUtcOffset(data.utcOffset);
      this.setFocused(data.focused && this.visible);
      if (data.focused && !this.visible) hiddenPageTookFocus.fire();
    }
  }

  private read(data: unknown): Received {
    try {
      return validate(this.options.schema, data);
    } catch (error) {
      throw new Problem('A message from the page was ignored. {0}', causeOf(error));
    }
  }

  private setFocused(focused: boolean): void {
    this.focused = focused;
    this.keyIsRepeating = false;
    this.changed.fire();
  }
}

/** An editor tab for a page, which keeps its content while it is hidden. */
export function createTab(
  type: string,
  title: string,
  extensionUri: vscode.Uri,
  where: { viewColumn: vscode.ViewColumn; preserveFocus?: boolean } = { viewColumn: vscode.ViewColumn.Active },
): vscode.WebviewPanel {
  const panel = vscode.window.createWebviewPanel(type, title, where, { retainContextWhenHidden: true });
  panel.iconPath = tabIcon(extensionUri);
  return panel;
}

export function tabIcon(extensionUri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(extensionUri, 'media', 'tab.svg');
}

import * as vscode from 'vscode';
import { Problem } from '../../engine/problem';
import type { GameRecord } from '../../engine/record';
import type { ActivityStore } from '../../play/activities';
import type { SideActivity } from '../../play/activity';
import type { GameSlots } from '../../play/game-slots';
import type { SlotName } from '../../storage/saves/save-names';
import type { UnfinishedGame, UnfinishedGames } from '../../storage/saves/unfinished-games';
import { setContext } from '../platform/context-keys';
import { insistOnFocus } from '../platform/insist-on-focus';
import { waitAtMost } from '../../storage/wait';
import { BoardView } from './board-view';
import { KeyGate } from './key-gate';
import { Panel } from './panel';

export const SIDEBAR_VIEW = 'minesweeper.sidebar';
const LOADING_MS = 10_000;

/** The window's two boards, and which of them the keys and the palette mean. */
export class Boards implements vscode.Disposable {
  readonly panel: Panel;
  readonly views: Readonly<Record<SlotName, BoardView>>;
  private readonly windowWatcher: vscode.Disposable;
  private last: BoardView;
  /** Grows with each request for the focus, and with each click. A board may get the focus without the player. */
  private focusRequests = 0;

  constructor(
    slots: GameSlots,
    context: vscode.ExtensionContext,
    private readonly unfinished: UnfinishedGames,
    store: ActivityStore,
  ) {
    const { extensionUri } = context;
    const keyGate = new KeyGate();
    this.views = {
      panel: new BoardView(slots, 'panel', extensionUri, keyGate, store),
      sidebar: new BoardView(slots, 'sidebar', extensionUri, keyGate, store),
    };
    this.panel = new Panel(this.views.panel, context);
    this.last = this.views.panel;
    for (const view of this.all) {
      view.changed.listen(() => this.noteFocus(view));
      view.clicked.listen(() => this.focusRequests++);
    }
    this.windowWatcher = vscode.window.onDidChangeWindowState(() => this.all.forEach(({ changed }) => changed.fire()));
    // A host that was killed may have left the keys set.
    this.noteFocus(this.last);
  }

  get all(): BoardView[] {
    return [this.views.panel, this.views.sidebar];
  }

  /** The board last played, unless only the other one is in sight. */
  get current(): BoardView {
    return this.last.visible ? this.last : (this.all.find(({ visible }) => visible) ?? this.last);
  }

  dispose(): void {
    this.panel.dispose();
    this.windowWatcher.dispose();
  }

  /** Puts the saved games and activities on the boards, once. */
  async restore(): Promise<void> {
    await Promise.all(this.all.map((view) => view.restore()));
  }

  /** The current board, with what was saved on it. */
  async restored(): Promise<BoardView> {
    await this.restore();
    return this.current;
  }

  makeCurrent(view: BoardView): void {
    this.last = view;
  }

  /** Brings a board into sight, and leaves the keyboard where it is. */
  async show(view: BoardView): Promise<void> {
    if (view.visible) return;
    if (view === this.views.panel) this.panel.show(true);
    else await vscode.commands.executeCommand(`${SIDEBAR_VIEW}.focus`, { preserveFocus: true });
  }

  /** Shows a board and gives it the keyboard. */
  async focus(view: BoardView): Promise<void> {
    this.last = view;
    view.keyGate.open();
    const request = ++this.focusRequests;
    if (view.focused) {
      // Asking would take the keys away for a moment. But a report of its blur may be on the way.
      await view.roundTrip();
      if (view.focused) return view.send({ type: 'focus' });
      if (request !== this.focusRequests) return;
    }
    await this.askForFocus(view);
    void insistOnFocus(view, {
      loading: waitForView(view, () => view.isDrawn),
      isWanted: () => request === this.focusRequests && view.visible,
      ask: () => this.askForFocus(view),
    });
  }

  /** Focuses a board and waits until it can take a move, which a page that is still loading cannot. */
  async bringUp(view: BoardView): Promise<void> {
    await this.focus(view);
    await waitForView(view, () => view.activities.isWatched);
  }

  /** Ends another activity or a pause, and brings the game up. */
  async resume(view: BoardView): Promise<void> {
    view.activities.returnToGame();
    await view.slot.perform({ kind: 'resume' });
    await this.bringUp(view);
  }

  /** Puts an unfinished game back on a board, and brings that up. */
  async resumeUnfinished(unfinished: UnfinishedGame, view: BoardView): Promise<void> {
    const game = await this.unfinished.take(unfinished, view.slot.name);
    if (!game) throw new Problem('That game has been taken or discarded in another window.');
    view.slot.resume(game);
    await this.resume(view);
  }

  /** Puts a game on a board, the panel's unless another is named, and brings that up. */
  async play(record: GameRecord, view = this.views.panel): Promise<void> {
    await this.restore();
    view.slot.load(record);
    view.activities.returnToGame();
    return this.bringUp(view);
  }

  /** Gives a board to another activity than its game, and brings that up. */
  async begin(activity: SideActivity, view = this.current): Promise<void> {
    await this.restore();
    view.activities.begin(activity);
    return this.bringUp(view);
  }

  /** Escape's keybindings move the focus without the host, and say so by `hasMoved`. */
  async returnToCode(hasMoved: boolean): Promise<void> {
    this.focusRequests++;
    void (hasMoved ? this.last : this.current).perform({ kind: 'pause' });
    if (hasMoved) return;
    const { all, activeTabGroup } = vscode.window.tabGroups;
    // The same choice as in scripts/manifest.mjs.
    // One command only: a webview that is told to take the focus does so late, even from the editor that replaced it.
    let command = 'focusActiveEditorGroup';
    if (this.panel.isActiveTab) {
      if (all.some((group) => group !== activeTabGroup && group.activeTab)) command = 'focusPreviousGroup';
      else if (activeTabGroup.tabs.length > 1) command = 'openPreviousRecentlyUsedEditorInGroup';
    }
    await vscode.commands.executeCommand(`workbench.action.${command}`);
  }

  private async askForFocus(view: BoardView): Promise<void> {
    if (view === this.views.panel) this.panel.show();
    else await vscode.commands.executeCommand(`${SIDEBAR_VIEW}.focus`);
    view.send({ type: 'focus' });
  }

  private noteFocus(view: BoardView): void {
    if (view.focused) this.last = view;
    const boardFocused = this.all.some(({ focused }) => focused);
    // In a browser, the window does not notice focus that goes straight into a webview.
    const windowFocused = vscode.window.state.focused || boardFocused;
    for (const each of this.all) each.activities.setWatched(each.isDrawn && windowFocused);
    setContext('boardFocused', boardFocused);
    setContext(
      'boardVisible',
      this.all.some(({ visible }) => visible),
    );
  }
}

async function waitForView(view: BoardView, isReady: () => boolean): Promise<void> {
  if (!isReady()) await waitAtMost(LOADING_MS, (finish) => view.changed.listen(() => isReady() && finish()));
}

import * as vscode from 'vscode';
import { FromBoard, type ToBoard } from '../../protocol/board';
import type { BoardCommand } from '../../protocol/commands';
import { PageSync } from '../../play/page-sync';
import { Signal } from '../../engine/signal';
import type { GameSlot } from '../../play/game-slot';
import { openPage, type Surface } from '../platform/page';

/** Connects a table to the webview that shows it, for as long as there is one. */
export class BoardView {
  /** Visibility or focus changed. */
  readonly changed = new Signal();
  readonly commanded = new Signal<BoardCommand>();
  focused = false;
  keyIsRepeating = false;
  private surface: Surface | undefined;
  private feed: PageSync | undefined;
  private subscriptions: vscode.Disposable[] = [];

  constructor(
    readonly table: GameSlot,
    private readonly extensionUri: vscode.Uri,
  ) {}

  get visible(): boolean {
    return this.surface?.visible ?? false;
  }

  /** Whether the page is in sight and has loaded. */
  get isDrawn(): boolean {
    return this.visible && this.feed !== undefined;
  }

  attach(surface: Surface, onDidChangeVisibility: vscode.Event<unknown>): void {
    this.detach();
    this.surface = surface;
    this.subscriptions = [
      openPage(surface, this.extensionUri, 'board', FromBoard, (message) => this.receive(message)),
      onDidChangeVisibility(() => this.update()),
      vscode.window.onDidChangeWindowState(() => this.update()),
      surface.onDidDispose(() => this.detach()),
    ];
    this.update();
  }

  detach(): void {
    for (const subscription of this.subscriptions.splice(0)) subscription.dispose();
    this.feed?.dispose();
    this.surface = this.feed = undefined;
    this.update();
  }

  send(message: ToBoard): void {
    void this.surface?.webview.postMessage(message);
  }

  sendOptions(): void {
    this.feed?.sendOptions();
  }

  private receive(message: FromBoard): void {
    switch (message.type) {
      case 'ready':
        this.feed?.dispose();
        this.feed = new PageSync(this.table, (reply) => this.send(reply));
        this.feed.start();
        return this.update();
      case 'focus':
        this.focused = message.focused;
        this.keyIsRepeating = false;
        return this.update();
      case 'repeat':
        this.keyIsRepeating = message.repeating;
        return;
      case 'command':
        return this.commanded.fire(message.name);
      case 'resume':
        return this.table.session.setPaused(false);
      case 'caughtUp':
        return this.feed?.noteCaughtUp();
      case 'ping':
        return this.send({ type: 'pong' });
      default:
        return this.feed?.receive(message);
    }
  }

  private update(): void {
    // A hidden page never reports its blur.
    if (!this.visible) this.focused = this.keyIsRepeating = false;
    this.changed.fire();
  }
}

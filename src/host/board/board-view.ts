import type * as vscode from 'vscode';
import { Signal } from '../../engine/signal';
import type { GameSlot } from '../../play/game-slot';
import { PageSync } from '../../play/page-sync';
import { FromBoard, type ToBoard } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import { Page, type Surface } from '../platform/page';

/** Connects a slot to the page that shows it, for as long as there is one. */
export class BoardView {
  /** Visibility or focus changed. */
  readonly changed = new Signal();
  readonly commanded = new Signal<GameCommand>();
  private page: Page<FromBoard, ToBoard> | undefined;
  private sync: PageSync | undefined;

  constructor(
    readonly slot: GameSlot,
    private readonly extensionUri: vscode.Uri,
  ) {}

  get visible(): boolean {
    return this.page?.visible ?? false;
  }

  get focused(): boolean {
    return this.page?.focused ?? false;
  }

  get keyIsRepeating(): boolean {
    return this.page?.keyIsRepeating ?? false;
  }

  /** Whether the page is in sight and has loaded. */
  get isDrawn(): boolean {
    return this.visible && this.sync !== undefined;
  }

  attach(surface: Surface): void {
    this.detach();
    const { extensionUri } = this;
    const receive = (message: FromBoard): Promise<void> | void => this.receive(message);
    this.page = new Page(surface, { name: 'board', extensionUri, schema: FromBoard, receive });
    this.page.changed.listen(() => this.changed.fire());
    this.page.closed.listen(() => this.detach());
    this.changed.fire();
  }

  send(message: ToBoard): void {
    this.page?.send(message);
  }

  sendOptions(): void {
    this.sync?.sendOptions();
  }

  private detach(): void {
    this.page?.dispose();
    this.sync?.dispose();
    this.page = this.sync = undefined;
    this.changed.fire();
  }

  private receive(message: FromBoard): Promise<void> | void {
    switch (message.type) {
      case 'reveal':
      case 'flag':
      case 'chord':
        if (!this.sync?.followPointer(message.game, message.cell)) return;
        return this.slot.perform({ kind: message.type, cell: message.cell });
      case 'point':
        return void this.sync?.followPointer(message.game, message.cell);
      case 'ready':
        this.sync?.dispose();
        this.sync = new PageSync(this.slot, (reply) => this.send(reply));
        this.sync.start();
        return this.changed.fire();
      case 'command':
        return this.commanded.fire(message.name);
      case 'resume':
        return this.slot.perform({ kind: 'resume' });
      case 'caughtUp':
        return this.sync?.noteCaughtUp();
      case 'ping':
        return this.send({ type: 'pong' });
    }
  }
}

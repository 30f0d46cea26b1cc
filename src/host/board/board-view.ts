import type * as vscode from 'vscode';
import { Signal } from '../../engine/signal';
import type { GameSlot } from '../../play/game-slot';
import type { GameSlots } from '../../play/game-slots';
import { PageSync } from '../../play/page-sync';
import { FromBoard, type ToBoard } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import type { SlotName } from '../../storage/saves/save-names';
import { Page, type Surface } from '../platform/page';
import { KeyGate } from './key-gate';

/** Connects a slot to the page that shows it, for as long as there is one. */
export class BoardView {
  /** Visibility or focus changed. */
  readonly changed = new Signal();
  readonly commanded = new Signal<GameCommand>();
  readonly slot: GameSlot;
  readonly keyGate = new KeyGate();
  /** Whether the page shows the board on its side. */
  isTurned = false;
  cursorIsInSight = true;
  private page: Page<FromBoard, ToBoard> | undefined;
  private sync: PageSync | undefined;

  constructor(
    private readonly slots: GameSlots,
    name: SlotName,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.slot = slots[name];
  }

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
    this.page.changed.listen(() => {
      if (this.focused) this.keyGate.open();
      this.changed.fire();
    });
    this.page.closed.listen(() => this.detach());
    // The saves are read while the page loads.
    void this.slots.restore();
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
    this.isTurned = false;
    this.cursorIsInSight = true;
    this.changed.fire();
  }

  private async startSync(): Promise<void> {
    const { page } = this;
    await this.slots.restore();
    if (page !== this.page) return;
    this.sync?.dispose();
    this.sync = new PageSync(this.slot, (reply) => this.send(reply));
    this.sync.start();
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
        return this.startSync();
      case 'turned':
        return void (this.isTurned = message.isTurned);
      case 'cursorSight':
        return void (this.cursorIsInSight = message.isInSight);
      case 'command':
        return this.commanded.fire(message.name);
      case 'resume':
        this.keyGate.open();
        return this.slot.perform({ kind: 'resume' });
      case 'caughtUp':
        return this.sync?.noteCaughtUp();
      case 'ping':
        return this.send({ type: 'pong' });
    }
  }
}

import type * as vscode from 'vscode';
import { Signal } from '../../engine/signal';
import type { PlayerAction } from '../../play/actions';
import type { GameSlot } from '../../play/game-slot';
import type { GameSlots } from '../../play/game-slots';
import { PageSync } from '../../play/page-sync';
import { Practice } from '../../play/practice/practice';
import { FromBoard, type ToBoard } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import type { SlotName } from '../../storage/saves/save-names';
import { Page, type Surface } from '../platform/page';
import type { KeyGate } from './key-gate';

/** Connects a slot to the page that shows it, for as long as there is one. */
export class BoardView {
  /** Visibility or focus changed. */
  readonly changed = new Signal();
  readonly commanded = new Signal<GameCommand>();
  /** The player has clicked a cell or a button. */
  readonly clicked = new Signal();
  /** The player has dismissed the results of the tasks that they waited for. */
  readonly dismissedResults = new Signal();
  readonly slot: GameSlot;
  /** Whether the page shows the board on its side. */
  isTurned = false;
  cursorIsInSight = true;
  /** While there is one, it has the board, and the slot's game waits. */
  practice: Practice | undefined;
  isWatched = false;
  private page: Page<FromBoard, ToBoard> | undefined;
  private sync: PageSync | undefined;

  constructor(
    private readonly slots: GameSlots,
    name: SlotName,
    private readonly extensionUri: vscode.Uri,
    readonly keyGate: KeyGate,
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

  get isPaused(): boolean {
    return this.practice?.isPaused ?? this.slot.view.paused;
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
    this.page.leaving.listen(() => this.keyGate.close());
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

  /** Resolves once the page has got all that was sent to it before. */
  roundTrip(): Promise<void> | undefined {
    return this.page?.roundTrip();
  }

  /** Hands an action to whatever has the board. */
  perform(action: PlayerAction): Promise<void> | void {
    if (!this.practice) return this.slot.perform(action);
    if (this.practice.isOver && action.kind === 'newGame')
      return this.setPractice(new Practice(this.slot.services, 'sprint'));
    return this.practice.perform(action);
  }

  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    this.slot.setWatched(isWatched && !this.practice);
    this.practice?.setWatched(isWatched);
  }

  /** Undefined brings the game back. */
  setPractice(practice: Practice | undefined): void {
    if (practice === this.practice) return;
    this.practice?.dispose();
    this.practice = practice;
    if (practice) {
      void this.slot.perform({ kind: 'pause' });
      practice.changed.listen(() => practice === this.practice && this.send(practice.message));
    }
    this.setWatched(this.isWatched);
    this.showAll();
  }

  private showAll(): void {
    this.sync?.start();
    if (this.practice) this.send(this.practice.message);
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
    this.sync = new PageSync(
      this.slot,
      (reply) => (!this.practice || reply.type === 'options') && this.send(reply),
      (then) => void this.roundTrip()?.then(then),
    );
    this.showAll();
    this.changed.fire();
  }

  private receive(message: FromBoard): Promise<void> | void {
    switch (message.type) {
      case 'reveal':
      case 'flag':
      case 'chord':
      case 'whyCell':
      case 'point':
        if (!(this.practice ?? this.sync)?.followPointer(message.game, message.cell) || message.type === 'point')
          return;
        this.clicked.fire();
        this.keyGate.open();
        return this.perform({ kind: message.type, cell: message.cell });
      case 'ready':
        return this.startSync();
      case 'turned':
        return void (this.isTurned = message.isTurned);
      case 'cursorSight':
        return void (this.cursorIsInSight = message.isInSight);
      case 'command':
        this.clicked.fire();
        return this.commanded.fire(message.name);
      case 'resume':
        this.clicked.fire();
        this.keyGate.open();
        return this.perform({ kind: 'resume' });
      case 'dismissResults':
        return this.dismissedResults.fire();
    }
  }
}

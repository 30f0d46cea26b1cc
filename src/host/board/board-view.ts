import type * as vscode from 'vscode';
import { Signal } from '../../engine/signal';
import type { PlayerAction } from '../../play/actions';
import { Activities, type ActivityStore } from '../../play/activities';
import type { Activity } from '../../play/activity';
import type { GameSlot } from '../../play/game-slot';
import type { GameSlots } from '../../play/game-slots';
import { FromBoard, type ToBoard } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import type { SlotName } from '../../storage/saves/save-names';
import { Page, type Surface } from '../platform/page';
import type { KeyGate } from './key-gate';

/** Connects a board's activity to the page that shows it, for as long as there is one. */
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
  isSideways = false;
  cursorIsInSight = true;
  readonly activities: Activities;
  private page: Page<FromBoard, ToBoard> | undefined;

  constructor(
    private readonly slots: GameSlots,
    name: SlotName,
    private readonly extensionUri: vscode.Uri,
    readonly keyGate: KeyGate,
    store: ActivityStore,
  ) {
    this.slot = slots[name];
    this.activities = new Activities(this.slot, store);
  }

  get activity(): Activity {
    return this.activities.current;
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
    return this.visible && this.activities.isConnected;
  }

  /** Puts the saved game and activity on the board, once. */
  async restore(): Promise<void> {
    await this.slots.restore();
    this.activities.restore();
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
    void this.restore();
    this.changed.fire();
  }

  send(message: ToBoard): void {
    this.page?.send(message);
  }

  /** Resolves once the page has got all that was sent to it before. */
  roundTrip(): Promise<void> | undefined {
    return this.page?.roundTrip();
  }

  perform(action: PlayerAction): Promise<void> | void {
    return this.activity.perform(action);
  }

  private detach(): void {
    this.page?.dispose();
    this.activities.connect(undefined);
    this.page = undefined;
    this.isSideways = false;
    this.cursorIsInSight = true;
    this.changed.fire();
  }

  private async connect(): Promise<void> {
    const { page } = this;
    await this.restore();
    if (page !== this.page) return;
    this.activities.connect({
      send: (message) => this.send(message),
      whenDrawn: (then) => void this.roundTrip()?.then(then),
    });
    this.changed.fire();
  }

  private receive(message: FromBoard): Promise<void> | void {
    switch (message.type) {
      case 'reveal':
      case 'flag':
      case 'chord':
      case 'whyCell':
      case 'point':
        if (!this.activities.followPointer(message.game, message.cell) || message.type === 'point') return;
        this.clicked.fire();
        this.keyGate.open();
        return this.perform({ kind: message.type, cell: message.cell });
      case 'ready':
        return this.connect();
      case 'sideways':
        return void (this.isSideways = message.isSideways);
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

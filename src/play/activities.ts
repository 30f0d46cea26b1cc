import { cellCount } from '../engine/grid';
import type { Activity, PageConnection, PageLink, SideActivity } from './activity';
import { GameActivity } from './game-activity';
import type { GameSlot } from './game-slot';
import { optionsOf } from './page-sync';

/** Each save holds the whole board, so one of more cells than this waits until the player has rested for this long. */
const [MOST_CELLS_SAVED_AT_ONCE, SAVE_AFTER_MS] = [10_000, 1000];

/** Where the side activity of each board is kept through a reload. */
export interface ActivityStore {
  /** Undefined if the board had none, or if it cannot be read. */
  load(board: string): SideActivity | undefined;
  save(board: string, saved: object | undefined): void;
}

/** Holds the one activity that a board has, and connects it to the board's page. */
export class Activities {
  isWatched = false;
  private readonly game: Activity;
  private side: SideActivity | undefined;
  private page: PageLink | undefined;
  private connection: PageConnection | undefined;
  private isRestored = false;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly slot: GameSlot,
    private readonly store: ActivityStore,
  ) {
    this.game = new GameActivity(slot);
  }

  get current(): Activity {
    return this.side ?? this.game;
  }

  get isConnected(): boolean {
    return this.page !== undefined;
  }

  /** Brings back the activity from before a reload, once. The slot's game must have been restored first. */
  restore(): void {
    if (this.isRestored) return;
    this.isRestored = true;
    const side = this.store.load(this.slot.name);
    if (side) this.begin(side);
  }

  begin(side: SideActivity): void {
    side.savedChanged.listen(() => side === this.side && this.saveSoon(side));
    side.replaced.listen((next) => (next ? this.begin(next) : this.returnToGame()));
    this.switchTo(side);
  }

  returnToGame(): void {
    if (this.side) this.switchTo(undefined);
  }

  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    this.game.setWatched(isWatched && !this.side);
    this.side?.setWatched(isWatched);
  }

  /** Shows the activity on a page that has just loaded, or on none. */
  connect(page: PageLink | undefined): void {
    this.connection?.dispose();
    this.page = page;
    this.sendOptions();
    this.connection = page && this.current.connect(page);
  }

  followPointer(id: string, cell: number): boolean {
    return this.connection?.followPointer(id, cell) ?? false;
  }

  sendOptions(): void {
    this.page?.send({ type: 'options', options: optionsOf(this.slot) });
  }

  private switchTo(side: SideActivity | undefined): void {
    const { page } = this;
    this.connect(undefined);
    this.side?.dispose();
    this.side = side;
    if (side) void this.game.perform({ kind: 'pause' });
    this.setWatched(this.isWatched);
    this.connect(page);
    this.save();
  }

  private saveSoon({ view }: SideActivity): void {
    if (!this.isWatched || cellCount(view.board) <= MOST_CELLS_SAVED_AT_ONCE) return this.save();
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.save(), SAVE_AFTER_MS);
  }

  private save(): void {
    clearTimeout(this.saveTimer);
    this.store.save(this.slot.name, this.side?.saved);
  }
}

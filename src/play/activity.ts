import type { Signal, Subscription } from '../engine/signal';
import type { Board, LaidBoard, Position } from '../engine/types';
import type { ToBoard } from '../protocol/board';
import type { GameCommand } from '../protocol/commands';
import type { CellAction, PlayerAction } from './actions';
import type { GameView } from './game-view';

/** What a player is doing on a board, such as a game or a practice. The editor's side knows only this of it. */
export interface Activity {
  readonly view: ActivityView;
  /** The one way in, for clicks, keys and commands. An action that means nothing here is ignored. */
  perform(action: PlayerAction): Promise<void> | void;
  setWatched(isWatched: boolean): void;
  /** To be called when its position is shown somewhere that can solve it. */
  noteHelp(): void;
  /** Sends a page all that it is to show, and then every change, until the connection is disposed of. */
  connect(page: PageLink): PageConnection;
}

/** An activity that has the board for a while, during which the board's game waits. */
export interface SideActivity extends Activity, Subscription {
  /** What brings it back after a reload, as JSON. */
  readonly saved: object;
  readonly savedChanged: Signal;
  /** It gives the board to another activity, or back to the game. */
  readonly replaced: Signal<SideActivity | undefined>;
}

/** An activity as the editor's side reads it. It is true of the moment at which it was made. */
export interface ActivityView {
  /** Names the game or the puzzle on show. */
  readonly id: string;
  readonly board: Board;
  readonly isPaused: boolean;
  readonly acceptsMoves: boolean;
  /** The id of the stored game from which the position on show was taken. */
  readonly sourceGame?: string;
  /** The game on show, if it is lost. */
  readonly lostGame?: GameView;
  /** What the analyser gets. Undefined while there is no position yet. */
  position(): Position | undefined;
  toCopy(): Copyable;
  /** Why an action on a cell would do nothing, which the player cannot tell from the board. */
  obstacleAt?(cell: number, kind: CellAction['kind']): string | undefined;
  /** The groups of the More menu. */
  menu(): MenuRow[][];
}

/** A whole board, whose mines a copy gives away, or a puzzle's position. Either is undefined until there is one. */
export type Copyable =
  { readonly laid: LaidBoard | undefined; readonly onReveal?: () => void } | { readonly puzzle: Position | undefined };

/** `icon` is a codicon. A row that does not apply is left out. */
export type MenuRow = readonly [command: GameCommand, icon: string, label: string, applies?: boolean];

export interface PageLink {
  readonly send: (message: ToBoard) => void;
  /** Calls back once the page has drawn all that was sent to it. */
  readonly whenDrawn?: (then: () => void) => void;
}

export interface PageConnection extends Subscription {
  /** Moves the cursor to where the page has it already. False if the page means another game or puzzle. */
  followPointer(id: string, cell: number): boolean;
}

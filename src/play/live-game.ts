import { UNCHANGED, type Changed, type Game } from '../engine/game';
import { centreOf, sameBoard } from '../engine/grid';
import { kindOf, type GameKind } from '../engine/kinds';
import type { Playback } from '../engine/playback';
import { isProgress, redealBetween, type Action, type GameEvent, type GameRecord } from '../engine/record';
import { NO_CELL, type Layout, type Move, type Position } from '../engine/types';
import type { SavedGame } from '../storage/saves/saved-game';
import { Clock } from './clock';
import { Signal } from '../engine/signal';

/** One live game: its record, its clock, its cursor and its pauses. */
export class LiveGame {
  readonly record: GameRecord;
  readonly kind: GameKind;
  readonly playback: Playback;
  readonly game: Game;
  /** Something that a player can see has changed. */
  readonly changed = new Signal<Changed>();
  /** The record has grown. It fires after `changed`, so that drawing never waits for saving. */
  readonly recorded = new Signal<GameEvent>();
  /** Cells have opened or closed, or the game has ended or come back: what could be deduced before no longer holds. */
  readonly positionChanged = new Signal();
  cursor: number;
  private readonly clock: Clock;

  constructor(
    readonly saved: SavedGame,
    now: () => number,
  ) {
    const { record, playback } = saved;
    this.record = record;
    this.kind = kindOf(record);
    this.playback = playback;
    this.game = this.playback.game;
    this.clock = new Clock(now, this.playback.ms, () => this.inProgress);
    this.cursor = lastCell(record.events) ?? record.start ?? centreOf(record.board);
    this.clock.isPausedByPlayer =
      record.events.findLast(({ kind }) => kind === 'pause' || kind === 'resume')?.kind === 'pause';
  }

  get ms(): number {
    return this.clock.ms;
  }

  get inProgress(): boolean {
    return this.game.status === 'playing';
  }

  get paused(): boolean {
    return this.clock.isPaused;
  }

  get acceptsMoves(): boolean {
    return !this.paused && !this.game.isOver;
  }

  /** The cell that is known to be safe on a board laid beforehand, until something is open. */
  get start(): number | undefined {
    return this.game.openCount === 0 ? (this.record.start ?? this.playback.firstOpened) : undefined;
  }

  /** Whether the next move is the first, and cannot or need not be a guess. */
  get hasSafeStart(): boolean {
    const { mode, firstClick } = this.record;
    return this.start !== undefined || (!this.game.isDealt && (mode !== 'classic' || firstClick !== 'any'));
  }

  /** What the solver may see. */
  visible(): Position {
    return { ...this.game.board, faces: this.game.faces.slice() };
  }

  /** Whether the game in progress has the same board, mines and moves as another record. */
  standsAt({ origin, board, events }: GameRecord): boolean {
    if (!this.inProgress || origin !== this.record.origin || !sameBoard(board, this.record.board)) return false;
    const [own, other] = [this.record.events.filter(isProgress), events.filter(isProgress)];
    return own.length === other.length && own.every((event, index) => isSameEvent(event, other[index]));
  }

  /** Lays the mines, or moves some that are hidden. */
  deal(layout: Layout): void {
    const former = this.playback.layout;
    this.append(former ? redealBetween(former, layout) : { kind: 'deal', layout });
  }

  play(move: Move): void {
    if (this.acceptsMoves) this.append(move);
  }

  /** Makes a move that had to wait for the solver, even if the game was paused meanwhile. */
  complete(move: Move): void {
    this.append(move);
  }

  noteHelp(): void {
    if (!this.playback.assisted) this.append({ kind: 'help' });
  }

  undo(): void {
    if (!this.paused && this.game.canUndo) this.append({ kind: 'undo' });
  }

  redo(): void {
    if (this.acceptsMoves && this.game.canRedo) this.append({ kind: 'redo' });
  }

  noteStored(): void {
    this.append({ kind: 'stored' });
  }

  setCursor(cell: number): void {
    this.cursor = cell;
    this.changed.fire(UNCHANGED);
  }

  setPaused(paused: boolean): void {
    if (!this.inProgress || paused === this.clock.isPausedByPlayer) return;
    this.clock.isPausedByPlayer = paused;
    this.append({ kind: paused ? 'pause' : 'resume', cell: this.cursor }, 'all');
  }

  /** A game that nobody can see is paused, and goes on by itself when it is seen again. */
  setWatched(watched: boolean): void {
    if (watched === this.clock.isWatched) return;
    this.clock.isWatched = watched;
    if (!this.inProgress || this.clock.isPausedByPlayer) return;
    if (!watched) return this.append({ kind: 'leave', cell: this.cursor }, 'all');
    this.clock.update();
    this.changed.fire('all');
  }

  private append(action: Action, redraw?: 'all'): void {
    const event = { ...action, ms: this.clock.ms };
    const { game } = this;
    const [wasPaused, wasOver, wereOpen] = [this.paused, game.isOver, game.openCount];
    const changed = this.playback.apply(event);
    this.record.events.push(event);
    this.clock.update(event.ms);
    this.changed.fire(redraw ?? (wasPaused || this.paused ? 'all' : changed));
    this.recorded.fire(event);
    if (wasOver !== game.isOver || wereOpen !== game.openCount) this.positionChanged.fire();
  }
}

function lastCell(events: readonly GameEvent[]): number | undefined {
  const event = events.findLast((each) => 'cell' in each && each.cell !== NO_CELL);
  return event && 'cell' in event ? event.cell : undefined;
}

function isSameEvent(a: GameEvent, b: GameEvent): boolean {
  if (a.kind === 'deal' && b.kind === 'deal') return a.layout.every((mine, cell) => mine === b.layout[cell]);
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

import { UNCHANGED, type Changed, type Game } from '../engine/game';
import { centreOf } from '../engine/grid';
import { Playback } from '../engine/playback';
import type { Action, GameEvent, GameRecord } from '../engine/record';
import { NO_CELL, type Layout, type Move } from '../engine/types';
import { Clock } from './clock';
import { Signal } from './signal';

/** One live game: its record, its clock, its cursor and its pauses. */
export class Session {
  readonly playback: Playback;
  readonly game: Game;
  /** Something that a player can see has changed. */
  readonly changed = new Signal<Changed>();
  /** The record has grown. It fires after `changed`, so that drawing never waits for saving. */
  readonly recorded = new Signal<GameEvent>();
  cursor: number;
  private readonly clock: Clock;
  private pausedByPlayer: boolean;
  private watched = false;

  constructor(
    readonly record: GameRecord,
    now: () => number,
  ) {
    this.playback = Playback.of(record);
    this.game = this.playback.game;
    this.clock = new Clock(now, this.playback.ms);
    this.cursor = lastCell(record.events) ?? record.start ?? centreOf(record.board);
    this.pausedByPlayer = record.events.findLast(({ kind }) => kind !== 'stored')?.kind === 'pause';
  }

  get ms(): number {
    return this.clock.ms;
  }

  get inProgress(): boolean {
    return this.game.status === 'playing';
  }

  get paused(): boolean {
    return this.inProgress && (this.pausedByPlayer || !this.watched);
  }

  get acceptsMoves(): boolean {
    return !this.paused && !this.game.isOver;
  }

  /** The cell that is known to be safe on a board laid beforehand, until something is open. */
  get start(): number | undefined {
    return this.game.openCount === 0 ? (this.record.start ?? this.playback.firstOpened) : undefined;
  }

  deal(layout: Layout): void {
    this.append({ kind: 'deal', layout });
  }

  play(move: Move): void {
    if (this.acceptsMoves) this.append(move);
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
    if (!this.inProgress || paused === this.pausedByPlayer) return;
    this.pausedByPlayer = paused;
    this.append({ kind: paused ? 'pause' : 'resume', cell: this.cursor }, 'all');
  }

  /** A game that nobody can see is paused, and goes on by itself when it is seen again. */
  setWatched(watched: boolean): void {
    if (watched === this.watched) return;
    this.watched = watched;
    if (!this.inProgress || this.pausedByPlayer) return;
    if (!watched) return this.append({ kind: 'leave', cell: this.cursor }, 'all');
    this.clock.start();
    this.changed.fire('all');
  }

  private append(action: Action, redraw?: 'all'): void {
    const event = { ...action, ms: this.clock.ms };
    const wasPaused = this.paused;
    const changed = this.playback.apply(event);
    this.record.events.push(event);
    if (this.inProgress && !this.paused) this.clock.start();
    else this.clock.stopAt(event.ms);
    this.changed.fire(redraw ?? (wasPaused === this.paused ? changed : 'all'));
    this.recorded.fire(event);
  }
}

function lastCell(events: readonly GameEvent[]): number | undefined {
  const event = events.findLast((each) => 'cell' in each && each.cell !== NO_CELL);
  return event && 'cell' in event ? event.cell : undefined;
}

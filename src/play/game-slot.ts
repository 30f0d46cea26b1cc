import { moveCursor, type Motion } from './cursor';
import type { Changed } from '../engine/game';
import { checkCell, LEVELS } from '../engine/grid';
import type { GameRecord } from '../engine/record';
import { COVERED, NO_CELL, type Board, type Mode, type Move } from '../engine/types';
import { SeatSaves } from '../storage/saves/seat-saves';
import type { Services } from './services';
import { SolverHelp } from './solver-help';
import { laidRecord, newRecord } from './new-records';
import { LiveGame } from './live-game';
import type { Settings } from './settings';
import { Signal, type Subscription } from '../engine/signal';

export type SlotName = 'panel' | 'sidebar';

/** A place to play, in the panel or the sidebar: one game after another, each saved as it goes. */
export class GameSlot {
  readonly changed = new Signal<Changed>();
  readonly adviceChanged = new Signal();
  session!: LiveGame;
  assistant!: SolverHelp;
  /** The last game that was left unfinished, which the player can take back. */
  private abandoned: GameRecord | undefined;
  private subscriptions: Subscription[] = [];
  private watched = false;
  private saving: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly saves: SeatSaves,
    readonly services: Services,
  ) {
    const { current, abandoned } = saves.stored;
    this.abandoned = abandoned;
    this.seat(current ?? this.freshRecord(LEVELS[services.settings().level]));
  }

  static async restore(seat: SlotName, services: Services): Promise<GameSlot> {
    const saves = await SeatSaves.restore(services.saves, seat);
    const record = saves.stored.current;
    const table = new GameSlot(saves, services);
    if (record) table.save();
    if (!record?.events.some(({ kind }) => kind === 'stored')) table.storeResult(table.session);
    return table;
  }

  get canTakeBack(): boolean {
    return this.abandoned !== undefined;
  }

  /** The games that this table holds, on the board or abandoned. */
  get records(): GameRecord[] {
    return [this.session.record, ...(this.abandoned ? [this.abandoned] : [])];
  }

  get isWatched(): boolean {
    return this.watched;
  }

  /** Resolves when all that has happened so far is written. */
  async settled(): Promise<void> {
    for (let waited; waited !== this.saving;) await (waited = this.saving);
  }

  /** Stops the clock, and gives writes that have failed a last try. */
  close(): Promise<void> {
    this.setWatched(false);
    this.track(this.saves.save());
    return this.settled();
  }

  setWatched(watched: boolean): void {
    const comesIntoSight = watched && !this.watched;
    this.watched = watched;
    this.session.setWatched(watched);
    // A loss that was restored has no verdict yet, and gets none before somebody looks.
    if (comesIntoSight && this.session.game.isOver && !this.assistant.advice.remark) this.assistant.coach.review();
  }

  /** Opens a covered cell. With `mayChord`, a number whose flags are all placed opens its neighbours. */
  reveal(cell: number, mayChord: boolean): void {
    const { game, kind, start } = this.session;
    if (kind.firstClickOpensStart && start !== undefined && game.faces[cell] === COVERED) {
      this.session.setCursor(start);
      return this.play({ kind: 'open', cell: start });
    }
    const chord: Move = { kind: 'chord', cell };
    const chords = mayChord && game.faces[cell] < COVERED && game.targets(chord).length > 0;
    this.play(chords ? chord : { kind: 'open', cell });
  }

  chord(cell: number): void {
    this.play({ kind: 'chord', cell });
  }

  flag(cell: number): void {
    this.play({ kind: this.services.settings().questionMarks ? 'cycle' : 'flag', cell });
  }

  /** A board that is still being made is called off, or its clock would start behind the player's back. */
  pause(): void {
    if (!this.session.game.isDealt) this.assistant.holdMoves();
    this.session.setPaused(true);
  }

  giveUp(): void {
    this.session.setPaused(false);
    this.assistant.holdMoves();
    if (this.session.inProgress) this.play({ kind: 'resign', cell: NO_CELL });
  }

  moveCursor(motion: Motion): void {
    const { game, cursor, paused } = this.session;
    if (!paused) this.session.setCursor(moveCursor(game.board, game.faces, cursor, motion));
  }

  /** Undo on a board that is still untouched brings back the game that it replaced. */
  undo(): void {
    const isMoveWaiting = this.assistant.dealer.isWaiting;
    this.assistant.holdMoves();
    if (isMoveWaiting) return;
    if (this.session.game.status === 'ready' && !this.session.game.canUndo) this.takeBack();
    else this.session.undo();
  }

  redo(): void {
    this.assistant.holdMoves();
    this.session.redo();
  }

  /** Without a board, it is the same size again; after a lesson, the first real level. */
  newGame(board?: Board, mode?: Mode): void {
    const { record, kind } = this.session;
    const again = kind.nextBoard === 'usual-level' ? LEVELS[this.services.settings().level] : record.board;
    this.load(this.freshRecord(board ?? again, mode));
  }

  retry(): void {
    const { record, playback } = this.session;
    if (!playback.layout || playback.game.status === 'ready') return;
    // The retry can show the mines of a game that is then taken back.
    if (this.session.inProgress) this.session.noteHelp();
    const origin = this.session.kind.retriesAsItself ? record.origin : 'retry';
    const laid = laidRecord(record.board, record.mode, origin, playback.layout, record.start ?? playback.firstOpened);
    this.load({ ...laid, ...(record.daily && { daily: record.daily }) });
  }

  takeBack(): void {
    if (this.abandoned) this.load(this.abandoned);
  }

  /** Hands the game to another table, and lays a new board here. */
  moveTo(other: GameSlot): void {
    const { record, cursor } = this.leave();
    other.load(record);
    other.session.setCursor(cursor);
    this.clearFor(other);
  }

  /** A crash during `moveTo` leaves the game on both tables. */
  finishMoveTo(other: GameSlot): void {
    const { id, events } = this.session.record;
    if (!other.records.some((record) => record.id === id && record.events.length >= events.length)) return;
    this.leave();
    this.clearFor(other);
  }

  /** Puts a game on the board. One that it interrupts is kept, to be taken back. */
  load(record: GameRecord): void {
    const former = this.leave();
    if (former.inProgress && former.kind.isKept) this.abandoned = former.record;
    else if (record === this.abandoned) this.abandoned = undefined;
    this.seat(record);
    if (former.game.faces.length === this.session.game.faces.length && record.events.length === 0) {
      this.session.cursor = former.cursor;
    }
    this.changed.fire('all');
    this.save();
  }

  /** An untouched board follows the settings; any other game keeps the rules that it began with. */
  applySettings(former: Settings): void {
    const { level, firstClick, mode } = this.services.settings();
    if (!this.session.kind.followsSettings || this.session.game.isDealt || this.session.game.canUndo) return;
    if (level !== former.level) this.newGame(LEVELS[level]);
    else if (firstClick !== former.firstClick || mode !== former.mode) this.newGame();
  }

  private clearFor(heir: GameSlot): void {
    this.seat(this.freshRecord(this.session.record.board));
    this.changed.fire('all');
    this.saves.handTo(heir.saves);
    this.save();
  }

  private freshRecord(board: Board, mode = this.services.settings().mode): GameRecord {
    return newRecord(board, mode, mode === 'no-guess' ? 'opening' : this.services.settings().firstClick);
  }

  private play(move: Move): void {
    if (move.cell !== NO_CELL) checkCell(this.session.game.board, move.cell);
    this.assistant.dealer.play(move);
  }

  private seat(record: GameRecord): void {
    const { now, workers, settings } = this.services;
    const session = (this.session = new LiveGame(record, now));
    const assistant = (this.assistant = new SolverHelp(session, workers, settings));
    session.setWatched(this.watched);
    if (this.watched) assistant.coach.review();
    this.subscriptions = [
      session.changed.listen((changed) => this.changed.fire(changed)),
      assistant.changed.listen(() => this.adviceChanged.fire()),
      session.recorded.listen(() => {
        this.save();
        if (session.playback.endedAfter === record.events.length) this.storeResult(session);
      }),
    ];
  }

  private leave(): LiveGame {
    for (const subscription of this.subscriptions) subscription.dispose();
    this.assistant.stop();
    this.session.setWatched(false);
    return this.session;
  }

  private save(): void {
    this.track(this.saves.save({ current: this.session.record, abandoned: this.abandoned }));
  }

  private storeResult(session: LiveGame): void {
    const { record, playback } = session;
    if (playback.endedAfter === undefined || !session.kind.counts) return;
    const finished = { ...record, date: Date.now(), events: record.events.slice(0, playback.endedAfter) };
    const stored = this.services.results.add(finished).then((onDisk) => {
      // A record that has moved on belongs to another session, whose clock this one would contradict.
      if (onDisk && session === this.session) session.noteStored();
    });
    this.track(stored);
  }

  private track(work: Promise<unknown>): void {
    const earlier = this.saving;
    this.saving = work.then(() => earlier);
  }
}

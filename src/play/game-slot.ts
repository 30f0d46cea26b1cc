import type { Changed } from '../engine/game';
import { LEVELS } from '../engine/grid';
import { Playback } from '../engine/playback';
import { rulesOf, type GameRecord } from '../engine/record';
import { Signal, type Subscription } from '../engine/signal';
import type { Board } from '../engine/types';
import { JobTracker } from '../advice/job-tracker';
import type { SlotName } from '../storage/saves/save-names';
import type { SavedGame } from '../storage/saves/saved-game';
import { performInGame, type GameParts, type PlayerAction } from './actions';
import { viewOf, type GameView } from './game-view';
import { SolverHelp } from './help/solver-help';
import { LiveGame } from './live-game';
import { MovePipeline } from './move-pipeline';
import { laidRecord, newRecord } from './new-records';
import type { Services } from './services';
import { rulesFor, type ChosenRules, type Settings } from './settings';

/** Longer than a double click, and than the delay before a held key repeats. */
const SAME_PRESS_MS = 700;

/** A place to play, in the panel or the sidebar: it holds one game after another. */
export class GameSlot {
  /** Something that a player can see has changed. */
  readonly changed = new Signal<Changed>();
  readonly adviceChanged = new Signal();
  /** A game has come onto the board, or its record has grown. It fires last, so that drawing never waits for saving. */
  readonly recorded = new Signal<SavedGame>();
  /** A game has left the board, and is on no other. */
  readonly left = new Signal<SavedGame>();
  parts!: GameParts;
  private subscriptions: Subscription[] = [];
  private watched = false;
  private takingBack: Promise<void> | undefined;
  /** When Undo last took a game back. A repeat of that press must not undo a move of it, which would make it assisted. */
  private tookBackAt = -Infinity;

  constructor(
    readonly name: SlotName,
    readonly services: Services,
  ) {
    this.place(played(this.freshRecord(LEVELS[services.settings().level])));
  }

  get view(): GameView {
    return viewOf(this.parts);
  }

  /** The size that a new board has, unless the player chooses another. */
  get nextBoard(): Board {
    const { record, kind } = this.parts.live;
    return kind.nextBoard === 'usual-level' ? LEVELS[this.services.settings().level] : record.board;
  }

  /** The one way in, for clicks, keys and commands alike. Only taking a game back has anything to wait for. */
  perform(action: PlayerAction): Promise<void> | void {
    const { game } = this.parts.live;
    const now = this.services.now();
    const isSamePress = action.kind === 'undo' && now - this.tookBackAt < SAME_PRESS_MS;
    this.tookBackAt = isSamePress ? now : -Infinity;
    if (isSamePress) return;
    if (action.kind === 'newGame') return action.board ? this.newGame(action.board, action) : this.goOn(action);
    if (action.kind === 'retry') return this.retry();
    const isUntouched = game.status === 'ready' && !game.canUndo && !this.parts.moves.isWaiting;
    if (action.kind === 'takeBack') return this.takeBack();
    if (action.kind === 'undo' && isUntouched)
      return this.takeBack().then(() => void (this.tookBackAt = this.services.now()));
    return performInGame(this.parts, action, this.services.settings());
  }

  setWatched(watched: boolean): void {
    const { live, help } = this.parts;
    const comesIntoSight = watched && !this.watched;
    this.watched = watched;
    live.setWatched(watched);
    // A loss that was restored has no verdict yet, and gets none before somebody looks.
    if (comesIntoSight && live.game.isOver && !help.advice.remark) help.review();
  }

  /** Puts a new game on the board. Asked twice for the same position, as by a double click, it keeps the first. */
  load(record: GameRecord): void {
    if (!this.parts.live.standsAt(record)) this.resume(played(record));
  }

  /** Puts a game on the board in place of the one that is there. */
  resume(game: SavedGame): void {
    this.left.fire(this.replace(game));
  }

  /** Puts a saved game in place of the board that the slot began with, which nobody has seen. */
  restore(game: SavedGame): void {
    this.place(game);
  }

  /** Hands the game to another slot, and lays a new board here. */
  moveTo(other: GameSlot): void {
    const { record, cursor } = this.parts.live;
    other.resume(this.replace(played(this.freshRecord(record.board))));
    other.parts.live.setCursor(cursor);
  }

  /** An untouched board follows the settings; any other game keeps the rules that it began with. */
  applySettings(former: Settings): void {
    const { level, firstClick, mode, grade, clearObvious } = this.services.settings();
    const { kind, game } = this.parts.live;
    if (!kind.followsSettings || game.isDealt || game.canUndo) return;
    if (level !== former.level) this.newGame(LEVELS[level]);
    else if (
      firstClick !== former.firstClick ||
      mode !== former.mode ||
      grade !== former.grade ||
      clearObvious !== former.clearObvious
    )
      this.newGame();
  }

  /** New Board: what the game's kind leads to. */
  private goOn(chosen: ChosenRules): void {
    const { record, kind, game } = this.parts.live;
    const laid = game.isOver ? kind.boardAfter?.(game.status === 'won') : undefined;
    if (laid) this.load(laidRecord(laid.board, record.mode, record.origin, laid.layout, laid.start));
    else this.newGame(undefined, chosen);
  }

  private newGame(board = this.nextBoard, chosen?: ChosenRules): void {
    this.load(this.freshRecord(board, chosen));
  }

  private retry(): void {
    const { live } = this.parts;
    const { record, kind } = live;
    const laid = this.view.laidBoard();
    if (!laid || live.game.status === 'ready') return;
    // Losing the retry shows the mines, and the first game can then be taken back, so that counts as assisted.
    if (live.inProgress) live.noteHelp();
    const origin = kind.retriesAsItself ? record.origin : 'retry';
    const again = laidRecord(record.board, record.mode, origin, laid.layout, laid.start);
    this.load({
      ...again,
      ...rulesOf(record),
      ...(kind.day && { daily: kind.day }),
      ...(record.rival && { rival: record.rival }),
    });
  }

  /** Brings back the newest unfinished game. A second press while that is being read does nothing. */
  private takeBack(): Promise<void> {
    this.takingBack ??= this.services.saves.unfinished
      .takeNewest(this.name)
      .then((game) => game && this.resume(game))
      .finally(() => (this.takingBack = undefined));
    return this.takingBack;
  }

  private freshRecord(board: Board, chosen?: ChosenRules): GameRecord {
    const settings = this.services.settings();
    const rules = rulesFor(settings, chosen);
    return { ...newRecord(board, rules.mode, rules.mode === 'no-guess' ? 'opening' : settings.firstClick), ...rules };
  }

  /** Returns the game that was there, with its clock stopped. */
  private replace(game: SavedGame): SavedGame {
    const { live: former, help } = this.parts;
    for (const subscription of this.subscriptions) subscription.dispose();
    help.dispose();
    former.setWatched(false);
    this.place(game);
    const { live } = this.parts;
    if (former.game.faces.length === live.game.faces.length && game.record.events.length === 0) {
      live.cursor = former.cursor;
    }
    this.changed.fire('all');
    this.recorded.fire(game);
    return former.saved;
  }

  private place(game: SavedGame): void {
    const { now, workers, settings } = this.services;
    const live = new LiveGame(game, now);
    const jobs = new JobTracker(workers);
    const moves = new MovePipeline(live, jobs, settings);
    const help = new SolverHelp(live, jobs, moves);
    this.parts = { live, moves, help };
    live.setWatched(this.watched);
    if (this.watched) help.review();
    this.subscriptions = [
      live.changed.listen((changed) => this.changed.fire(changed)),
      live.recorded.listen(() => this.recorded.fire(game)),
      help.changed.listen(() => this.adviceChanged.fire()),
    ];
  }
}

function played(record: GameRecord): SavedGame {
  return { record, playback: Playback.of(record) };
}

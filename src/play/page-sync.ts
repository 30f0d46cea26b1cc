import { UNCHANGED, type Changed } from '../engine/game';
import { checkCell } from '../engine/grid';
import type { Odds } from '../protocol/jobs/solver';
import { COVERED, NO_CELL } from '../engine/types';
import type { FromBoard, GameState, ToBoard } from '../protocol/board';
import type { Subscription } from '../engine/signal';
import { t } from '../wording/translate';
import type { GameSlot } from './game-slot';

/** Past this many cells, a byte for every cell is cheaper to send than a list of the changed ones. */
const LARGEST_PATCH = 20_000;

type CellMessage = Extract<FromBoard, { cell: number }>;

/** Keeps one page in step with a table. It sends only what a player may see. */
export class PageSync implements Subscription {
  private revision = 0;
  private sentGame: string | undefined;
  private sentCursor: number | undefined;
  private sentAdvice: string | undefined;
  private sentOdds: Odds | undefined;
  /** The changes that a running solver has made since the page last caught up. */
  private backlog: number[] | 'all' | undefined;
  private awaitsPage = false;
  private readonly subscriptions: Subscription[];

  constructor(
    private readonly table: GameSlot,
    private readonly send: (message: ToBoard) => void,
  ) {
    this.subscriptions = [
      table.changed.listen((changed) => (this.isPaced ? this.holdBack(changed) : this.sendChange(changed))),
      table.adviceChanged.listen(() => (this.isPaced ? this.holdBack(UNCHANGED) : this.sendAdvice())),
      table.services.results.changed.listen(() => void this.sendStanding()),
    ];
  }

  /** A solver can play faster than a page draws. Sent at once, its moves would queue up ahead of the player's Stop. */
  private get isPaced(): boolean {
    return this.table.assistant.autoplayer.running || this.backlog !== undefined;
  }

  dispose(): void {
    this.backlog = undefined;
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  /** Sends all that a page which has just loaded needs. */
  start(): void {
    this.sentGame = undefined;
    this.sendOptions();
    this.sendChange('all');
  }

  sendOptions(): void {
    const { coordinates, cursorFollowsPointer, chordOnClick } = this.table.services.settings();
    this.send({ type: 'options', options: { coordinates, cursorFollowsPointer, chordOnClick } });
  }

  async sendStanding(): Promise<void> {
    const { results } = this.table.services;
    const { id, board, mode, daily } = this.table.session.record;
    const [standing, own, dailyStreak] = await Promise.all([
      results.standing(board, mode),
      results.get(id),
      daily ? results.dailyStreak(daily) : undefined,
    ]);
    const isBest = own !== undefined && own.won && !own.assisted && own.ms === standing.unaided.bestMs;
    this.send({
      type: 'standing',
      game: id,
      standing,
      isBest,
      result: own,
      dailyStreak,
    });
  }

  /** A move for another game is dropped. One made on an older revision is not, or fast clicks would vanish. */
  receive({ type, game, cell }: CellMessage): void {
    const { table } = this;
    const { session } = table;
    if (game !== session.record.id) return;
    if (cell !== NO_CELL) {
      checkCell(session.game.board, cell);
      session.cursor = this.sentCursor = cell;
    }
    if (type === 'reveal') table.reveal(cell, table.services.settings().chordOnClick);
    else if (type === 'flag') table.flag(cell);
    else if (type === 'chord') table.chord(cell);
  }

  noteCaughtUp(): void {
    this.awaitsPage = false;
    this.sendBacklog();
  }

  private holdBack(changed: Changed): void {
    const backlog = (this.backlog ??= []);
    if (changed === 'all' || backlog === 'all' || backlog.length + changed.length > LARGEST_PATCH) this.backlog = 'all';
    else for (let i = 0; i < changed.length; i++) backlog.push(changed[i]);
    if (!this.table.assistant.autoplayer.running) this.sendBacklog();
    else queueMicrotask(() => this.awaitsPage || this.sendBacklog());
  }

  private sendBacklog(): void {
    const { backlog } = this;
    if (!backlog) return;
    this.backlog = undefined;
    this.sendChange(backlog);
    this.sendAdvice();
    this.awaitsPage = true;
    this.send({ type: 'catchUp' });
  }

  private sendChange(changed: Changed): void {
    const { record, game, cursor, paused } = this.table.session;
    const head = { game: record.id, revision: ++this.revision, state: this.state() };
    if (changed === 'all' || changed.length > LARGEST_PATCH) {
      const faces = paused ? new Uint8Array(game.faces.length).fill(COVERED) : game.picture();
      this.send({ type: 'snapshot', ...head, board: game.board, faces, cursor });
    } else {
      const changes = Array.from(changed, (cell) => cell * 16 + game.faces[cell]);
      this.send({ type: 'patch', ...head, changes, cursor: cursor === this.sentCursor ? undefined : cursor });
    }
    this.sentCursor = cursor;
    if (this.sentGame !== record.id) {
      this.sentGame = record.id;
      this.sentAdvice = undefined;
      void this.sendStanding();
    }
    if (changed === 'all') this.sendAdvice();
  }

  /** Advice speaks of the numbers, so a pause hides it with them. */
  private sendAdvice(): void {
    const { assistant, session } = this.table;
    const advice = session.paused ? { ...assistant.advice, remark: undefined } : assistant.advice;
    const odds = session.paused ? undefined : assistant.coach.odds;
    const text = JSON.stringify(advice);
    if (text !== this.sentAdvice) this.send({ type: 'advice', advice });
    if (odds !== this.sentOdds) this.send({ type: 'odds', odds });
    this.sentAdvice = text;
    this.sentOdds = odds;
  }

  private state(): GameState {
    const { session, canTakeBack } = this.table;
    const { game, playback, record } = session;
    return {
      status: game.status,
      mode: record.mode,
      daily: session.kind.day,
      words: session.kind.words?.(t) ?? {},
      paused: session.paused,
      opened: game.openCount,
      moves: playback.moves,
      minesLeft: game.minesLeft,
      ms: session.ms,
      assisted: playback.assisted,
      canUndo: game.canUndo,
      canRedo: game.canRedo,
      canTakeBack,
      counted: playback.reopened,
      start: session.start,
    };
  }
}

import { UNCHANGED, type Changed } from '../engine/game';
import { checkCell } from '../engine/grid';
import type { Subscription } from '../engine/signal';
import { COVERED, NO_CELL } from '../engine/types';
import type { BoardOptions, GameState, ToBoard } from '../protocol/board';
import type { Odds } from '../solver/advice';
import { nextChange } from '../training/learner';
import { t } from '../wording/translate';
import { Alarm } from './alarm';
import { canChallenge } from './challenge/offer';
import type { GameSlot } from './game-slot';
import { standingsFor } from './standings';

/** Past this many cells, a byte for every cell is cheaper to send than a list of the changed ones. */
export const LARGEST_PATCH = 20_000;

export function optionsOf({ name, services }: GameSlot): BoardOptions {
  const { coordinates, cursorFollowsPointer, chordOnClick, dimNumbers } = services.settings();
  return { isSidebar: name === 'sidebar', coordinates, cursorFollowsPointer, chordOnClick, dimNumbers };
}

/** Keeps one page in step with a slot. It sends only what a player may see. */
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
  private readonly midnight: Alarm;

  constructor(
    private readonly slot: GameSlot,
    private readonly send: (message: ToBoard) => void,
    /** Calls back once the page has drawn all that was sent to it. */
    private readonly whenDrawn: (then: () => void) => void = (then) => queueMicrotask(then),
  ) {
    this.midnight = new Alarm(slot.services.date, () => void this.sendStanding());
    this.subscriptions = [
      this.midnight,
      slot.changed.listen((changed) => (this.isPaced ? this.holdBack(changed) : this.sendChange(changed))),
      slot.adviceChanged.listen(() => (this.isPaced ? this.holdBack(UNCHANGED) : this.sendAdvice())),
      slot.services.results.changed.listen(() => void this.sendStanding()),
      slot.services.attempts.changed.listen(() => void this.sendStanding()),
      slot.services.saves.unfinished.changed.listen(() => this.isPaced || this.sendChange(UNCHANGED)),
    ];
  }

  /** A solver can play faster than a page draws. Sent at once, its moves would queue up ahead of the player's Stop. */
  private get isPaced(): boolean {
    return this.slot.parts.help.autoplayer.running || this.backlog !== undefined;
  }

  dispose(): void {
    this.backlog = undefined;
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  /** Sends all that a page which has just loaded needs. */
  start(): void {
    this.sentGame = this.sentOdds = undefined;
    this.sendChange('all');
  }

  async sendStanding(): Promise<void> {
    const { name, services } = this.slot;
    const [results, history] = await Promise.all([
      services.results.read(),
      name === 'sidebar' ? services.attempts.read() : undefined,
    ]);
    if (history) this.midnight.set(nextChange({ now: services.date(), utcOffset: services.utcOffset() }));
    this.send(standingsFor(this.slot, results, history));
  }

  /**
   * Moves the cursor to where the page has it already, without telling the page. False if the page means another
   * game. An older revision is fine, or fast clicks would vanish.
   */
  followPointer(game: string, cell: number): boolean {
    const { live } = this.slot.parts;
    if (game !== live.record.id) return false;
    if (cell === NO_CELL) return true;
    checkCell(live.game.board, cell);
    live.cursor = this.sentCursor = cell;
    return true;
  }

  private holdBack(changed: Changed): void {
    const backlog = (this.backlog ??= []);
    if (changed === 'all' || backlog === 'all' || backlog.length + changed.length > LARGEST_PATCH) this.backlog = 'all';
    else for (let i = 0; i < changed.length; i++) backlog.push(changed[i]);
    if (!this.slot.parts.help.autoplayer.running) this.sendBacklog();
    else queueMicrotask(() => this.awaitsPage || this.sendBacklog());
  }

  private sendBacklog(): void {
    const { backlog } = this;
    if (!backlog) return;
    this.backlog = undefined;
    this.sendChange(backlog);
    this.sendAdvice();
    this.awaitsPage = true;
    this.whenDrawn(() => {
      this.awaitsPage = false;
      this.sendBacklog();
    });
  }

  private sendChange(changed: Changed): void {
    const { record, game, cursor, paused } = this.slot.parts.live;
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
    const { help, live } = this.slot.parts;
    const advice = live.paused ? { ...help.advice, remark: undefined, covered: undefined } : help.advice;
    const odds = live.paused ? undefined : help.adviser.odds;
    const text = JSON.stringify(advice);
    if (text !== this.sentAdvice) this.send({ type: 'advice', advice });
    if (odds !== this.sentOdds) this.send({ type: 'odds', odds });
    this.sentAdvice = text;
    this.sentOdds = odds;
  }

  private state(): GameState {
    const { live } = this.slot.parts;
    const { game, playback, record } = live;
    return {
      status: game.status,
      gaveUp: game.gaveUp,
      mode: record.mode,
      grade: record.grade,
      clearsObvious: record.clearsObvious,
      daily: live.kind.day,
      words: live.kind.words?.(t) ?? {},
      paused: live.paused,
      opened: game.openCount,
      moves: playback.moves,
      minesLeft: game.minesLeft,
      ms: live.ms,
      assisted: playback.assisted,
      canUndo: game.canUndo,
      canRedo: game.canRedo,
      canTakeBack: this.slot.services.saves.unfinished.hasAny,
      counts: live.kind.counts,
      counted: playback.reopened,
      start: live.start,
      rival: record.rival,
      canChallenge: canChallenge(live.saved),
    };
  }
}

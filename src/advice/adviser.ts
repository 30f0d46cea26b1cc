import { Signal } from '../engine/signal';
import { COVERED, FLAG, type Position } from '../engine/types';
import { PROTECTED, type Advice, type Remark } from '../protocol/advice';
import type { Hint, Odds } from '../solver/advice';
import { tellRemark } from '../wording/remark';
import type { JobTracker } from './job-tracker';

/** The jobs whose answers are put into words, or judge a puzzle's move. */
const WORDED_JOBS = ['hint', 'answer', 'verdict', 'move', 'settle'] as const;
/** Odds that linger are gone by this time, even if the next are not counted yet. */
const LINGER_MS = 150;

/** The board that an adviser speaks of: a game, a puzzle, a review or the analyser. */
export interface AdvisedBoard {
  /** What the solver is asked about. Undefined while nothing may be asked, as during a pause. */
  position(): Position | undefined;
  /** Whether there are moves to make, so that a hint and the odds mean something. */
  isOpen(): boolean;
  cursor(): number;
  setCursor(cell: number): void;
  /** Whether the next move is the first, and cannot be a guess. */
  hasSafeStart?(): boolean;
  /** In fair mode, a forced guess is no risk. */
  isFair?(): boolean;
  /** Called when the player is shown something that the solver found. */
  noteHelp?(): void;
  /** A hint that the board knows without the solver. */
  ownHint?(): Remark | undefined;
  /** Opens the cell of a hint whose last page has been read. */
  play?(cell: number): void;
  /** Its owner hands the odds to `setOdds`, so the adviser does not count them. */
  readonly bringsOdds?: boolean;
  /** Whether the odds of the last position stay for a moment, so that they do not blink between moves. */
  readonly oddsLinger?: boolean;
}

/** Hints, "Why this cell?", the odds and the pages of a proof, for the one position that is on a board. */
export class Adviser {
  readonly changed = new Signal();
  showsOdds = false;
  /** What is said of the position unasked, such as a loss's verdict. A question only covers it. */
  private standing: Remark | undefined;
  private asked: Remark | undefined;
  private page = 0;
  /** Presses of T that came while an answer was on its way. */
  private waitingPresses = 0;
  private counted: Odds | undefined;
  /** Whether the position has changed since the count that is under way began. */
  private countIsStale = false;
  private linger: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly board: AdvisedBoard,
    private readonly jobs: JobTracker,
  ) {
    jobs.changed.listen(() => this.changed.fire());
  }

  get remark(): Remark | undefined {
    return this.asked ?? this.standing;
  }

  get odds(): Odds | undefined {
    return this.showsOdds ? this.counted : undefined;
  }

  /** A job that is slow, or has failed, is told of first. */
  get advice(): Advice {
    const { jobs, showsOdds, standing } = this;
    const remark = jobs.remark ?? this.remark;
    const [page, covered] = [jobs.remark ? 0 : this.page, remark === standing ? undefined : standing];
    return { remark, page, covered, showsOdds, playsHints: this.board.play !== undefined };
  }

  /** To be called when the position changes: all that was said or asked of the last one is dropped. */
  reset(): void {
    const hadAdvice = this.remark !== undefined || this.counted !== undefined;
    this.jobs.cancel(...WORDED_JOBS);
    this.standing = this.asked = undefined;
    this.page = this.waitingPresses = 0;
    this.countOdds();
    if (hadAdvice) this.changed.fire();
  }

  /** To be called when a flag is placed or taken off, where that is no new position. */
  noteFlags(): void {
    if (this.asked?.kind === 'hint' && this.namesRemovedFlag(this.asked.hint)) this.say(undefined);
  }

  /** Says something of the position unasked. It stays until the position changes. */
  stand(remark: Remark): void {
    this.standing = remark;
    if (!this.asked) this.page = 0;
    this.changed.fire();
    this.catchUpWithPresses();
  }

  /** Puts an answer over the standing remark. Undefined uncovers that again. */
  say(remark: Remark | undefined): void {
    this.asked = remark;
    this.page = 0;
    this.changed.fire();
  }

  /** Shows the next page of what is said, or else begins a hint. After a hint's last page, it makes the move. */
  hint(): void {
    const { board, remark } = this;
    if (this.jobs.isRunning(...WORDED_JOBS)) return void this.waitingPresses++;
    this.waitingPresses = 0;
    const visible = board.position();
    if (!visible) return;
    const pages = remark ? tellRemark(remark, visible).length : 0;
    if (this.page + 1 < pages) return this.showPage(this.page + 1, pages);
    if (remark?.kind === 'hint') {
      const { kind, cell } = remark.hint;
      return kind === 'deduction' && board.play ? board.play(cell) : board.setCursor(cell);
    }
    const own = board.ownHint?.();
    if (own) this.tell(own);
    else if (!board.isOpen()) this.say(undefined);
    else if (board.hasSafeStart?.()) this.say({ kind: 'free-start' });
    else this.askForHint(visible);
  }

  previousPage(): void {
    if (this.waitingPresses > 0 && this.jobs.isRunning(...WORDED_JOBS)) this.waitingPresses--;
    else if (this.page > 0 && this.board.position()) this.showPage(this.page - 1);
  }

  /** Proves a covered cell, or gives its odds. */
  why(cell = this.board.cursor()): void {
    const { board, jobs } = this;
    const visible = board.position();
    if (!visible || !(visible.faces[cell] >= COVERED)) return;
    this.waitingPresses = 0;
    jobs.cancel('hint', 'answer');
    if (cellJudgedBy(this.standing) === cell) return this.say(undefined);
    if (board.hasSafeStart?.()) return this.say({ kind: 'free-start' });
    jobs.start('answer', { visible, cell }, ({ answer, isStuck }) =>
      this.tell('kind' in answer ? answer : { kind: 'answer', answer, isProtected: isStuck && board.isFair?.() }),
    );
  }

  toggleOdds(): void {
    if (!this.board.isOpen()) return;
    this.showsOdds = !this.showsOdds;
    if (!this.board.bringsOdds) this.countOdds();
    this.changed.fire();
  }

  /** For a board that `bringsOdds`: those of the position that it has now. */
  setOdds(odds: Odds | undefined): void {
    clearTimeout(this.linger);
    this.linger = undefined;
    this.counted = odds;
    this.changed.fire();
  }

  /** Puts away what was asked or is under way. The standing remark stays, and so do odds that are no trouble. */
  dismiss(): void {
    if (this.jobs.remark?.job === 'odds') this.hideOdds();
    this.jobs.cancel(...WORDED_JOBS);
    this.waitingPresses = 0;
    this.say(undefined);
  }

  dispose(): void {
    this.hideOdds();
    this.reset();
  }

  private hideOdds(): void {
    this.showsOdds = false;
    this.countOdds();
  }

  private showPage(page: number, pages?: number): void {
    const { remark } = this;
    this.page = page;
    this.changed.fire();
    if (remark?.kind === 'hint' && page + 1 === pages) this.board.setCursor(remark.hint.cell);
  }

  private askForHint(visible: Position): void {
    this.jobs.start('hint', { visible, near: this.board.cursor() }, (hint) => {
      if (hint.kind === 'unproved') return this.tell(hint);
      const now = this.board.position();
      if (now && this.namesRemovedFlag(hint)) return this.askForHint(now);
      if (hint.kind === 'guess') this.board.setCursor(hint.cell);
      this.tell({ kind: 'hint', hint });
    });
  }

  private namesRemovedFlag(hint: Hint): boolean {
    const faces = hint.kind === 'deduction' && hint.isFlagged ? this.board.position()?.faces : undefined;
    return faces !== undefined && faces[hint.cell] !== FLAG;
  }

  private tell(remark: Remark): void {
    this.jobs.forgetFailures('odds', 'nextMoves', 'findings', ...WORDED_JOBS);
    this.board.noteHelp?.();
    this.say(remark);
    this.catchUpWithPresses();
  }

  private catchUpWithPresses(): void {
    const presses = this.waitingPresses;
    this.waitingPresses = 0;
    for (let press = 0; press < presses; press++) this.hint();
  }

  private countOdds(): void {
    const { board, jobs } = this;
    const isWanted = this.showsOdds && !board.bringsOdds && board.isOpen() && !board.hasSafeStart?.();
    // One count at a time: a burst of moves would otherwise copy the board and start a thread for each.
    this.countIsStale = isWanted && jobs.isRunning('odds');
    const isInBurst = this.countIsStale && board.oddsLinger;
    const visible = isWanted && !isInBurst ? board.position() : undefined;
    if (!(visible ?? isInBurst) || !board.oddsLinger) this.counted = undefined;
    else if (this.counted) this.linger ??= setTimeout(() => this.setOdds(undefined), LINGER_MS);
    if (isInBurst) return;
    if (!visible) return jobs.cancel('odds');
    if (this.countIsStale) return;
    const show = (odds?: Odds): void => {
      if (this.countIsStale) return this.countOdds();
      if (odds) board.noteHelp?.();
      // With no safe cell, fair play keeps every guess safe that can be.
      const isProtected = board.isFair?.() && odds?.includes(0) === false;
      this.setOdds(isProtected ? odds?.map((each) => (each < 1000 ? PROTECTED : each)) : odds);
    };
    jobs.start('odds', { visible }, show, show, () => this.countOdds());
  }
}

/** The cell that a verdict explains first, so that asking about it leads back there. */
function cellJudgedBy(remark: Remark | undefined): number | undefined {
  const fault = remark?.kind === 'verdict' && 'fault' in remark.verdict ? remark.verdict.fault : undefined;
  return (fault?.mine ?? fault)?.cell;
}

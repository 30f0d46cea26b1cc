import { knownStart } from '../../engine/record';
import { Signal } from '../../engine/signal';
import { COVERED } from '../../engine/types';
import type { JobTracker } from '../../jobs/job-tracker';
import type { Remark } from '../../protocol/advice';
import type { Hint, Odds } from '../../solver/advice';
import { tellRemark } from '../../wording/remark';
import type { LiveGame } from '../live-game';
import type { MovePipeline } from '../move-pipeline';

/** One game's hints, its odds, and the verdict on its loss. */
export class Hints {
  readonly changed = new Signal();
  remark: Remark | undefined;
  page = 0;
  showsOdds = false;
  odds: Odds | undefined;
  /** Whether the position has changed since the count that is under way began. */
  private oddsAreStale = false;

  constructor(
    private readonly live: LiveGame,
    private readonly jobs: JobTracker,
    private readonly moves: MovePipeline,
  ) {
    live.positionChanged.listen(() => this.review());
  }

  /** Turns to the next page of what is said, or else begins a hint. After a hint's last page, it makes the move. */
  hint(): void {
    const { live, remark } = this;
    if (live.paused || this.jobs.isRunning('hint')) return;
    const pages = remark ? tellRemark(remark, live.visible()).length : 0;
    if (this.page + 1 < pages) return this.turnTo(this.page + 1, pages);
    if (!live.acceptsMoves) return;
    if (live.start !== undefined) return live.setCursor(live.start);
    if (live.hasSafeStart) return this.say({ kind: 'free-start' });
    if (remark?.kind !== 'hint')
      return this.jobs.start('hint', { visible: live.visible(), near: live.cursor }, (hint) => this.begin(hint));
    if (remark.hint.kind === 'guess') live.setCursor(remark.hint.cell);
    else this.moves.openOverFlag(remark.hint.cell);
  }

  turnBack(): void {
    if (this.page > 0 && !this.live.paused) this.turnTo(this.page - 1);
  }

  /** Proves a covered cell, or gives its odds. After a loss, it speaks of the position before the last move. */
  why(cell: number): void {
    const { live } = this;
    const { game } = live;
    const visible = game.status === 'lost' ? { ...game.board, faces: game.beforeLastMove().faces } : live.visible();
    if (live.paused || !(visible.faces[cell] >= COVERED)) return;
    if (live.hasSafeStart) return this.say({ kind: 'free-start' });
    this.jobs.start('answer', { visible, cell }, ({ answer, isStuck }) => {
      if (!game.isOver) live.noteHelp();
      this.say({ kind: 'answer', answer, isProtected: isStuck && this.isFair });
    });
  }

  toggleOdds(): void {
    if (!this.live.acceptsMoves) return;
    this.showsOdds = !this.showsOdds;
    this.updateOdds();
    this.changed.fire();
  }

  hideOdds(): void {
    this.showsOdds = false;
    this.updateOdds();
  }

  say(remark: Remark | undefined): void {
    this.remark = remark;
    this.page = 0;
    this.changed.fire();
  }

  /** Puts away what is said or under way. A verdict that has arrived stays, and so do odds that are no trouble. */
  dismiss(): void {
    if (this.jobs.remark?.job === 'odds') this.hideOdds();
    this.jobs.cancel('hint', 'answer', 'verdict');
    this.say(this.remark?.kind === 'verdict' ? this.remark : undefined);
  }

  /** Brings everything up to date with the position: what was said of the last one no longer holds. */
  review(): void {
    const { live, jobs } = this;
    const hadAdvice = this.remark !== undefined || this.odds !== undefined;
    jobs.cancel('hint', 'answer', 'verdict');
    this.remark = undefined;
    this.page = 0;
    this.updateOdds();
    if (live.game.status === 'lost') this.judgeLoss();
    if (hadAdvice) this.changed.fire();
  }

  private get isFair(): boolean {
    return this.live.record.mode === 'fair';
  }

  private turnTo(page: number, pages?: number): void {
    this.page = page;
    this.changed.fire();
    if (this.remark?.kind === 'hint' && page + 1 === pages) this.live.setCursor(this.remark.hint.cell);
  }

  private begin(hint: Hint): void {
    // An earlier failure would be shown in place of the hint.
    this.jobs.cancel(...(['odds', 'nextMoves'] as const).filter((job) => this.jobs.hasFailed(job)));
    this.live.noteHelp();
    this.say({ kind: 'hint', hint });
    if (hint.kind === 'guess') this.live.setCursor(hint.cell);
  }

  /** The last odds stay on show until the next are counted, so that they do not blink between moves. */
  private updateOdds(): void {
    const { live, jobs } = this;
    if (!this.showsOdds || live.game.isOver || live.hasSafeStart) {
      this.odds = undefined;
      return jobs.cancel('odds');
    }
    // One count at a time: a burst of moves would otherwise start a thread for each.
    this.oddsAreStale = jobs.isRunning('odds');
    if (this.oddsAreStale) return;
    const show = (odds: Odds | undefined): void => {
      if (odds) live.noteHelp();
      // With no safe cell, fair play keeps every guess safe that can be.
      this.odds = this.isFair && odds && !odds.includes(0) ? odds.map((each) => (each < 1000 ? 0 : each)) : odds;
      this.changed.fire();
      if (this.oddsAreStale) this.updateOdds();
    };
    jobs.start(
      'odds',
      { visible: live.visible() },
      show,
      () => show(undefined),
      () => this.updateOdds(),
    );
  }

  private judgeLoss(): void {
    const { game, record } = this.live;
    const { faces, opened, ...move } = game.beforeLastMove();
    const start = opened === 0 ? knownStart(record, this.live.playback.firstOpened) : undefined;
    const input = { visible: { ...game.board, faces }, ...move, start };
    this.jobs.start('verdict', input, (verdict) => this.say({ kind: 'verdict', verdict }));
  }
}

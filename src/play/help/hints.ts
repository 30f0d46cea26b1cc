import type { Odds } from '../../protocol/jobs/solver';
import type { Hint } from '../../solver/advice';
import { knownStart } from '../../engine/record';
import { cellToOpen, HINT_STAGES, type Remark } from '../../protocol/advice';
import type { MovePipeline } from '../move-pipeline';
import type { JobTracker } from '../../jobs/job-tracker';
import type { LiveGame } from '../live-game';
import { Signal } from '../../engine/signal';

/** One game's hints, its odds, and the verdict on its loss. */
export class Hints {
  readonly changed = new Signal();
  remark: Remark | undefined;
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

  /** Tells the next part of a hint. After the last part of a deduction, it makes the move. */
  hint(): void {
    const { live, remark } = this;
    if (!live.acceptsMoves || this.jobs.isRunning('hint')) return;
    if (live.start !== undefined) return live.setCursor(live.start);
    if (live.hasSafeStart) return this.say({ kind: 'free-start' });
    if (remark?.kind !== 'hint') {
      const input = { visible: live.visible(), near: live.cursor };
      return this.jobs.start('hint', input, (hint) => this.begin(hint));
    }
    if (remark.hint.kind === 'guess') return live.setCursor(remark.hint.cell);
    const cell = cellToOpen(remark.hint);
    const stage = HINT_STAGES.at(HINT_STAGES.indexOf(remark.stage) + 1);
    if (!stage) return this.moves.openOverFlag(cell);
    this.say({ ...remark, stage });
    if (stage === 'move') live.setCursor(cell);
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
    this.changed.fire();
  }

  /** Puts away what is said or under way. A verdict that has arrived stays, and so do odds that are no trouble. */
  dismiss(): void {
    if (this.jobs.remark?.job === 'odds') this.hideOdds();
    this.jobs.cancel('hint', 'verdict');
    this.say(this.remark?.kind === 'verdict' ? this.remark : undefined);
  }

  /** Brings everything up to date with the position: what was said of the last one no longer holds. */
  review(): void {
    const { live, jobs } = this;
    const hadAdvice = this.remark !== undefined || this.odds !== undefined;
    jobs.cancel('hint', 'verdict');
    this.remark = undefined;
    this.updateOdds();
    if (live.game.status === 'lost') this.judgeLoss();
    if (hadAdvice) this.changed.fire();
  }

  private begin(hint: Hint): void {
    // An earlier failure would be shown in place of the hint.
    this.jobs.cancel(...(['odds', 'nextMoves'] as const).filter((job) => this.jobs.hasFailed(job)));
    this.live.noteHelp();
    if (hint.kind !== 'guess') return this.say({ kind: 'hint', hint, stage: 'exists' });
    const isFair = this.live.record.mode === 'fair';
    this.say(isFair ? { kind: 'fair-guess', cell: hint.cell } : { kind: 'hint', hint, stage: 'move' });
    this.live.setCursor(hint.cell);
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
      this.odds = odds;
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
    const { faces, opened, targets } = game.beforeLastMove();
    const start = opened === 0 ? knownStart(record, this.live.playback.firstOpened) : undefined;
    const input = { visible: { ...game.board, faces }, targets, start };
    this.jobs.start('verdict', input, (verdict) => this.say({ kind: 'verdict', verdict }));
  }
}

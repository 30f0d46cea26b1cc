import type { Odds } from '../protocol/jobs/solver';
import type { Hint } from '../solver/advice';
import { knownStart } from '../engine/record';
import { FLAG } from '../engine/types';
import { cellToOpen, HINT_STAGES, type Remark } from '../protocol/advice';
import type { MovePipeline } from './move-pipeline';
import type { JobTracker } from '../jobs/job-tracker';
import type { LiveGame } from './live-game';
import { Signal } from '../engine/signal';

/** One game's hints, its odds, and the verdict on its loss. */
export class Hints {
  readonly changed = new Signal();
  remark: Remark | undefined;
  showsOdds = false;
  odds: Odds | undefined;
  /** Whether the position has changed since the count that is under way began. */
  private oddsAreStale = false;

  constructor(
    private readonly session: LiveGame,
    private readonly errands: JobTracker,
    private readonly dealer: MovePipeline,
  ) {
    session.positionChanged.listen(() => this.review());
  }

  /** Tells the next part of a hint. After the last part of a deduction, it makes the move. */
  hint(): void {
    const { session, remark } = this;
    if (!session.acceptsMoves || this.errands.isRunning('hint')) return;
    if (session.start !== undefined) return session.setCursor(session.start);
    if (session.hasSafeStart) return this.say({ kind: 'free-start' });
    if (remark?.kind !== 'hint') {
      const input = { visible: session.visible(), near: session.cursor };
      return this.errands.start('hint', input, (hint) => this.begin(hint));
    }
    if (remark.hint.kind === 'guess') return session.setCursor(remark.hint.cell);
    const cell = cellToOpen(remark.hint);
    const stage = HINT_STAGES.at(HINT_STAGES.indexOf(remark.stage) + 1);
    if (!stage) return openForPlayer(session, this.dealer, cell);
    this.say({ ...remark, stage });
    if (stage === 'move') session.setCursor(cell);
  }

  toggleOdds(): void {
    if (!this.session.acceptsMoves) return;
    this.showsOdds = !this.showsOdds;
    this.updateOdds();
    this.changed.fire();
  }

  say(remark: Remark | undefined): void {
    this.remark = remark;
    this.changed.fire();
  }

  /** Puts away what is shown or under way. A verdict that has arrived stays. */
  dismiss(): void {
    this.errands.cancel('hint', 'odds', 'verdict');
    this.showsOdds = false;
    this.odds = undefined;
    this.say(this.remark?.kind === 'verdict' ? this.remark : undefined);
  }

  /** Brings everything up to date with the position: what was said of the last one no longer holds. */
  review(): void {
    const { session, errands } = this;
    const hadAdvice = this.remark !== undefined || this.odds !== undefined;
    errands.cancel('hint', 'verdict');
    this.remark = undefined;
    this.updateOdds();
    if (session.game.status === 'lost') this.judgeLoss();
    if (hadAdvice) this.changed.fire();
  }

  private begin(hint: Hint): void {
    // An earlier failure would be shown in place of the hint.
    this.errands.cancel(...(['odds', 'nextMoves'] as const).filter((job) => this.errands.hasFailed(job)));
    this.session.noteHelp();
    if (hint.kind !== 'guess') return this.say({ kind: 'hint', hint, stage: 'exists' });
    const isFair = this.session.record.mode === 'fair';
    this.say(isFair ? { kind: 'fair-guess', cell: hint.cell } : { kind: 'hint', hint, stage: 'move' });
    this.session.setCursor(hint.cell);
  }

  private updateOdds(): void {
    const { session, errands } = this;
    this.odds = undefined;
    if (!this.showsOdds || session.game.isOver || session.hasSafeStart) return errands.cancel('odds');
    // One count at a time: a burst of moves would otherwise start a thread for each.
    this.oddsAreStale = errands.isRunning('odds');
    if (this.oddsAreStale) return;
    const show = (odds: Odds): void => {
      if (this.oddsAreStale) return this.updateOdds();
      session.noteHelp();
      this.odds = odds;
      this.changed.fire();
    };
    const again = (): void => this.updateOdds();
    errands.start('odds', { visible: session.visible() }, show, () => this.oddsAreStale && again(), again);
  }

  private judgeLoss(): void {
    const { game, record } = this.session;
    const { faces, opened, targets } = game.beforeLastMove();
    const start = knownStart(record, this.session.playback.firstOpened);
    if (opened === 0 && start !== undefined && targets.length > 0) {
      return this.say({ kind: 'verdict', verdict: { kind: 'missed-start', start } });
    }
    const input = { visible: { ...game.board, faces }, targets };
    this.errands.start('verdict', input, (verdict) => this.say({ kind: 'verdict', verdict }));
  }
}

/** Opens a cell on the solver's word, over the player's flag if need be. */
export function openForPlayer(session: LiveGame, dealer: MovePipeline, cell: number): void {
  if (session.game.faces[cell] === FLAG) dealer.play({ kind: 'flag', cell });
  session.setCursor(cell);
  dealer.play({ kind: 'open', cell });
}

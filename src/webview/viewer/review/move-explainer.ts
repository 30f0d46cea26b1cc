import type { MoveAnswer } from '../../../review/moments';
import type { OwnPosition } from '../../explained/own-position';
import type { ShownMove } from './shown-move';

/** Longer than a cancelled job may keep its thread, so that the next question finds that thread free or gone. */
const PAUSE_MS = 300;

/** Has the solver say what the move on show was worth. A player who steps faster than it answers is waited for. */
export class MoveExplainer {
  /** The move whose answer has yet to come. */
  private wanted: (() => ShownMove) | undefined;
  private timer: number | undefined;

  constructor(private readonly own: OwnPosition) {}

  /** Drops all advice on the last position, and explains the move of the new one. */
  reset(move?: () => ShownMove): void {
    const isBehind = this.timer !== undefined || this.own.jobs.isRunning('move');
    this.stopWaiting();
    this.wanted = move;
    this.own.adviser.reset();
    if (isBehind) this.timer = setTimeout(() => this.askNow(), PAUSE_MS);
    else this.askNow();
  }

  /** For a move that turns out to need explaining while it is on show. */
  explain(move: (() => ShownMove) | undefined): void {
    this.wanted = move;
    this.askNow();
  }

  /** Asks, unless the answer is there or on its way. */
  askNow(): void {
    const { jobs, adviser } = this.own;
    this.stopWaiting();
    if (!this.wanted || jobs.isRunning('move')) return;
    const { spot, ...move } = this.wanted();
    const giveUp = (): void => (this.wanted = undefined);
    const show = (answer: MoveAnswer): void => {
      this.wanted = undefined;
      adviser.stand({ kind: 'move', answer, spot });
    };
    jobs.start('move', move, show, giveUp);
  }

  /** Puts away what covers the move's explanation. The explanation itself is stopped only if the player is told of the wait. */
  dismiss(): void {
    if (this.own.jobs.remark?.job === 'move') this.wanted = undefined;
    this.own.adviser.dismiss();
    this.askNow();
  }

  stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

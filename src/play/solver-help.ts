import type { Advice } from '../protocol/advice';
import { Autoplayer } from './autoplayer';
import { Hints } from './hints';
import { MovePipeline } from './move-pipeline';
import { JobTracker } from '../jobs/job-tracker';
import type { LiveGame } from './live-game';
import type { Settings } from './settings';
import { Signal } from '../engine/signal';
import type { WorkerPool } from '../jobs/pool';

/** All that the solver does for one game. It goes when the game leaves the board, and its late results with it. */
export class SolverHelp {
  readonly changed = new Signal();
  readonly errands: JobTracker;
  readonly dealer: MovePipeline;
  readonly coach: Hints;
  readonly autoplayer: Autoplayer;

  constructor(session: LiveGame, workers: WorkerPool, settings: () => Settings) {
    this.errands = new JobTracker(workers);
    this.dealer = new MovePipeline(session, this.errands, settings);
    this.coach = new Hints(session, this.errands, this.dealer);
    this.autoplayer = new Autoplayer(session, this.errands, this.dealer, this.coach);
    for (const { changed } of [this.errands, this.coach, this.autoplayer]) changed.listen(() => this.changed.fire());
  }

  get advice(): Advice {
    const { errands, coach, autoplayer } = this;
    return { remark: errands.remark ?? coach.remark, showsOdds: coach.showsOdds, solving: autoplayer.running };
  }

  /** Calls off any move that the solver is about to make or judge. */
  holdMoves(): void {
    this.autoplayer.stop();
    this.dealer.cancel();
  }

  stop(): void {
    this.holdMoves();
    this.coach.dismiss();
  }
}

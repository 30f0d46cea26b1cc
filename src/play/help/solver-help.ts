import { Signal } from '../../engine/signal';
import type { JobTracker } from '../../jobs/job-tracker';
import type { Advice } from '../../protocol/advice';
import type { LiveGame } from '../live-game';
import type { MovePipeline } from '../move-pipeline';
import { Autoplayer } from './autoplayer';
import { Hints } from './hints';

/** All that the solver does for one game. It goes when the game leaves the board, and its late results with it. */
export class SolverHelp {
  readonly changed = new Signal();
  readonly hints: Hints;
  readonly autoplayer: Autoplayer;

  constructor(
    live: LiveGame,
    private readonly jobs: JobTracker,
    private readonly moves: MovePipeline,
  ) {
    this.hints = new Hints(live, jobs, moves);
    this.autoplayer = new Autoplayer(live, jobs, moves, this.hints);
    for (const { changed } of [jobs, this.hints, this.autoplayer]) changed.listen(() => this.changed.fire());
  }

  get advice(): Advice {
    const { jobs, hints, autoplayer } = this;
    const told = jobs.remark ? { remark: jobs.remark, page: 0 } : { remark: hints.remark, page: hints.page };
    return { ...told, showsOdds: hints.showsOdds, solving: autoplayer.running };
  }

  tryAgain(): void {
    this.jobs.tryAgain();
  }

  /** Calls off any move that the solver is about to make or judge. */
  holdMoves(): void {
    this.autoplayer.stop();
    this.moves.cancel();
  }

  dispose(): void {
    this.stop();
    this.hints.hideOdds();
  }

  stop(): void {
    this.holdMoves();
    this.hints.dismiss();
  }
}

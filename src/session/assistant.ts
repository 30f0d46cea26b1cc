import type { Advice } from '../protocol/advice';
import { Autoplayer } from './autoplayer';
import { Coach } from './coach';
import { Dealer } from './dealer';
import { Errands } from './errands';
import type { Session } from './session';
import type { Settings } from './settings';
import { Signal } from './signal';
import type { Workers } from './workers';

/** All that the solver does for one game. It goes when the game leaves the board, and its late results with it. */
export class Assistant {
  readonly changed = new Signal();
  readonly errands: Errands;
  readonly dealer: Dealer;
  readonly coach: Coach;
  readonly autoplayer: Autoplayer;

  constructor(session: Session, workers: Workers, settings: () => Settings) {
    this.errands = new Errands(workers);
    this.dealer = new Dealer(session, this.errands, settings);
    this.coach = new Coach(session, this.errands, this.dealer);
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

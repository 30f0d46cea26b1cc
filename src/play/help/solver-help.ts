import { Adviser, type AdvisedBoard } from '../../advice/adviser';
import type { JobTracker } from '../../advice/job-tracker';
import { knownStart } from '../../engine/record';
import { Signal } from '../../engine/signal';
import type { Advice } from '../../protocol/advice';
import type { LiveGame } from '../live-game';
import type { MovePipeline } from '../move-pipeline';
import { Autoplayer } from './autoplayer';

/** All that the solver does for one game. It goes when the game leaves the board, and its late results with it. */
export class SolverHelp {
  readonly changed = new Signal();
  readonly adviser: Adviser;
  readonly autoplayer: Autoplayer;

  constructor(
    private readonly live: LiveGame,
    private readonly jobs: JobTracker,
    private readonly moves: MovePipeline,
  ) {
    this.adviser = new Adviser(advisedGame(live, moves), jobs);
    live.positionChanged.listen(() => this.review());
    live.recorded.listen(() => this.adviser.noteFlags());
    this.autoplayer = new Autoplayer(live, jobs, moves, this.adviser);
    for (const { changed } of [this.adviser, this.autoplayer]) changed.listen(() => this.changed.fire());
  }

  get advice(): Advice {
    return { ...this.adviser.advice, solving: this.autoplayer.running };
  }

  hint(): void {
    const { live } = this;
    if (live.acceptsMoves && live.start !== undefined) live.setCursor(live.start);
    else this.adviser.hint();
  }

  /** Drops what was said of the last position, and judges a loss. */
  review(): void {
    const { game, record, playback } = this.live;
    this.adviser.reset();
    if (game.status !== 'lost') return;
    const { faces, opened, ...move } = game.beforeLastMove();
    const start = opened === 0 ? knownStart(record, playback.firstOpened) : undefined;
    const input = { visible: { ...game.board, faces }, ...move, start, isFatal: true };
    this.jobs.start('verdict', input, (verdict) => this.adviser.stand({ kind: 'verdict', verdict }));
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
    this.holdMoves();
    this.adviser.dispose();
  }

  stop(): void {
    this.holdMoves();
    this.adviser.dismiss();
  }
}

function advisedGame(live: LiveGame, moves: MovePipeline): AdvisedBoard {
  const { game } = live;
  return {
    position() {
      if (live.paused) return undefined;
      return game.status === 'lost' ? { ...game.board, faces: game.beforeLastMove().faces } : live.visible();
    },
    isOpen: () => !game.isOver,
    cursor: () => live.cursor,
    setCursor: (cell) => live.setCursor(cell),
    hasSafeStart: () => !game.isOver && live.hasSafeStart,
    isFair: () => live.record.mode === 'fair',
    noteHelp: () => void (game.isOver || live.noteHelp()),
    play: (cell) => moves.openOverFlag(cell),
    oddsLinger: true,
  };
}

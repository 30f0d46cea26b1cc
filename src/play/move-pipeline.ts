import { Game } from '../engine/game';
import { randomLayout } from '../engine/layout';
import { freshSeed, Random } from '../engine/random';
import { FLAG, type Layout, type Move } from '../engine/types';
import type { JobTracker } from '../advice/job-tracker';
import type { LiveGame } from './live-game';
import type { Settings } from './settings';

/** A game that clears the obvious is dealt again at most so often, and over so many cells in all. */
const [MOST_DEALS, MOST_CELLS_DEALT] = [100, 50_000];

/** Takes every move to its game. On the way it lays the mines at the first click, and anew when fair play calls for it. */
export class MovePipeline {
  /** In fair mode: the move that would hit a mine, while the solver judges it, and those made since. */
  private waiting: Move[] = [];

  constructor(
    private readonly live: LiveGame,
    private readonly jobs: JobTracker,
    private readonly settings: () => Settings,
  ) {}

  /** Whether a move has been made, but not yet played. */
  get isWaiting(): boolean {
    return this.waiting.length > 0 || this.jobs.isRunning('noGuess');
  }

  play(move: Move): void {
    // Clicks on a board that is still being made would be blind.
    if (this.live.acceptsMoves && !this.jobs.isRunning('noGuess')) this.make(move);
  }

  /** Opens a cell that is known to be safe, and takes the player's flag off it if need be. */
  openOverFlag(cell: number): void {
    if (this.live.game.faces[cell] === FLAG) this.play({ kind: 'flag', cell });
    this.live.setCursor(cell);
    this.play({ kind: 'open', cell });
  }

  private make(move: Move): void {
    const { live, jobs } = this;
    const { game, record } = live;
    if (jobs.isRunning('redeal')) return void this.waiting.push(move);
    this.cancel();
    const targets = game.targets(move);
    if (targets.length > 0 && !game.isDealt) {
      if (record.mode === 'no-guess') return this.generate(move);
      live.deal(this.drawLayout(move));
    }
    const { layout } = live.playback;
    if (record.mode === 'fair' && layout && targets.some((cell) => layout[cell])) this.judge(move, layout, targets);
    else live.complete(move);
  }

  /** After the solver has failed to judge a move: plays it on the mines as they lie. */
  playAnyway(): void {
    const move = this.waiting.at(0);
    this.cancel();
    if (move) this.live.play(move);
  }

  cancel(): void {
    // A move waits for the solver only if it hits a mine, so a player who calls it off has learned where one is.
    if (this.waiting.splice(0).length > 0) this.live.noteHelp();
    this.jobs.cancel('noGuess', 'redeal');
  }

  private drawLayout(move: Move): Layout {
    const { board, firstClick } = this.live.record;
    const random = new Random(freshSeed());
    for (let deals = 1; ; deals++) {
      const layout = randomLayout(board, random, move.cell, firstClick);
      if (!this.needsAnotherDeal(move, layout, deals)) return layout;
    }
  }

  /** Whether the first sweep would leave the player nothing to do, and another layout is still worth trying. */
  private needsAnotherDeal(move: Move, layout: Layout, deals: number): boolean {
    const { record } = this.live;
    if (!record.clearsObvious || deals >= MOST_DEALS || deals * layout.length > MOST_CELLS_DEALT) return false;
    const trial = new Game(record.board, record);
    trial.deal(layout);
    trial.play(move);
    return trial.status === 'won';
  }

  private generate(move: Move, deals = 1): void {
    const input = { board: this.live.game.board, start: move.cell, grade: this.live.record.grade, seed: freshSeed() };
    const ms = this.settings().noGuessTimeLimit * 1000;
    const again = (): void => this.generate(move);
    const done = (layout: Layout): void =>
      this.needsAnotherDeal(move, layout, deals) ? this.generate(move, deals + 1) : this.finish(move, layout);
    this.jobs.start('noGuess', { ...input, ms }, done, undefined, again);
  }

  private judge(move: Move, layout: Layout, targets: number[]): void {
    this.waiting = [move];
    const input = { visible: this.live.visible(), layout, targets, seed: freshSeed() };
    const done = (layout: Layout | undefined): void => {
      const later = this.waiting.splice(0).slice(1);
      this.finish(move, layout);
      for (const each of later) if (!this.live.game.isOver) this.make(each);
    };
    this.jobs.start('redeal', input, done, () => this.live.noteHelp());
  }

  private finish(move: Move, layout: Layout | undefined): void {
    if (layout) this.live.deal(layout);
    this.live.complete(move);
  }
}

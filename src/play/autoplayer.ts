import type { NextMoves } from '../solver/advice';
import { centreOf } from '../engine/grid';
import { COVERED } from '../engine/types';
import { openForPlayer, type Hints } from './hints';
import type { MovePipeline } from './move-pipeline';
import type { JobTracker } from '../jobs/job-tracker';
import type { LiveGame } from './live-game';
import { Signal } from '../engine/signal';

const PACE_MS = 110;
/** Long enough to read the odds. */
const AFTER_GUESS_MS = 900;
/** A large board gets several cells a tick, up to a number that never holds the extension host. */
const CELLS_PER_MOVE = 600;
const MOST_MOVES_A_TICK = 40;
/** The jobs that a move waits for. */
const MOVE_JOBS = ['nextMoves', 'noGuess', 'rescue'] as const;

/** Lets the player watch the solver play one game, a move at a time or running. */
export class Autoplayer {
  readonly changed = new Signal();
  running = false;
  /** Cells that are proven safe and not yet played. Opening other cells never makes them less so. */
  private safe: number[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: LiveGame,
    private readonly errands: JobTracker,
    private readonly dealer: MovePipeline,
    private readonly coach: Hints,
  ) {
    session.positionChanged.listen(() => {
      errands.cancel('nextMoves');
      if (session.game.isOver) this.stop();
    });
    // A tick that finds the game paused sets no timer.
    session.changed.listen(() => this.running && !session.paused && this.schedule(PACE_MS));
  }

  toggle(): void {
    if (this.running || !this.session.acceptsMoves) return this.stop();
    this.running = true;
    this.changed.fire();
    this.playOn();
  }

  step(): void {
    if (this.running) this.stop();
    else this.advance(1);
  }

  stop(): void {
    this.errands.cancel('nextMoves');
    this.halt();
  }

  /** Stops, but leaves a failure for the player to read. */
  private halt(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.safe = [];
    if (!this.running) return;
    this.running = false;
    this.changed.fire();
  }

  private tick(): void {
    this.timer = undefined;
    if (MOVE_JOBS.some((job) => this.errands.hasFailed(job))) this.halt();
    else if (!this.session.paused) this.playOn();
  }

  private playOn(): void {
    this.schedule(PACE_MS);
    this.advance(Math.min(Math.ceil(this.session.game.faces.length / CELLS_PER_MOVE), MOST_MOVES_A_TICK));
  }

  private schedule(ms: number): void {
    this.timer ??= setTimeout(() => this.tick(), ms);
  }

  private advance(moves: number): void {
    const { session, errands } = this;
    const waits = MOVE_JOBS.some((job) => errands.isRunning(job));
    if (!session.acceptsMoves || waits) return;
    if (session.hasSafeStart) return this.open(session.start ?? centreOf(session.game.board), 0);
    if (this.openSafe(moves)) return;
    errands.start('nextMoves', { visible: session.visible() }, (next) => this.receive(next, moves));
  }

  private receive({ cells, mineProbability }: NextMoves, moves: number): void {
    if (!this.session.acceptsMoves) return;
    if (mineProbability === 0) {
      this.safe = cells.reverse();
      return void this.openSafe(moves);
    }
    this.open(cells[0], mineProbability);
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.running) this.schedule(AFTER_GUESS_MS);
  }

  /** False if no safe cell was left. */
  private openSafe(moves: number): boolean {
    let made = 0;
    for (let cell; made < moves && (cell = this.safe.pop()) !== undefined;) {
      if (this.session.game.faces[cell] < COVERED) continue;
      this.open(cell, 0);
      made++;
    }
    return made > 0;
  }

  private open(cell: number, mineProbability: number): void {
    this.session.noteHelp();
    openForPlayer(this.session, this.dealer, cell);
    if (!this.session.game.isOver) this.coach.say({ kind: 'solver-move', cell, mineProbability });
  }
}

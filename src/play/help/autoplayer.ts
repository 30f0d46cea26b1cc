import type { NextMoves } from '../../solver/advice';
import { centreOf } from '../../engine/grid';
import { COVERED } from '../../engine/types';
import type { Adviser } from '../../advice/adviser';
import type { MovePipeline } from '../move-pipeline';
import type { JobTracker } from '../../advice/job-tracker';
import type { LiveGame } from '../live-game';
import { Signal } from '../../engine/signal';

const PACE_MS = 110;
/** Long enough to read the odds. */
const AFTER_GUESS_MS = 900;
/** A large board gets several cells a tick, up to a number that never holds the extension host. */
const CELLS_PER_MOVE = 600;
const MOST_MOVES_A_TICK = 40;
/** The jobs that a move waits for. */
const MOVE_JOBS = ['nextMoves', 'noGuess', 'redeal'] as const;

/** Lets the player watch the solver play one game, a move at a time or running. */
export class Autoplayer {
  readonly changed = new Signal();
  running = false;
  /** Cells that are proven safe and not yet played. Opening other cells never makes them less so. */
  private safe: number[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly live: LiveGame,
    private readonly jobs: JobTracker,
    private readonly moves: MovePipeline,
    private readonly adviser: Adviser,
  ) {
    live.positionChanged.listen(() => {
      jobs.cancel('nextMoves');
      if (live.game.isOver) this.stop();
    });
    // A pause ends the ticking, so it is started again when the game goes on.
    live.changed.listen(() => this.running && !live.paused && this.schedule(PACE_MS));
  }

  toggle(): void {
    if (this.running || !this.live.acceptsMoves) return this.stop();
    this.running = true;
    this.changed.fire();
    this.playOn();
  }

  step(): void {
    if (this.running) this.stop();
    else this.advance(1);
  }

  stop(): void {
    this.jobs.cancel('nextMoves');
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
    if (MOVE_JOBS.some((job) => this.jobs.hasFailed(job))) this.halt();
    else if (!this.live.paused) this.playOn();
  }

  private playOn(): void {
    this.schedule(PACE_MS);
    this.advance(Math.min(Math.ceil(this.live.game.faces.length / CELLS_PER_MOVE), MOST_MOVES_A_TICK));
  }

  private schedule(ms: number): void {
    this.timer ??= setTimeout(() => this.tick(), ms);
  }

  private advance(moves: number): void {
    const { live, jobs } = this;
    if (!live.acceptsMoves || jobs.isRunning(...MOVE_JOBS)) return;
    if (live.hasSafeStart) return this.open(live.start ?? centreOf(live.game.board), 0);
    if (this.openSafe(moves)) return;
    jobs.start('nextMoves', { visible: live.visible() }, (next) => this.receive(next, moves));
  }

  private receive({ cells, mineProbability }: NextMoves, moves: number): void {
    if (!this.live.acceptsMoves) return;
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
      if (this.live.game.faces[cell] < COVERED) continue;
      this.open(cell, 0);
      made++;
    }
    return made > 0;
  }

  private open(cell: number, mineProbability: number): void {
    this.live.noteHelp();
    this.moves.openOverFlag(cell);
    if (!this.live.game.isOver) this.adviser.say({ kind: 'solver-move', cell, mineProbability });
  }
}

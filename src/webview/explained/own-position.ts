import { Adviser, type AdvisedBoard } from '../../advice/adviser';
import { JobTracker } from '../../advice/job-tracker';
import { motionOf, moveCursor } from '../../engine/cursor';
import type { Size } from '../../engine/types';
import type { CommandName } from '../../protocol/commands';
import type { FromExplained, ToExplained } from '../../protocol/explained';
import { solver } from '../page/connection';
import { leaveButtonsAfterClicks } from '../page/focus';
import { redraw } from '../page/start';
import type { BoardController } from './board-controller';

/** The commands of a board that only the host can carry out. */
const FOR_THE_HOST: readonly CommandName[] = ['goToCell', 'toggleCoordinates', 'changeKeys'];

/** The cursor and the adviser of a page that holds its own position. For a game or a puzzle, the host has both. */
export class OwnPosition {
  readonly jobs = new JobTracker(solver);
  readonly adviser: Adviser;

  constructor(
    private readonly board: BoardController,
    advised: Omit<AdvisedBoard, 'cursor' | 'setCursor'>,
    private readonly send: (message: FromExplained) => void,
  ) {
    const { cells } = board.grid;
    const cursor = { cursor: () => cells.cursor, setCursor: (cell: number) => this.setCursor(cell) };
    this.adviser = new Adviser({ ...advised, ...cursor }, this.jobs);
    this.adviser.changed.listen(() => this.showAdvice());
    board.grid.picked.listen((cell) => this.setCursor(cell));
    leaveButtonsAfterClicks(cells.node);
  }

  /** Puts a position on the board, and drops all advice on the last one. */
  setBoard({ width, height }: Size, faces: Uint8Array, cursor = this.board.grid.cells.cursor): void {
    const { grid } = this.board;
    if (width !== grid.cells.size.width || height !== grid.cells.size.height)
      this.send({ type: 'size', width, height });
    grid.setBoard({ width, height }, faces, Math.min(cursor, faces.length - 1));
    this.adviser.reset();
  }

  setCursor(cell: number): void {
    const { grid, announcer } = this.board;
    if (cell < grid.cells.faces.length) grid.moveCursor(cell);
    if (announcer.describe) redraw();
  }

  receive(message: Exclude<ToExplained, { type: 'command' }>): void {
    if (message.type === 'goTo') this.setCursor(message.cell);
    else this.board.grid.setCoordinates(message.isShown);
  }

  /** Runs a command that every board has. False for any other. */
  run(name: CommandName): boolean {
    const { adviser, board } = this;
    const { size, faces, cursor } = board.grid.cells;
    const motion = motionOf(name);
    if (motion) this.setCursor(moveCursor(size, faces, cursor, motion));
    else if (name === 'hint') adviser.hint();
    else if (name === 'hintBack') adviser.previousPage();
    else if (name === 'whyCell') adviser.why();
    else if (name === 'toggleOdds') adviser.toggleOdds();
    else if (name === 'stopSolver') adviser.dismiss();
    else if (name === 'tryAgain') this.jobs.tryAgain();
    else if (FOR_THE_HOST.includes(name)) this.send({ type: 'command', name });
    else return board.run(name);
    return true;
  }

  private showAdvice(): void {
    this.board.showOdds(this.adviser.odds);
    this.board.showAdvice(this.adviser.advice);
  }
}

import { cellInArea } from '../../engine/area';
import { isBeyondCut, seenArea } from '../../engine/crop';
import { COVERED, FLAG, NO_CELL, type Position } from '../../engine/types';
import type { CommandName } from '../../protocol/commands';
import { faceName } from '../../wording/game';
import type { BoardController } from '../explained/board-controller';
import type { OwnPosition } from '../explained/own-position';
import { redraw } from '../page/start';
import { faceOfCommand } from './faces';
import type { PositionEditor } from './position-editor';
import { followStroke } from './strokes';

/** What a click does: it sets a face, or asks about the cell. */
export type Brush = number | 'ask';

interface EnteredPage {
  readonly board: BoardController;
  readonly editor: PositionEditor;
  readonly shown: Position;
  ask(cell: number): void;
}

/** Sets the analyser's cells, by keys and by the mouse. */
export class CellEntry {
  brush: Brush = 1;
  /** The cell that was just typed, if the cursor could not move on from it. */
  private lastTyped = NO_CELL;

  constructor(
    private readonly page: EnteredPage,
    private readonly own: OwnPosition,
  ) {
    const { node } = page.board.grid.cells;
    node.addEventListener('mousedown', (event) => this.press(event));
    node.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  private get cursor(): number {
    return this.page.board.grid.cells.cursor;
  }

  setBrush(brush: Brush): void {
    this.brush = brush;
    redraw();
  }

  /** A position that has numbers is there to be asked about, and an empty one to be filled in. */
  chooseBrush(): void {
    this.setBrush(this.page.editor.position.faces.some((face) => face < COVERED) ? 'ask' : 1);
  }

  /** Runs a command that sets a cell. False for any other. */
  run(name: CommandName): boolean {
    const face = name === 'flag' ? this.flagToggled(this.cursor) : faceOfCommand(name);
    if (face !== undefined) this.type(face);
    else if (name === 'coverCellBefore') this.typeBack();
    else return false;
    return true;
  }

  private press(event: MouseEvent): void {
    const { page } = this;
    const { grid } = page.board;
    const [cell, { position }] = [grid.cellAt(event), page.editor];
    // A field that is left enters its value. After a new size, another cell lies under the pointer.
    grid.focus();
    if (cell === NO_CELL || position.faces.length !== page.editor.position.faces.length) return;
    this.own.setCursor(cell);
    const brush = event.button === 2 ? this.flagToggled(cell) : this.brush;
    if (brush === 'ask') return page.ask(cell);
    const paint = this.startStroke(brush);
    paint([cell]);
    followStroke(grid, cell, paint);
  }

  /** Sets the cursor's cell by a key, and moves on. */
  private type(face: number): void {
    const { grid, announcer } = this.page.board;
    if (!grid.showsCursor) grid.showCursor();
    // From beyond a cut edge, typing begins at the next cell of the crop.
    if (isBeyondCut(this.page.shown, this.cursor)) this.moveInCrop(1);
    const cell = this.cursor;
    this.startStroke(face)([cell]);
    this.moveInCrop(1);
    this.lastTyped = cell === this.cursor ? cell : NO_CELL;
    announcer.say(faceName(face));
    redraw();
  }

  /** Steps back and covers that cell. After typing the very last cell, the cursor is still on it. */
  private typeBack(): void {
    if (this.cursor !== this.lastTyped) this.moveInCrop(-1);
    this.lastTyped = NO_CELL;
    this.startStroke(COVERED)([this.cursor]);
    this.page.board.announcer.say(faceName(COVERED));
    redraw();
  }

  /** To the next cell in reading order that can be set, if there is one. */
  private moveInCrop(by: 1 | -1): void {
    const { shown } = this.page;
    for (let cell = this.cursor + by; cell >= 0 && cell < shown.faces.length; cell += by)
      if (!isBeyondCut(shown, cell)) return this.own.setCursor(cell);
  }

  /** It takes cells of the board, and passes over those beyond a cut edge. */
  private startStroke(face: number): (cells: number[]) => void {
    const paint = this.page.editor.startStroke(face);
    return (cells) => {
      const { shown } = this.page;
      paint(cells.filter((cell) => !isBeyondCut(shown, cell)).map((cell) => cellInArea(shown, seenArea(shown), cell)));
    };
  }

  private flagToggled(cell: number): number {
    return this.page.shown.faces[cell] === FLAG ? COVERED : FLAG;
  }
}

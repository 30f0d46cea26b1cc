import type { Area } from '../../engine/area';
import { neighboursOf } from '../../engine/grid';
import { isNumber, numberState } from '../../engine/numbers';
import type { Size } from '../../engine/types';
import { faceName } from '../../wording/game';
import type { CellMark } from '../../wording/told';
import { t } from '../../wording/translate';
import { element, setAttribute } from '../dom';
import { Strip, type Span } from './strip';

const STATES = [...'012345678', 'covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag', 'safe'];

/** Expert's size. On a larger board only single cells move, so that a huge opening or win costs nothing more. */
const MOST_ANIMATED_CELLS = 480;

/** What is laid over a cell besides its face. `spoken` says the same in words. */
export interface Decoration extends Partial<CellMark> {
  readonly text?: string;
  /** The tint: 0 for certainly safe, 1 to 5 for a growing risk, and 6 for certainly mined. */
  readonly heat?: number;
  /** For a heat map: how much time went here, from 1 to 4. */
  readonly time?: number;
  /** The colour that a number shares with its group. */
  readonly hue?: number;
  readonly isCircled?: boolean;
  /** It lies beyond a crop's cut edge, which shows whatever a proof marks on it. */
  readonly isBeyond?: boolean;
  readonly spoken: string;
}

interface CellItem {
  readonly node: HTMLElement;
  readonly cell: number;
  /** What was last written to its attributes. Comparing here costs far less than asking the DOM. */
  readonly written: Record<string, string | undefined>;
}

interface RowItem {
  readonly node: HTMLElement;
  readonly cells: Strip<CellItem>;
}

/** The ARIA grid. Only the cells in a window of rows and columns exist in the DOM. */
export class Cells {
  readonly node = element('div', { role: 'grid', class: 'grid', tabindex: '0', 'aria-label': t('Minefield') });
  size: Size = { width: 0, height: 0 };
  faces: Uint8Array = new Uint8Array();
  cursor = 0;
  /** On its side, the board's rows run down the screen. The DOM stays as it is. */
  isSideways = false;
  /** The part that matters, if the rest is to be dimmed. */
  lit: Area | undefined;
  decorate: (cell: number) => Decoration | undefined = () => undefined;
  private showsNumberStates = false;
  private pressed: number[] = [];
  private readonly rows = new Strip(this.node, (y) => this.createRow(y));

  setBoard(size: Size, faces: Uint8Array): void {
    if (size.width !== this.size.width || size.height !== this.size.height) this.rows.clear();
    this.size = size;
    this.faces = faces;
    this.node.classList.toggle('animated', faces.length <= MOST_ANIMATED_CELLS);
    this.node.setAttribute('aria-rowcount', String(size.height));
    this.node.setAttribute('aria-colcount', String(size.width));
    this.redraw();
  }

  /** The spans are those of the screen. */
  show(across: Span, down: Span): void {
    const [columns, rows] = this.isSideways ? [down, across] : [across, down];
    this.rows.show(rows);
    for (const row of this.rows.items) row.cells.show(columns);
    this.node.style.padding = `calc(var(--cell) * ${down[0]}) 0 0 calc(var(--cell) * ${across[0]})`;
    this.pointAtCursor();
  }

  setFace(cell: number, face: number): void {
    this.faces[cell] = face;
    this.redrawCell(cell);
    if (!this.showsNumberStates) return;
    for (const other of neighboursOf(this.size, cell)) if (isNumber(this.faces[other])) this.redrawCell(other);
  }

  /** Whether to dim the numbers that are done, and mark those with too many flags. */
  showNumberStates(isShown: boolean): void {
    if (isShown === this.showsNumberStates) return;
    this.showsNumberStates = isShown;
    this.redraw();
  }

  setCursor(cell: number): void {
    const former = this.cursor;
    this.cursor = cell;
    if (cell !== former) for (const each of [former, cell]) this.redrawCell(each);
    this.pointAtCursor();
  }

  setPressed(cells: number[]): void {
    const touched = new Set([...this.pressed, ...cells]);
    this.pressed = cells;
    for (const cell of touched) this.redrawCell(cell);
  }

  redraw(): void {
    for (const row of this.rows.items) for (const item of row.cells.items) this.draw(item);
  }

  private redrawCell(cell: number): void {
    const item = this.itemOf(cell);
    if (item) this.draw(item);
  }

  private itemOf(cell: number): CellItem | undefined {
    return this.rows.at(Math.floor(cell / this.size.width))?.cells.at(cell % this.size.width);
  }

  private isLit(cell: number): boolean {
    const { lit, size } = this;
    if (!lit) return true;
    const [x, y] = [(cell % size.width) - lit.left, Math.floor(cell / size.width) - lit.top];
    return x >= 0 && x < lit.width && y >= 0 && y < lit.height;
  }

  private pointAtCursor(): void {
    setAttribute(this.node, 'aria-activedescendant', this.itemOf(this.cursor)?.node.id);
  }

  private createRow(y: number): RowItem {
    const node = element('div', { role: 'row', class: 'row', 'aria-rowindex': String(y + 1) });
    return { node, cells: new Strip(node, (x) => this.createCell(x, y)) };
  }

  private createCell(x: number, y: number): CellItem {
    const cell = y * this.size.width + x;
    const node = element('div', {
      role: 'gridcell',
      id: `cell-${cell}`,
      'data-x': String(x),
      'data-y': String(y),
      'aria-colindex': String(x + 1),
    });
    const item = { node, cell, written: {} };
    this.draw(item);
    return item;
  }

  private draw({ node, cell, written }: CellItem): void {
    const write = (name: string, value: string | undefined): void => {
      if (written[name] !== value) setAttribute(node, name, (written[name] = value));
    };
    const face = this.faces[cell];
    const decoration = this.decorate(cell);
    const isDimmed = !decoration?.mark && !this.isLit(cell);
    // A number that a proof marks looks as the proof has it.
    const hasState = this.showsNumberStates && isNumber(face) && !decoration?.mark;
    const state = hasState ? numberState({ ...this.size, faces: this.faces }, cell) : undefined;
    const note = decoration?.spoken ?? (state && (state === 'done' ? t('done') : t('too many flags')));
    const name = note === undefined ? faceName(face) : t('{0}, {1}', faceName(face), note);
    const what = isDimmed ? t('{0}, {1}', name, t('dimmed')) : name;
    const text = isNumber(face) ? String(face) : '';
    // Orca prefers a cell's text to its label, so the digit is hidden from it when the label says more.
    const hidesText = text !== '' && (note !== undefined || isDimmed);
    const labelled = hidesText ? '' : undefined;
    if (written['data-state'] !== STATES[face] || written['data-labelled'] !== labelled) {
      if (hidesText) node.replaceChildren(element('span', { 'aria-hidden': 'true' }, text));
      else node.textContent = text;
    }
    write('data-labelled', labelled);
    write('data-dimmed', isDimmed ? '' : undefined);
    write('data-state', STATES[face]);
    // A screen reader adds the row and the column itself.
    write('aria-label', what);
    write('aria-selected', cell === this.cursor ? 'true' : undefined);
    write('data-number', state);
    write('data-mark', decoration?.mark);
    write('data-letter', decoration?.letter);
    write('data-need', decoration?.need?.toString());
    write('data-hue', decoration?.hue?.toString());
    write('data-circled', decoration?.isCircled ? '' : undefined);
    write('data-beyond', decoration?.isBeyond ? '' : undefined);
    write('data-text', decoration?.text);
    write('data-heat', decoration?.heat?.toString());
    write('data-time', decoration?.time?.toString());
    const hasTooltip = (decoration?.heat ?? decoration?.time) !== undefined;
    write('title', hasTooltip ? decoration?.spoken : undefined);
    // Or the tooltip would be spoken after the label, which has its words already.
    write('aria-description', hasTooltip ? '' : undefined);
    write('class', this.pressed.includes(cell) ? 'cell pressed' : 'cell');
  }
}

import { cellCount } from '../../engine/grid';
import { COVERED, type Board } from '../../engine/types';
import type { ViewerCommand } from '../../protocol/commands';
import type { FromViewer, ToViewer } from '../../protocol/viewer';
import type { Scene } from '../../wording/told';
import { t } from '../../wording/translate';
import { ActionButtons } from '../action-buttons';
import { element, setText } from '../dom';
import { Explanation } from '../explanation';
import type { Decoration } from '../grid/cells';
import type { GridView } from '../grid/grid-view';
import { layOutPage } from '../page-layout';

const FOOTER_HEIGHT = 262;

/** Shows one kind of content: a replay, a layout or a position. */
export interface ContentView {
  receive?(message: ToViewer): void;
  run(command: ViewerCommand): void;
  dispose?(): void;
}

/** What every kind of content is put in: a heading with tools, the board, controls, words under them, and an aside. */
export class Frame {
  readonly title = element('h1');
  readonly byline = element('p', { id: 'byline' });
  readonly tools = element('div', { class: 'tools' });
  readonly controls = element('div', { class: 'controls' });
  readonly message = element('p', { id: 'message', role: 'status' });
  readonly facts = element('p', { id: 'note', class: 'facts' });
  readonly notice = element('p', { id: 'problem', role: 'alert' });
  readonly aside = element('aside', { 'aria-label': t('Summary'), hidden: '' });
  readonly explanation = new Explanation();
  readonly buttons: ActionButtons<ViewerCommand>;
  readonly grid: GridView;
  /** What a view lays over the cells that the solver leaves alone. */
  overlay: ((cell: number) => Decoration | undefined) | undefined;

  constructor(
    readonly send: (message: FromViewer) => void,
    run: (command: ViewerCommand) => void,
  ) {
    this.buttons = new ActionButtons(run, 'secondary');
    const header = element('header', {}, element('div', { class: 'toolbar' }, this.title, this.tools), this.byline);
    const footer = element(
      'footer',
      {},
      this.notice,
      this.controls,
      this.message,
      this.facts,
      this.buttons.node,
      this.explanation.node,
    );
    this.grid = layOutPage({ header, footer, aside: this.aside }, () => ({
      footerHeight: FOOTER_HEIGHT,
      isGame: false,
      mayTurn: false,
    }));
    const { cells } = this.grid;
    cells.decorate = (cell) => this.explanation.decoration(cell, cells.faces[cell]) ?? this.overlay?.(cell);
    cells.node.setAttribute('aria-readonly', 'true');
  }

  get scene(): Scene {
    const { size, faces } = this.grid.cells;
    return { ...size, faces };
  }

  clear(title: string, byline = ''): void {
    setText(this.title, title);
    setText(this.byline, byline);
    for (const part of [this.tools, this.controls, this.message, this.facts, this.notice, this.aside])
      part.replaceChildren();
    this.aside.hidden = true;
    this.grid.node.classList.remove('heat-map');
    this.buttons.show([]);
    this.overlay = this.explanation.odds = undefined;
    this.explanation.show(undefined, this.scene);
  }

  showBoard(board: Board, faces: Uint8Array = new Uint8Array(cellCount(board)).fill(COVERED)): void {
    this.grid.node.hidden = false;
    this.grid.setBoard(board, faces, 0);
  }
}

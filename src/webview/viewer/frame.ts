import { COVERED, type Board } from '../../engine/types';
import type { ViewerCommand } from '../../protocol/commands';
import type { Odds } from '../../protocol/jobs/solver';
import type { FromViewer, ToViewer } from '../../protocol/viewer';
import type { Told } from '../../wording/remark';
import { element, setFacts, setText } from '../dom';
import { annotate } from '../grid/annotations';
import { layOutPage } from '../page-layout';

const FOOTER_HEIGHT = 236;

/** Shows one kind of content: a replay, a layout or a position. */
export interface ContentView {
  receive?(message: ToViewer): void;
  run(command: ViewerCommand): void;
  dispose?(): void;
}

/** What every kind of content is put in: a heading with tools, the board, controls, and words under them. */
export class Frame {
  readonly title = element('h1');
  readonly byline = element('p', { id: 'byline' });
  readonly tools = element('div', { class: 'tools' });
  readonly controls = element('div', { class: 'controls' });
  readonly message = element('p', { id: 'message' });
  readonly notice = element('p', { id: 'problem', role: 'alert' });
  private readonly line = element('p', { id: 'remark' });
  private readonly reason = element('p', { id: 'reason' });
  readonly words = element('div', { class: 'words', role: 'status' }, this.message, this.line, this.reason);
  private readonly facts = element('p', { id: 'measures', class: 'facts' });
  readonly grid = layOutPage(
    element('header', {}, element('div', { class: 'toolbar' }, this.title, this.tools), this.byline),
    element('footer', {}, this.notice, this.controls, this.words, this.facts),
    () => ({ footerHeight: FOOTER_HEIGHT, isGame: false, mayTurn: false }),
  );
  private told: Told | undefined;
  private odds: Odds | undefined;

  constructor(readonly send: (message: FromViewer) => void) {
    const { cells } = this.grid;
    cells.decorate = (cell) => annotate(cell, cells.faces[cell], this.told?.marks?.get(cell), this.odds);
    cells.node.setAttribute('aria-readonly', 'true');
  }

  clear(title: string, byline = '', facts: string[] = []): void {
    setText(this.title, title);
    setText(this.byline, byline);
    setFacts(this.facts, facts);
    for (const part of [this.tools, this.controls, this.message, this.notice]) part.replaceChildren();
    this.annotate(undefined);
  }

  showBoard(board: Board, faces: Uint8Array = new Uint8Array(board.width * board.height).fill(COVERED)): void {
    this.grid.node.hidden = false;
    this.grid.setBoard(board, faces, 0);
  }

  annotate(told: Told | undefined, odds?: Odds): void {
    const hadAny = this.told?.marks ?? this.odds;
    this.told = told;
    this.odds = odds;
    setText(this.line, told?.line ?? '');
    setText(this.reason, told?.reason ?? '');
    if (hadAny ?? told?.marks ?? odds) this.grid.cells.redraw();
  }
}

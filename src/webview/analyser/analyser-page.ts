import { offsetBetween } from '../../engine/grid';
import { COVERED, FLAG, NO_CELL, type Visible } from '../../engine/types';
import type { FromAnalyser, ToAnalyser } from '../../protocol/analyser';
import type { Findings } from '../../solver/advice';
import { faceName } from '../../wording/game';
import { tellAnswer, tellImpossible } from '../../wording/remark';
import type { Told } from '../../wording/told';
import { explain, t } from '../../wording/translate';
import { ActionButtons, pageButtons } from '../action-buttons';
import { Announcer } from '../announcer';
import { Connection } from '../page/connection';
import { button, iconButton, setEnabled } from '../controls';
import { element, rebuild, setText } from '../dom';
import { Explanation } from '../explanation';
import { followFocus, leaveButtonsAfterClicks } from '../page/focus';
import type { GridView } from '../grid/grid-view';
import { layOutPage } from '../page-layout';
import { listenToAnalyserKeys } from './analyser-keys';
import { EditingTools } from './editing-tools';
import { findingSections } from './findings-panel';
import { PositionEditor } from './position-editor';

/** Typing a row of numbers asks for one analysis, not one a key. */
const ANALYSE_AFTER_MS = 40;
const FOOTER_HEIGHT = 150;

/** The page on which a position is edited, with its odds, its proofs and its best guesses. */
export class AnalyserPage {
  private readonly connection = new Connection<FromAnalyser, ToAnalyser>((message) => this.receive(message));
  private readonly editor = new PositionEditor();
  private readonly tools = new EditingTools(this.editor, (problem) => setText(this.notice, explain(problem)));
  private readonly explanation = new Explanation();
  private readonly announcer = new Announcer();
  private readonly pageButtons = new ActionButtons<'back' | 'next' | 'resume'>(
    (command) => (command === 'resume' ? this.showPosition() : this.turnPage(command === 'next' ? 1 : -1)),
    'secondary',
  );
  private readonly notice = element('p', { id: 'problem', role: 'alert' });
  private readonly aside = element('aside', { id: 'findings', 'aria-label': t('Findings') });
  private readonly undo = iconButton('undo', t('Undo'), () => this.editor.step(-1));
  private readonly redo = iconButton('redo', t('Redo'), () => this.editor.step(1));
  private readonly playOn = button('secondary', t('Play on from here'), () => this.sendPosition('play'));
  private readonly grid: GridView;
  private pages: Told[] = [];
  private page = 0;
  /** Grows with each edit, so that an answer about an older position is dropped. */
  private revision = 0;
  private timer: number | undefined;

  constructor() {
    const { editor, connection } = this;
    const tools = element(
      'div',
      { class: 'tools' },
      this.undo,
      this.redo,
      iconButton('paste', t('Paste a position'), () => connection.send({ type: 'paste' })),
      iconButton('mine', t('Take the position from the board. In a game in play, that is help.'), () =>
        connection.send({ type: 'takeBoard' }),
      ),
      iconButton('clear', t('Cover all cells'), () => editor.clear()),
      iconButton('copy', t('Copy as text'), () => this.sendPosition('copy')),
      iconButton('save', t('Save as…'), () => this.sendPosition('save')),
      this.playOn,
    );
    const header = element(
      'header',
      {},
      element('div', { class: 'toolbar' }, element('h1', {}, t('Analyser')), tools),
      this.tools.node,
    );
    const tip = element(
      'p',
      { id: 'tip' },
      t('Type 0 to 8 to set a cell, F to flag it and Space to cover it. Enter asks why.'),
    );
    const footer = element(
      'footer',
      {},
      this.notice,
      this.pageButtons.node,
      this.explanation.node,
      this.announcer.spoken,
      tip,
    );
    this.grid = layOutPage({ header, footer, aside: this.aside }, () => ({
      footerHeight: FOOTER_HEIGHT,
      isGame: false,
      mayTurn: false,
    }));
    this.grid.cells.decorate = (cell) => this.explanation.decoration(cell, this.grid.cells.faces[cell]);
    this.listen();
    editor.changed.listen(() => this.showPosition());
    this.showPosition();
    this.chooseBrush();
    followFocus((message) => connection.send(message), this.grid.cells.node);
    leaveButtonsAfterClicks(this.grid.cells.node);
    // The editor may give the page its focus only after the position has come.
    window.addEventListener('focus', () => this.askForMissingTotal());
    connection.send({ type: 'ready' });
  }

  /** Undefined while the total is missing. */
  private get visible(): Visible | undefined {
    const { mines, ...position } = this.editor.position;
    return mines === undefined ? undefined : { ...position, mines };
  }

  private listen(): void {
    const { grid, editor } = this;
    const { cells } = grid;
    const toggleFlag = (): void => editor.setFace(cells.cursor, cells.faces[cells.cursor] === FLAG ? COVERED : FLAG);
    listenToAnalyserKeys(cells.node, {
      move: (right, down) => {
        const { width, height } = cells.size;
        const [x, y] = offsetBetween(cells.size, 0, cells.cursor);
        grid.moveCursor(
          Math.max(0, Math.min(height - 1, y + down)) * width + Math.max(0, Math.min(width - 1, x + right)),
        );
      },
      setFace: (face) => {
        editor.setFace(cells.cursor, face);
        this.announcer.say(faceName(face));
      },
      toggleFlag,
      ask: () => this.ask(cells.cursor),
      turnPage: (by) => this.turnPage(by),
      undo: (by) => editor.step(by),
      clipboard: (what) => (what === 'copy' ? this.sendPosition('copy') : this.connection.send({ type: 'paste' })),
    });
    cells.node.addEventListener('mousedown', (event) => {
      const [cell, { brush }] = [grid.cellAt(event), this.tools];
      if (cell === NO_CELL) return;
      cells.setCursor(cell);
      if (event.button === 2) toggleFlag();
      else if (brush === 'ask') this.ask(cell);
      else editor.setFace(cell, brush);
    });
    cells.node.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  private receive(message: ToAnalyser): void {
    if (message.type === 'load') this.load(message);
    else if (message.type === 'refused') this.showRefusal(explain(message.problem));
    else if (message.type === 'problem') setText(this.notice, explain(message.problem));
    else if (message.id !== this.revision) return;
    else if (message.type === 'answer') this.tell(tellAnswer(message.answer, this.editor.position));
    else this.showFindings(message.findings);
  }

  /** Advice on the position from before would be taken for advice on the one that was refused. */
  private showRefusal(cause: string): void {
    this.revision++;
    clearTimeout(this.timer);
    this.tell([]);
    this.hideAdvice();
    setText(this.notice, cause);
    setEnabled(this.playOn, false);
    if (this.editor.isBlank) return;
    this.grid.node.classList.add('set-aside');
    this.pageButtons.show([['resume', t('Go on with the last position')]]);
  }

  private hideAdvice(): void {
    this.explanation.odds = undefined;
    rebuild(this.aside);
    this.grid.cells.redraw();
  }

  private load({ position }: ToAnalyser & { type: 'load' }): void {
    this.editor.load(position);
    this.chooseBrush();
    this.askForMissingTotal();
  }

  private askForMissingTotal(): void {
    if (!this.visible) this.tools.askForTotal();
  }

  /** A position that has numbers is there to be asked about, and an empty one to be filled in. */
  private chooseBrush(): void {
    this.tools.setBrush(this.editor.position.faces.some((face) => face < COVERED) ? 'ask' : 1);
  }

  private showPosition(): void {
    const { editor, grid, visible, explanation } = this;
    const { width, height, faces } = editor.position;
    const id = ++this.revision;
    // The last odds stay until the next are counted, so that they do not blink.
    if (!visible || explanation.odds?.length !== faces.length) explanation.odds = undefined;
    grid.setBoard({ width, height }, faces, Math.min(grid.cells.cursor, faces.length - 1));
    grid.node.classList.remove('set-aside');
    this.tools.show();
    setText(this.notice, '');
    setEnabled(this.undo, editor.canUndo);
    setEnabled(this.redo, editor.canRedo);
    setEnabled(this.playOn, false);
    this.tell(
      visible
        ? []
        : [
            {
              line: t('How many mines does the whole board have?'),
              reason: t('The odds depend on that total. Type it into the field above the board.'),
            },
          ],
    );
    clearTimeout(this.timer);
    if (editor.isBlank) this.hideAdvice();
    else if (visible)
      this.timer = setTimeout(() => this.connection.send({ type: 'analyse', id, visible }), ANALYSE_AFTER_MS);
    else rebuild(this.aside);
  }

  private showFindings(findings: Findings): void {
    const isPossible = findings.kind === 'possible';
    this.explanation.odds = isPossible ? findings.odds : undefined;
    setEnabled(this.playOn, isPossible && findings.odds.some((odds) => odds < 1000));
    rebuild(
      this.aside,
      ...(isPossible ? findingSections(findings, this.editor.position, (cell) => this.ask(cell)) : []),
    );
    if (!isPossible) this.tell([tellImpossible(findings)]);
    this.grid.cells.redraw();
  }

  private ask(cell: number): void {
    const { visible } = this;
    this.grid.moveCursor(cell);
    if (this.grid.node.classList.contains('set-aside')) return this.showPosition();
    if (!this.explanation.odds) return;
    if (visible && visible.faces[cell] >= COVERED)
      this.connection.send({ type: 'why', id: this.revision, visible, cell });
    else this.tell([]);
  }

  private tell(pages: Told[], page = 0): void {
    [this.pages, this.page] = [pages, page];
    const told = pages.at(page);
    if (this.explanation.show(told, this.editor.position)) this.grid.cells.redraw();
    this.pageButtons.show(pageButtons(pages, page, ['back', 'next'] as const));
    if (told?.focus !== undefined) this.grid.scrollTo(told.focus, 'nearest');
  }

  private turnPage(by: 1 | -1): void {
    if (this.pages[this.page + by]) this.tell(this.pages, this.page + by);
  }

  private sendPosition(type: 'copy' | 'save' | 'play'): void {
    const { visible } = this;
    if (visible) this.connection.send({ type, visible });
    this.askForMissingTotal();
  }
}

import * as v from 'valibot';
import { isBeyondCut, sizeWithCellsBeyond, withCellsBeyond } from '../../engine/crop';
import { checkBoard, checkSize } from '../../engine/grid';
import { causeOf, Problem, type ProblemData } from '../../engine/problem';
import { COVERED, EDGES, FLAG, NO_CELL, type Board, type Edge, type Position } from '../../engine/types';
import type { FromAnalyser, OpenPosition, ToAnalyser } from '../../protocol/analyser';
import type { CommandName } from '../../protocol/commands';
import type { FromExplained, ToExplained } from '../../protocol/explained';
import { REMEMBER_MS } from '../../protocol/page-report';
import { cellNumber } from '../../protocol/position';
import type { SignQuestion } from '../../protocol/signs';
import type { Findings } from '../../solver/advice';
import { boardDescription, placeName } from '../../wording/game';
import { joinSentences } from '../../wording/told';
import { t } from '../../wording/translate';
import { IS_MAC } from '../dom';
import { BoardController } from '../explained/board-controller';
import { OwnPosition } from '../explained/own-position';
import { Connection, recall, remember, roundTrip } from '../page/connection';
import { redraw } from '../page/start';
import { CellEntry } from './cell-entry';
import { PositionEditor, type EditedPosition } from './position-editor';
import { Pasting } from './reading/pasting';
import { PictureCheck } from './reading/picture-check';
import { isRemote } from './remote-cells';
import { SignStep } from './sign-step';

/** Typing a row of numbers asks for one analysis, not one a key. */
const ANALYSE_AFTER_MS = 40;
const FOOTER_HEIGHT = 150;

/** The state of the analyser: a position that is edited, and what the solver has found in it. */
export class AnalyserPage {
  private readonly connection = new Connection<FromAnalyser | FromExplained, ToAnalyser | ToExplained>((message) =>
    this.receive(message),
  );
  readonly editor = new PositionEditor();
  /** The position as it is on the board and goes to the solver: a crop has the cells beyond its cut edges. */
  shown = shownOf(this.editor.position);
  readonly board: BoardController = new BoardController({
    // The sign that covers a cell goes by way of the host, or it would overtake the arrows that were typed before it.
    run: (name) => (name === 'coverCell' ? this.connection.send({ type: 'command', name }) : this.run(name)),
    report: (message) => this.connection.send(message),
    markOf: (cell) => (!this.isSetAside && isBeyondCut(this.shown, cell) ? 'beyond' : undefined),
    statesOddsOf: (cell) => this.findings?.kind === 'possible' && isRemote(this.shown, this.findings.odds, cell),
    needs: () => ({ footerHeight: FOOTER_HEIGHT, isGame: false, mayLieSideways: false }),
    describe: () => this.signs.describe() ?? this.describe(),
    overlayOf: (cell) => this.signs.overlayOf(cell),
  });
  private readonly own = new OwnPosition(
    this.board,
    { position: () => (this.isOpen ? this.shown : undefined), isOpen: () => this.isOpen, bringsOdds: true },
    (message) => this.connection.send(message),
  );
  readonly signs: SignStep = new SignStep(this.board, this.own, {
    load: (position) => this.load(position),
    cancel: () => this.showPosition(),
  });
  readonly picture = new PictureCheck((position) => this.load(position));
  readonly pasting = new Pasting(
    (file) => this.openPicture(file),
    () => this.take('paste'),
  );
  readonly entry: CellEntry = new CellEntry(this, this.own);
  /** Of the position on the board, and never of an earlier one. */
  findings: Findings | undefined;
  /** Why a text or a field's value was not taken. */
  problem: ProblemData | undefined;
  /** After a refusal, advice on the position from before would be taken for advice on the one that was refused. */
  isSetAside = false;
  /** Kept from the last findings until the next, so that the switch does not blink while a position is edited. */
  private hasUnprovedFlags = false;
  /** The wait before an analysis starts. */
  private timer: number | undefined;

  constructor() {
    const { editor, board, own } = this;
    own.adviser.showsOdds = recall('showsOdds', v.boolean()) ?? true;
    board.showAdvice(own.adviser.advice);
    editor.changed.listen(() => this.showPosition());
    this.entry.chooseBrush();
    this.showPosition(recall('cursor', cellNumber));
    // The grid has a size only once the page has been drawn.
    queueMicrotask(() => board.grid.scrollTo(this.cursor, 'centre'));
    this.rememberCursor();
    this.listenToClipboardKeys();
    this.connection.send({ type: 'ready' });
  }

  /** Whether the solver can be asked about the position. */
  get isOpen(): boolean {
    return !this.isSetAside && this.findings?.kind !== 'impossible';
  }

  /** Whether the player has put away an analysis that was slow or had failed. */
  get lacksAnalysis(): boolean {
    const { jobs } = this.own;
    const isAccountedFor = this.timer !== undefined || jobs.isRunning('findings') || jobs.hasFailed('findings');
    return !this.findings && !isAccountedFor && this.isOpen && !this.editor.isBlank;
  }

  /** Whether the switch that takes the flags as mines is of any use. */
  get offersFlags(): boolean {
    const { flagsAreMines, faces } = this.shown;
    return !this.isSetAside && faces.includes(FLAG) && (this.hasUnprovedFlags || flagsAreMines === true);
  }

  get restsOnFlags(): boolean {
    const { findings, shown } = this;
    return shown.flagsAreMines === true && findings?.kind === 'possible' && findings.unprovedFlags.length > 0;
  }

  private get cursor(): number {
    return this.board.grid.cells.cursor;
  }

  /** Takes what the fields hold. An empty one is undefined. */
  setMeasures({ width = 0, height = 0, mines }: Partial<OpenPosition>): void {
    const { editor } = this;
    const { position } = editor;
    this.unlessRefused(() => {
      checkSize({ width, height });
      checkSize(sizeWithCellsBeyond({ width, height }, position.cutEdges ?? []));
      if (width !== position.width || height !== position.height) return editor.resize({ width, height });
      if (mines !== undefined) checkBoard({ width, height, mines });
      if (mines !== position.mines) editor.load({ ...position, mines });
    });
  }

  setLevel(level: Board): void {
    this.editor.resize(level, level.mines);
    this.board.grid.focus();
  }

  toggleEdge(edge: Edge): void {
    const { position } = this.editor;
    const cutEdges = EDGES.filter((each) => (position.cutEdges ?? []).includes(each) !== (each === edge));
    this.unlessRefused(() => {
      checkSize(sizeWithCellsBeyond(position, cutEdges));
      this.editor.load({ ...position, cutEdges });
    });
  }

  /** Asks about the first of these cells after the cursor, going round. */
  askNext(cells: readonly number[]): void {
    const from = this.own.adviser.remark?.kind === 'answer' ? this.cursor : NO_CELL;
    this.ask(cells.find((cell) => cell > from) ?? cells[0]);
  }

  ask(cell: number): void {
    this.own.setCursor(cell);
    if (this.isSetAside) this.showPosition();
    else if (this.shown.faces[cell] >= COVERED && !isBeyondCut(this.shown, cell)) this.own.adviser.why(cell);
    else this.own.adviser.dismiss();
  }

  take(type: 'paste' | 'choosePicture' | 'takeBoard'): void {
    this.connection.send({ type });
  }

  sendPosition(type: 'copy' | 'save' | 'play'): void {
    // The cut edges stay behind, since no text holds them.
    const visible = shownOf({ ...this.editor.position, cutEdges: undefined });
    if (type === 'copy' || !visible.lacksTotal) return this.connection.send({ type, visible });
    this.problem = causeOf(new Problem('Type the total of mines first. It is written with the position.'));
    document.querySelector<HTMLElement>('input[name="mines"]')?.focus();
    redraw();
  }

  /** Puts the editor's position on the board, with nothing that was found in the last one. */
  showPosition(cursor = this.cursor): void {
    this.clearBoard(cursor, false);
    if (!this.editor.isBlank) this.timer = setTimeout(() => this.analyse(this.shown), ANALYSE_AFTER_MS);
    redraw();
  }

  private unlessRefused(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      this.problem = causeOf(error);
      redraw();
    }
  }

  private clearBoard(cursor: number, isSetAside: boolean): void {
    const position = (this.shown = shownOf(this.editor.position));
    clearTimeout(this.timer);
    this.timer = this.findings = this.problem = undefined;
    this.isSetAside = isSetAside;
    this.signs.close();
    this.board.announcer.describe = undefined;
    this.own.jobs.cancel('findings');
    this.own.setBoard(position, position.faces, cursor);
    this.board.grid.node.classList.toggle('set-aside', isSetAside);
  }

  private analyse(visible: Position): void {
    const { jobs, adviser } = this.own;
    jobs.start('findings', { visible }, (findings) => {
      this.findings = findings;
      if (findings.kind === 'possible') return this.showFindings(findings);
      // What was asked meanwhile has no answer.
      adviser.reset();
      adviser.stand(findings);
    });
    this.timer = undefined;
  }

  private showFindings({ odds, lead, unprovedFlags }: Findings & { kind: 'possible' }): void {
    const { adviser } = this.own;
    this.hasUnprovedFlags = unprovedFlags.length > 0;
    adviser.setOdds(odds);
    const safeCount = odds.reduce((count, each) => count + Number(each === 0), 0);
    if (lead) adviser.stand(lead.kind === 'unproved' ? lead : { kind: 'lead', hint: lead, safeCount });
  }

  private receive(message: ToAnalyser | ToExplained): void {
    if (['load', 'signs', 'refused'].includes(message.type)) this.picture.close();
    if (message.type === 'command') this.run(message.name);
    else if (message.type === 'picture') this.openPicture(new Blob([message.bytes.slice()]));
    else if (message.type === 'noText') this.sayHowToPaste();
    else if (message.type === 'load') this.load(message.position);
    else if (message.type === 'signs') this.askAboutSigns(message.question);
    else if (message.type === 'refused') this.showRefusal(message.problem);
    else this.own.receive(message);
  }

  /** An empty analyser shows these words already. */
  private sayHowToPaste(): void {
    const { announcer } = this.board;
    if (this.editor.isBlank) announcer.say(howToPaste());
    else announcer.show(howToPaste);
  }

  private load(position: OpenPosition): void {
    this.editor.load(position);
    this.entry.chooseBrush();
  }

  private askAboutSigns(question: SignQuestion): void {
    this.clearBoard(this.cursor, true);
    this.signs.open(question);
  }

  private openPicture(file: Blob): void {
    if (this.signs.question) this.showPosition();
    void this.picture.open(file);
  }

  private showRefusal(problem: ProblemData): void {
    this.clearBoard(this.cursor, !this.editor.isBlank);
    this.problem = problem;
    redraw();
  }

  private run(name: CommandName): void {
    if (this.picture.run(name)) return;
    if (this.signs.question) return this.signs.run(name);
    if (this.entry.run(name)) return;
    const { own, editor, board } = this;
    if (name === 'openOrChord' || name === 'whyCell') this.ask(this.cursor);
    else if (name === 'undo' || name === 'redo') {
      // This enters what was typed into a field, so that Undo takes just that back.
      board.grid.focus();
      editor.step(name === 'undo' ? -1 : 1);
    } else if (name === 'tryAgain' && this.lacksAnalysis) this.showPosition();
    else if (name === 'stopSolver' && own.jobs.remark?.job === 'findings') own.jobs.cancel('findings');
    else own.run(name);
    if (name === 'toggleOdds') remember('showsOdds', own.adviser.showsOdds);
  }

  private describe(): string {
    const { shown } = this;
    const { width, height } = this.editor.position;
    return joinSentences([
      t('{0}: {1}.', t('Position'), shown.lacksTotal ? `${width}×${height}` : boardDescription(shown)),
      this.findings?.kind === 'impossible' ? t('This position is impossible.') : '',
      t('The cursor is at {0}.', placeName(shown, this.cursor)),
    ]);
  }

  private rememberCursor(): void {
    let timer: number | undefined;
    let last = this.cursor;
    this.board.grid.moved.listen(() => {
      if (this.cursor === last) return;
      last = this.cursor;
      clearTimeout(timer);
      timer = setTimeout(() => remember('cursor', last), REMEMBER_MS);
    });
  }

  /** These two are no keybindings, since a field and selected words have to keep them. */
  private listenToClipboardKeys(): void {
    document.addEventListener('keydown', (event) => {
      const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
      if (!(ctrlKey || metaKey) || altKey || shiftKey || target instanceof HTMLInputElement) return;
      const letter = event.key.toLowerCase();
      const isCopy = letter === 'c' && getSelection()?.type !== 'Range' && !this.signs.question;
      if (this.board.showsKeys || !(isCopy || letter === 'v')) return;
      if (isCopy) event.preventDefault();
      event.stopPropagation();
      // Digits that were typed just before are still on their way through the host.
      if (isCopy) void roundTrip().then(() => this.sendPosition('copy'));
      else this.pasting.expectEvent();
    });
  }
}

export function howToPaste(): string {
  return t('Press {0} to paste a picture or a text of a board.', IS_MAC ? '⌘V' : 'Ctrl+V');
}

function shownOf({ mines, cutEdges = [], ...position }: EditedPosition): Position {
  if (cutEdges.length > 0) return { ...position, ...withCellsBeyond(position, cutEdges) };
  return mines === undefined ? { ...position, mines: 0, lacksTotal: true } : { ...position, mines };
}

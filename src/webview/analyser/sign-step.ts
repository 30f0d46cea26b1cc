import { motionOf } from '../../engine/cursor';
import { checkBoard } from '../../engine/grid';
import { causeOf, type ProblemData } from '../../engine/problem';
import { NO_CELL } from '../../engine/types';
import type { OpenPosition } from '../../protocol/analyser';
import type { CommandName } from '../../protocol/commands';
import { answeredPosition, type SignQuestion } from '../../protocol/signs';
import { t } from '../../wording/translate';
import type { BoardController } from '../explained/board-controller';
import type { OwnPosition } from '../explained/own-position';
import type { Decoration } from '../grid/cells';
import { redraw } from '../page/start';

/** Besides the motions, these do not need a position. */
const WHILE_ASKING: readonly CommandName[] = ['goToCell', 'toggleCoordinates', 'changeKeys'];

interface Outcomes {
  load(position: OpenPosition): void;
  cancel(): void;
}

/** The step between a text with unknown signs and its advice: the player says what each sign means. */
export class SignStep {
  /** Undefined unless the step is on show. */
  question: SignQuestion | undefined;
  answers: (number | undefined)[] = [];
  /** Why the answers make no board. */
  problem: ProblemData | undefined;

  constructor(
    readonly board: BoardController,
    private readonly own: OwnPosition,
    private readonly outcomes: Outcomes,
  ) {
    // Caught on its way down, so that the click does not edit the position from before.
    board.grid.node.addEventListener('mousedown', (event) => this.click(event), { capture: true });
    document.addEventListener('keydown', (event) => this.cancelOnEscape(event), { capture: true });
  }

  open(question: SignQuestion): void {
    this.question = question;
    this.answers = question.asked.map(({ suggestion }) => suggestion);
    this.board.grid.node.classList.remove('set-aside');
    this.board.grid.node.classList.add('typed');
    const first = question.cells.findIndex((cell) => cell < 0);
    this.show(question, first);
    this.board.grid.scrollTo(first, 'nearest');
    this.focusChoice(Math.max(0, this.answers.indexOf(undefined)));
  }

  close(): void {
    this.question = undefined;
    this.board.grid.node.classList.remove('typed');
  }

  answer(at: number, face: number): void {
    this.answers[at] = face;
    if (this.question) this.show(this.question);
  }

  /** Loads the position, or leads to the first sign that has no meaning yet. */
  goOn(): void {
    const { question, answers } = this;
    if (!question) return;
    if (answers.includes(undefined)) return this.focusChoice(answers.indexOf(undefined));
    const position = answeredPosition(question, answers);
    try {
      checkBoard({ ...position, mines: position.mines ?? 0 });
    } catch (error) {
      this.problem = causeOf(error);
      return redraw();
    }
    this.board.grid.focus();
    this.outcomes.load(position);
  }

  cancel(): void {
    this.board.grid.focus();
    this.outcomes.cancel();
  }

  /** Nothing is edited or advised during the step. */
  run(name: CommandName): void {
    if (name === 'openOrChord') this.goOn();
    else if (name === 'undo') this.cancel();
    else if (motionOf(name) || WHILE_ASKING.includes(name)) this.own.run(name);
    else this.board.run(name);
  }

  describe(): string | undefined {
    return this.question && t('What do these signs mean? Check the board, then go on.');
  }

  overlayOf(cell: number): Decoration | undefined {
    const { question } = this;
    if (!question || !(question.cells[cell] < 0)) return undefined;
    const at = ~question.cells[cell];
    const { sign } = question.asked[at];
    const name = signName(sign);
    const spoken =
      this.answers[at] === undefined ? t('typed as {0}, with no meaning yet', name) : t('typed as {0}', name);
    return { text: sign.trim() || '␣', spoken };
  }

  private show(question: SignQuestion, cursor?: number): void {
    this.problem = undefined;
    this.own.setBoard(question, answeredPosition(question, this.answers).faces, cursor);
    redraw();
  }

  private click(event: MouseEvent): void {
    const cell = this.question ? this.board.grid.cellAt(event) : NO_CELL;
    if (!this.question || cell === NO_CELL) return;
    event.stopPropagation();
    this.own.setCursor(cell);
    if (this.question.cells[cell] >= 0) return;
    event.preventDefault();
    this.focusChoice(~this.question.cells[cell]);
  }

  private cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.question || this.board.showsKeys) return;
    event.stopPropagation();
    this.cancel();
  }

  private focusChoice(at: number): void {
    document.querySelectorAll<HTMLElement>('#signs select')[at]?.focus();
  }
}

export function signName(sign: string): string {
  return sign.trim() || t('Empty field');
}

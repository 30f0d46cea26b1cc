import { COVERED, QUESTION, type Board, type Visible } from '../../engine/types';
import type { ViewerCommand } from '../../protocol/commands';
import type { ToViewer, ViewerQuestion } from '../../protocol/viewer';
import type { Odds } from '../../solver/advice';
import { tellHint, tellMove } from '../../wording/remark';
import { marksOf, type Told } from '../../wording/told';
import { t } from '../../wording/translate';
import { pageButtons, type ActionButton } from '../action-buttons';
import { iconButton, relabel, setEnabled } from '../controls';
import type { Frame } from './frame';

/** A player who steps through a game is not asked about every position on the way. */
const ASK_AFTER_MS = 70;
const STEP_COMMANDS = ['reviewPreviousStep', 'reviewNextStep'] as const;

type Unsent<Sent> = Sent extends unknown ? Omit<Sent, 'id' | 'visible'> : never;
export type Question = Unsent<ViewerQuestion>;

let lastId = 0;

/** What the solver says of the position in a viewer. It asks the host, and steps through the answer's pages. */
export class PositionAdvice {
  showsOdds = false;
  private pages: Told[] = [];
  private page = 0;
  private buttons: ActionButton<ViewerCommand>[] = [];
  private played: number | undefined;
  private awaited = { words: 0, odds: 0 };
  private timer: number | undefined;
  private isLive = false;

  constructor(
    private readonly frame: Frame,
    private readonly board: Board,
    private readonly isFair: boolean,
  ) {}

  get visible(): Visible {
    const { width, height, mines } = this.board;
    return {
      width,
      height,
      mines,
      faces: this.frame.grid.cells.faces.map((face) => (face > QUESTION ? COVERED : face)),
    };
  }

  /** Forgets the last position. Of one that is `isLive`, the solver can be asked. */
  reset(isLive: boolean, question?: Question, played?: number, buttons: ActionButton<ViewerCommand>[] = []): void {
    clearTimeout(this.timer);
    [this.isLive, this.played, this.buttons, this.pages, this.page] = [isLive, played, buttons, [], 0];
    this.awaited = { words: 0, odds: 0 };
    this.setOdds(undefined);
    this.draw();
    if (!isLive) return;
    this.timer = setTimeout(() => {
      if (question && !this.awaited.words) this.ask(question);
      if (this.showsOdds) this.ask({ type: 'odds' });
    }, ASK_AFTER_MS);
  }

  receive(message: ToViewer): void {
    if (message.type === 'odds' && message.id === this.awaited.odds) return this.setOdds(message.odds);
    if ((message.type !== 'hint' && message.type !== 'move') || message.id !== this.awaited.words) return;
    const scene = { ...this.frame.scene, isFair: this.isFair };
    this.pages = message.type === 'hint' ? tellHint(message.hint, scene) : tellMove(message.answer, scene);
    this.page = 0;
    this.draw();
  }

  /** Says whether the command was one of its own. */
  run(command: ViewerCommand): boolean {
    if (command === 'reviewNextStep' || command === 'reviewPreviousStep') {
      this.page = Math.max(0, Math.min(this.pages.length - 1, this.page + (command === 'reviewNextStep' ? 1 : -1)));
      this.draw();
    } else if (command === 'reviewOdds') {
      this.showsOdds = !this.showsOdds;
      this.awaited.odds = 0;
      this.setOdds(undefined);
      if (this.showsOdds && this.isLive) this.ask({ type: 'odds' });
    } else if (command === 'reviewHint') {
      if (this.isLive) this.ask({ type: 'hint', cell: this.frame.grid.cells.cursor });
    } else if (command === 'reviewAnalyse') this.frame.send({ type: 'analyse', visible: this.visible });
    else return false;
    return true;
  }

  /** The buttons for a toolbar, and a function that brings them up to date. */
  tools(run: (command: ViewerCommand) => void): { nodes: HTMLElement[]; update: () => void } {
    const hint = iconButton('hint', t('Hint'), () => run('reviewHint'));
    const odds = iconButton('odds', t('Show the odds'), () => run('reviewOdds'));
    const update = (): void => {
      setEnabled(hint, this.isLive);
      relabel(odds, this.showsOdds ? t('Hide the odds') : t('Show the odds'));
      odds.classList.toggle('on', this.showsOdds);
    };
    return {
      nodes: [hint, odds, iconButton('analyse', t('Analyse this position'), () => run('reviewAnalyse'))],
      update,
    };
  }

  private ask(question: Question): void {
    const id = (this.awaited[question.type === 'odds' ? 'odds' : 'words'] = ++lastId);
    this.frame.send({ ...question, id, visible: this.visible });
  }

  private setOdds(odds: Odds | undefined): void {
    const { explanation, grid } = this.frame;
    if (odds === explanation.odds) return;
    explanation.odds = odds;
    grid.cells.redraw();
  }

  private draw(): void {
    const { frame, pages, page, played } = this;
    const own = pages.at(page);
    const marks = played === undefined ? own?.marks : new Map([...marksOf([played], 'played'), ...(own?.marks ?? [])]);
    if (frame.explanation.show(own || marks ? { line: '', ...own, marks } : undefined, frame.scene))
      frame.grid.cells.redraw();
    frame.buttons.show([...this.buttons, ...pageButtons(pages, page, STEP_COMMANDS)]);
    if (own?.focus !== undefined) frame.grid.scrollTo(own.focus, 'nearest');
  }
}

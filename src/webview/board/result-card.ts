import type { Board } from '../../engine/types';
import type { GameState, Records } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import { BRIEF_MEASURES, measureMeaning, measureName, measureText } from '../../wording/measures';
import { headline, isBest, standingLine } from '../../wording/result';
import { t } from '../../wording/translate';
import { ActionButtons, type ActionButton } from '../action-buttons';
import { element, figureTile, icon, setAttribute, setText, type Figure } from '../dom';

const SPARKS = 12;

/** One quiet line while a game is on, and a card when it has ended. It is never over the board. */
export class ResultCard {
  private readonly message = element('p', { id: 'message' });
  private readonly rank = element('p', { id: 'rank' });
  private readonly measures = element('p', { id: 'measures', class: 'figures' });
  private readonly badge = element('div', { class: 'badge' }, icon('trophy'), ...Array.from({ length: SPARKS }, spark));
  private readonly buttons: ActionButtons;
  readonly node: HTMLElement;
  private shownFigures = '';

  constructor(run: (command: GameCommand) => void) {
    this.buttons = new ActionButtons(run, 'primary');
    const words = element('div', { role: 'status', 'aria-atomic': 'false' }, this.message, this.rank);
    this.node = element(
      'div',
      { id: 'result', class: 'in-game' },
      element('div', { class: 'heading' }, this.badge, words),
      this.measures,
      this.buttons.node,
    );
  }

  /** A quiet card leaves the word to the solver. */
  show(board: Board, state: GameState, records: Records | undefined, isQuiet: boolean): void {
    const isOver = state.status === 'won' || state.status === 'lost';
    setAttribute(this.node, 'data-ending', isOver ? state.status : undefined);
    setText(this.message, isQuiet ? '' : headline(state));
    setText(this.rank, standingLine(board, state, records));
    this.badge.hidden = !isBest(state, records);
    this.showFigures(isOver && state.counts && !state.counted ? figuresOf(state, records) : []);
    this.buttons.show(isOver ? buttonsAfter(state) : []);
  }

  say(text: string): void {
    setText(this.message, text);
  }

  private showFigures(figures: Figure[]): void {
    if (this.shownFigures === figures.join()) return;
    this.shownFigures = figures.join();
    this.measures.replaceChildren(...figures.map(figureTile));
  }
}

/** The result comes a moment after the end. Its figures have their places before, so that no button moves. */
function figuresOf({ status, daily, assisted }: GameState, records: Records | undefined): Figure[] {
  const result = records?.result;
  const figures = BRIEF_MEASURES.map((id): Figure => [
    measureName(id),
    result ? measureText(id, result) : '–',
    measureMeaning(id),
  ]);
  if (status !== 'won' || assisted) return figures;
  const streak = result ? String(records.dailyStreak ?? records.standing.unaided.streak) : '–';
  return [...figures, [t('Streak'), streak, daily ? t('Daily boards won in a row') : t('Games won in a row')]];
}

function buttonsAfter({ status, daily }: GameState): ActionButton[] {
  const buttons: ActionButton[] = [
    ['newBoard', t('Play again')],
    ['review', t('Review')],
  ];
  if (status === 'lost') buttons.push(['retry', t('Retry')]);
  if (daily) buttons.push(['copyResult', t('Copy result')]);
  return buttons;
}

function spark(_: unknown, index: number): HTMLElement {
  const node = element('i');
  node.style.setProperty('--turn', `${index / SPARKS}turn`);
  node.style.color = `var(--n${1 + (index % 6)})`;
  return node;
}

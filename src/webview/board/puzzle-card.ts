import type { Board } from '../../engine/types';
import type { GameCommand } from '../../protocol/commands';
import { SPRINT_MISSES, type PuzzleState } from '../../protocol/practice';
import { puzzleDetail, puzzleHeadline } from '../../wording/practice';
import { t } from '../../wording/translate';
import { ActionButtons, type ActionButton } from '../action-buttons';
import { dateName, element, setAttribute, setText } from '../dom';

/** Under a puzzle: what to do, how it went, and the way on. Its buttons come first, so that they stay put. */
export class PuzzleCard {
  private readonly headline = element('p', { id: 'puzzle-message' });
  private readonly detail = element('p', { id: 'puzzle-detail' });
  private readonly buttons: ActionButtons;
  readonly node: HTMLElement;

  constructor(run: (command: GameCommand) => void) {
    this.buttons = new ActionButtons(run, 'primary');
    const words = element('div', { role: 'status', 'aria-atomic': 'false' }, this.headline, this.detail);
    this.node = element('div', { id: 'puzzle', class: 'in-practice' }, this.buttons.node, words);
  }

  show(board: Board, state: PuzzleState): void {
    setAttribute(this.node, 'data-phase', state.phase);
    this.node.classList.toggle('example', state.reason === 'example');
    setText(this.headline, puzzleHeadline(board, state));
    setText(
      this.detail,
      puzzleDetail(state, (date) => dateName(date, { dateStyle: 'medium' })),
    );
    this.buttons.show(buttonsFor(state));
  }
}

function buttonsFor({ phase, sprint, source, outcome }: PuzzleState): ActionButton[] {
  if (phase === 'over')
    return [
      ['sprint', t('Sprint again')],
      ['practise', t('Practise')],
    ];
  const next: ActionButton = ['newBoard', t('Next puzzle')];
  if (sprint && sprint.misses >= SPRINT_MISSES) return [['newBoard', t('See your score')]];
  if (phase === 'missed') return sprint ? [next] : [['hint', t('Show the proof')], next];
  if (!outcome || sprint || phase === 'loading') return [];
  return source ? [next, ['review', t('See the game')]] : [next];
}

import type { Advice } from '../../protocol/advice';
import type { GameState, Records } from '../../protocol/board';
import type { BoardCommand } from '../../protocol/commands';
import { briefMeasures, seconds, standingParts } from '../../wording/game';
import type { Told } from '../../wording/remark';
import { t } from '../../wording/translate';
import { button } from '../controls';
import { element, setAttribute, setFacts, setText } from '../dom';
import { offersFor, type Offer } from './offers';

/** Under the board: how the game stands, what can be done about it, and the player's records. */
export class Footer {
  private readonly message = element('p', { id: 'message' });
  private readonly line = element('p', { id: 'remark' });
  private readonly reason = element('p', { id: 'reason' });
  private readonly progress = element('progress', { hidden: '', 'aria-labelledby': 'remark' });
  private readonly actions = element('div', { class: 'actions' });
  private readonly measures = element('p', { id: 'measures', class: 'facts', hidden: '' });
  private readonly standing = element('p', { id: 'standing', class: 'facts' });
  readonly node = element(
    'footer',
    {},
    element('div', { role: 'status', 'aria-atomic': 'false' }, this.message, this.line, this.reason),
    this.progress,
    this.actions,
    this.measures,
    this.standing,
  );
  private offered = '';

  constructor(private readonly run: (command: BoardCommand) => void) {}

  show(state: GameState, isBest: boolean, advice: Advice, told: Told | undefined): void {
    const { remark } = advice;
    const isQuiet = told !== undefined && state.status === 'playing';
    setText(this.message, isQuiet ? '' : headline(state, isBest));
    setText(this.line, told?.line ?? '');
    setText(this.reason, told?.reason ?? '');
    setAttribute(this.progress, 'hidden', remark?.kind === 'busy' ? undefined : '');
    setAttribute(this.progress, 'value', remark?.kind === 'busy' ? remark.progress?.toFixed(2) : undefined);
    setAttribute(this.message, 'data-status', state.status);
    this.measures.hidden = state.counted || (state.status !== 'won' && state.status !== 'lost');
    this.offer(offersFor(state, advice));
  }

  showRecords({ standing, result, dailyStreak }: Records): void {
    const streak = dailyStreak === undefined ? [] : [t('Daily streak {0}', dailyStreak)];
    setFacts(this.standing, [...streak, ...standingParts(standing)]);
    setFacts(this.measures, result ? briefMeasures(result) : []);
  }

  showLostContact(): void {
    setText(
      this.message,
      t('The extension is not answering. The game is saved: run “Minesweeper: Open Game” to go on.'),
    );
  }

  private offer(offers: Offer[]): void {
    if (this.offered === offers.join()) return;
    this.offered = offers.join();
    this.actions.replaceChildren(
      ...offers.map(([command, label]) => button('secondary', label, () => this.run(command))),
    );
  }
}

function headline({ status, ms, assisted, counted, start, paused }: GameState, isBest: boolean): string {
  if (paused) return '';
  if (status === 'lost') return t('Lost after {0}.', seconds(ms));
  if (status === 'won') {
    if (counted) return t('Cleared in {0}. Its first ending is the one that counts.', seconds(ms));
    if (assisted) return t('Won in {0}, assisted.', seconds(ms));
    return isBest ? t('Won in {0}. Your best time!', seconds(ms)) : t('Won in {0}.', seconds(ms));
  }
  if (start !== undefined) return t('Start at the marked cell.');
  return assisted ? t('Assisted game') : '';
}

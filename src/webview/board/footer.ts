import type { Standing } from '../../engine/result';
import type { GameState } from '../../protocol/board';
import type { BoardCommand } from '../../protocol/commands';
import { seconds, standingParts } from '../../wording/game';
import { t } from '../../wording/translate';
import { button } from '../controls';
import { element, setAttribute, setText } from '../dom';

/** Under the board: how the game stands, what can be done about it, and the player's records. */
export class Footer {
  private readonly message = element('p', { id: 'message', role: 'status' });
  private readonly actions = element('div', { class: 'actions' });
  private readonly standing = element('p', { id: 'standing', class: 'facts' });
  readonly node = element('footer', {}, this.message, this.actions, this.standing);
  private offered = '';

  constructor(private readonly run: (command: BoardCommand) => void) {}

  show(state: GameState, isBest: boolean): void {
    setText(this.message, headline(state, isBest));
    setAttribute(this.message, 'data-status', state.status);
    this.offer(offers(state));
  }

  showStanding(standing: Standing): void {
    this.standing.replaceChildren(...standingParts(standing).map((part) => element('span', {}, part)));
  }

  showLostContact(): void {
    setText(
      this.message,
      t('The extension is not answering. The game is saved: run “Minesweeper: Open Game” to go on.'),
    );
  }

  private offer(offers: [BoardCommand, string][]): void {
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

function offers({ status, canTakeBack }: GameState): [BoardCommand, string][] {
  if (status === 'ready' && canTakeBack) return [['takeBack', t('Take back last game')]];
  return status === 'lost' ? [['retry', t('Retry')]] : [];
}

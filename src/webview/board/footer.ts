import type { Advice } from '../../protocol/advice';
import type { GameState, Records, TaskEnd } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import { seconds, standingParts } from '../../wording/game';
import { BRIEF_MEASURES, measureFacts } from '../../wording/measures';
import { joinSentences } from '../../wording/proof';
import type { Told } from '../../wording/remark';
import { t } from '../../wording/translate';
import { button } from '../controls';
import { element, setAttribute, setFacts, setText } from '../dom';
import { Announcer } from './announcer';
import { actionButtonsFor, type ActionButton } from './action-buttons';

/** Under the board: how the game stands, what can be done about it, and the player's records. */
export class Footer {
  private readonly message = element('p', { id: 'message' });
  private readonly line = element('p', { id: 'remark' });
  private readonly reason = element('p', { id: 'reason' });
  private readonly places = element('p', { id: 'places', class: 'unseen' });
  private readonly task = element('p', { id: 'task', role: 'alert' });
  private readonly tip = element('p', { id: 'tip', hidden: '' }, t('Press ? for the keys'));
  readonly announcer = new Announcer();
  private readonly progress = element('progress', { hidden: '', 'aria-labelledby': 'remark' });
  private readonly actions = element('div', { class: 'actions' });
  private readonly measures = element('p', { id: 'measures', class: 'facts', hidden: '' });
  private readonly standing = element('p', { id: 'standing', class: 'facts' });
  readonly node = element(
    'footer',
    {},
    this.task,
    this.announcer.node,
    element('div', { role: 'status', 'aria-atomic': 'false' }, this.message, this.line, this.reason, this.places),
    this.progress,
    this.actions,
    this.measures,
    this.standing,
    this.tip,
  );
  private shownButtons = '';

  constructor(private readonly run: (command: GameCommand) => void) {}

  show(state: GameState, isBest: boolean, advice: Advice, told: Told | undefined): void {
    const { remark } = advice;
    const isQuiet = told !== undefined && state.status === 'playing';
    extendText(this.message, isQuiet ? '' : headline(state, isBest));
    setText(this.line, told?.line ?? '');
    setText(this.reason, told?.reason ?? '');
    setAttribute(this.progress, 'hidden', remark?.kind === 'busy' ? undefined : '');
    setAttribute(this.progress, 'value', remark?.kind === 'busy' ? remark.progress?.toFixed(2) : undefined);
    setAttribute(this.message, 'data-status', state.status);
    this.measures.hidden = state.counted || (state.status !== 'won' && state.status !== 'lost');
    this.tip.hidden = state.status !== 'ready';
    this.showButtons(actionButtonsFor(state, advice));
  }

  showRecords({ standing, result, dailyStreak }: Records): void {
    const streak = dailyStreak === undefined ? [] : [t('Daily streak {0}', dailyStreak)];
    setFacts(this.standing, [...streak, ...standingParts(standing)]);
    setFacts(this.measures, result ? measureFacts(BRIEF_MEASURES, result) : []);
  }

  showPlaces(places: string): void {
    setText(this.places, places);
  }

  showTask({ name, exitCode }: TaskEnd): void {
    const failed =
      exitCode === undefined ? t('“{0}” has ended.', name) : t('“{0}” failed with exit code {1}.', name, exitCode);
    setText(
      this.task,
      joinSentences([exitCode === 0 ? t('“{0}” passed.', name) : failed, t('Esc returns to the code.')]),
    );
    setAttribute(this.task, 'data-passed', exitCode === undefined ? undefined : String(exitCode === 0));
  }

  clearTask(): void {
    setText(this.task, '');
  }

  showLostContact(): void {
    setText(
      this.message,
      t('The extension is not answering. The game is saved: run “Minesweeper: Open Game” to go on.'),
    );
  }

  private showButtons(buttons: ActionButton[]): void {
    if (this.shownButtons === buttons.join()) return;
    this.shownButtons = buttons.join();
    this.actions.replaceChildren(
      ...buttons.map(([command, label]) => button('secondary', label, () => this.run(command))),
    );
  }
}

/** A best time is known a moment after the win. Adding only those words keeps the win from being spoken twice. */
function extendText(node: HTMLElement, text: string): void {
  const shown = node.textContent;
  if (text !== shown && text.startsWith(shown)) node.append(text.slice(shown.length));
  else setText(node, text);
}

function headline({ status, ms, assisted, counted, start, paused, words }: GameState, isBest: boolean): string {
  if (paused) return '';
  if (status === 'lost') return t('Lost after {0}.', seconds(ms));
  if (status === 'won') {
    if (words.won) return words.won;
    if (counted) return t('Cleared in {0}. Its first ending is the one that counts.', seconds(ms));
    if (assisted) return t('Won in {0}, assisted.', seconds(ms));
    return isBest ? t('Won in {0}. Your best time!', seconds(ms)) : t('Won in {0}.', seconds(ms));
  }
  if (start !== undefined) {
    return assisted && !words.whilePlaying
      ? t('Assisted game. Start at the marked cell.')
      : t('Start at the marked cell.');
  }
  return words.whilePlaying ?? (assisted ? t('Assisted game') : '');
}

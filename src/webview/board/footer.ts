import type { Board } from '../../engine/types';
import type { Advice } from '../../protocol/advice';
import type { GameState, Records } from '../../protocol/board';
import type { GameCommand } from '../../protocol/commands';
import { standingParts } from '../../wording/game';
import type { Told } from '../../wording/remark';
import { t } from '../../wording/translate';
import { element, setAttribute, setFacts, setText } from '../dom';
import { ActionButtons, adviceButtonsFor } from './action-buttons';
import { Announcer } from './announcer';
import { MapPanel } from './map-panel';
import { ResultCard } from './result-card';
import { WaitNotice } from './wait-notice';

/** Under or beside the board. Its buttons come before its words, so that they stay put as the words change. */
export class Footer {
  private readonly line = element('p', { id: 'remark' });
  private readonly reason = element('p', { id: 'reason' });
  private readonly places = element('p', { id: 'places', class: 'unseen' });
  private readonly tip = element('p', { id: 'tip', class: 'while-focused', hidden: '' }, t('Press ? for the keys'));
  private readonly progress = element('progress', { hidden: '', 'aria-labelledby': 'remark' });
  private readonly standing = element('p', { id: 'standing', class: 'facts' });
  private readonly buttons: ActionButtons;
  private readonly card: ResultCard;
  readonly announcer = new Announcer();
  readonly map: MapPanel;
  readonly waitNotice: WaitNotice;
  readonly node: HTMLElement;
  private records: Records | undefined;

  constructor(run: (command: GameCommand) => void, focusBoard: () => void) {
    this.buttons = new ActionButtons(run, 'secondary');
    this.card = new ResultCard(run);
    this.map = new MapPanel(run);
    this.waitNotice = new WaitNotice(focusBoard);
    this.buttons.node.id = 'advice-buttons';
    const words = element('div', { role: 'status', 'aria-atomic': 'false' }, this.line, this.reason, this.places);
    const { spoken, shown } = this.announcer;
    this.node = element(
      'footer',
      {},
      this.map.node,
      this.card.node,
      this.buttons.node,
      this.waitNotice.node,
      words,
      this.progress,
      spoken,
      shown,
      this.standing,
      this.tip,
    );
  }

  show(board: Board, state: GameState, advice: Advice, told: Told | undefined): void {
    const { remark, solving } = advice;
    this.card.show(board, state, this.records, (told !== undefined || solving) && state.status === 'playing');
    this.map.show(board, state.opened);
    setText(this.line, told?.line ?? '');
    setText(this.reason, told?.reason ?? '');
    setAttribute(this.progress, 'hidden', remark?.kind === 'busy' ? undefined : '');
    setAttribute(this.progress, 'value', remark?.kind === 'busy' ? remark.progress?.toFixed(2) : undefined);
    this.tip.hidden = state.status !== 'ready';
    this.standing.hidden = told !== undefined || state.status === 'won' || state.status === 'lost';
    this.buttons.show(adviceButtonsFor(state, advice));
  }

  /** Undefined for a game whose records are still to come. Until then, the last ones stand. */
  setRecords(records: Records | undefined): void {
    this.records = records;
    if (!records) return;
    const { standing, dailyStreak } = records;
    setFacts(this.standing, [
      ...(dailyStreak === undefined ? [] : [t('Daily streak {0}', dailyStreak)]),
      ...standingParts(standing),
    ]);
  }

  showPlaces(places: string): void {
    setText(this.places, places);
  }

  showLostContact(): void {
    this.card.say(t('The extension is not answering. The game is saved: run “Minesweeper: Open Game” to go on.'));
  }
}

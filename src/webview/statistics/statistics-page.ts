import type { Category, CategoryStatistics } from '../../statistics/statistics';
import type { FromStatistics, ToStatistics } from '../../protocol/statistics';
import { gameName } from '../../wording/game';
import { t } from '../../wording/translate';
import { Connection } from '../connection';
import { button, setEnabled } from '../controls';
import { element, setText } from '../dom';
import { followFocus } from '../focus';
import { charts, figures, gameTable, losses, section } from './sections';

/** The player's records for one level and mode at a time, and the games behind them. */
export class StatisticsPage {
  private readonly connection = new Connection<FromStatistics, ToStatistics>((message) => this.show(message));
  private readonly streak = element('p', { id: 'daily' });
  private readonly content = element('div');
  private readonly exportButton = button('secondary', t('Export…'), () => this.connection.send({ type: 'export' }));
  private readonly resetButton = button('secondary', t('Reset…'), () => this.connection.send({ type: 'reset' }));
  private shown = '';

  constructor() {
    const importButton = button('secondary', t('Import…'), () => this.connection.send({ type: 'import' }));
    const actions = element('div', { class: 'actions' }, this.exportButton, importButton, this.resetButton);
    const header = element('header', {}, element('h1', {}, t('Statistics')), this.streak, actions);
    document.body.append(element('main', { class: 'statistics' }, header, this.content));
    followFocus((message) => this.connection.send(message));
    this.connection.send({ type: 'ready' });
  }

  private show(message: ToStatistics): void {
    // Rebuilding an unchanged page would swallow the click that gave the window its focus.
    if (this.shown === JSON.stringify(message)) return;
    this.shown = JSON.stringify(message);
    const { categories, chosen } = message.statistics;
    const focused = document.activeElement?.getAttribute('data-key');
    setText(this.streak, message.dailyStreak > 0 ? t('Daily streak {0}', message.dailyStreak) : '');
    for (const control of [this.exportButton, this.resetButton]) setEnabled(control, chosen !== undefined);
    if (!chosen)
      return this.content.replaceChildren(element('p', { id: 'empty' }, t('Finish a game, and it will show here.')));
    const choices = categories.map((category) => this.choice(category, category.key === chosen.key));
    this.content.replaceChildren(
      element('nav', { 'aria-label': t('Level and mode') }, ...choices),
      ...this.details(chosen),
    );
    if (focused) this.content.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus();
  }

  private choice(category: Category, isChosen: boolean): HTMLElement {
    const { key, mode, assisted, games } = category;
    const name = assisted ? t('{0}, assisted', gameName(category, mode)) : gameName(category, mode);
    const choice = element(
      'button',
      { 'data-key': key, 'aria-pressed': String(isChosen) },
      `${name} `,
      element('span', {}, String(games)),
    );
    choice.addEventListener('click', () => this.connection.send({ type: 'choose', key }));
    return choice;
  }

  private details(chosen: CategoryStatistics): HTMLElement[] {
    const { tally, bestTimes, history } = chosen;
    const review = (id: string): void => this.connection.send({ type: 'review', id });
    const more = button('secondary', t('Show more'), () => this.connection.send({ type: 'more' }));
    more.dataset.key = 'more';
    more.hidden = history.length === tally.games;
    return [
      figures(tally),
      chosen.chart.length > 1 && charts(chosen),
      tally.wins < tally.games && losses(chosen),
      bestTimes.length > 0 && section('best', t('Best times'), gameTable(bestTimes, review)),
      section('history', t('History'), gameTable(history, review), more),
    ].filter((part) => part !== false);
  }
}

import { LONGEST_HISTORY, SentView, type FromStatistics, type ToStatistics } from '../../protocol/statistics';
import type { PatternId } from '../../solver/patterns';
import {
  FIRST_VIEW,
  STYLES,
  type CategoryStatistics,
  type SortKey,
  type Statistics,
  type StatisticsView,
} from '../../statistics/statistics';
import { TREND_MEASURES } from '../../statistics/trends';
import { gameName } from '../../wording/game';
import { t } from '../../wording/translate';
import { Connection, recall, remember } from '../page/connection';
import { button, setEnabled } from '../controls';
import { element, plainButton, rebuild, section, setText, type Child } from '../dom';
import { followFocus } from '../page/focus';
import { patternSection, practiceSection } from './pattern-sections';
import { historyTable, lossSection, recentSection, recordFigures } from './record-sections';
import { TrendChart, trendName } from './trend-chart';

/** The player's patterns and records for one level and mode at a time, and the games behind them. */
export class StatisticsPage {
  private readonly connection = new Connection<FromStatistics, ToStatistics>((message) => this.receive(message));
  private readonly streak = element('p', { id: 'daily' });
  private readonly top = element('div');
  private readonly patterns = element('div');
  private readonly trendChoices = element('div', { class: 'choices', role: 'group', 'aria-label': t('Trend') });
  private readonly chart = new TrendChart();
  private readonly trends = section('charts', t('Trend'), this.trendChoices, this.chart.node);
  private readonly bottom = element('div');
  private readonly exportButton = button('secondary', t('Export…'), () => this.connection.send({ type: 'export' }));
  private readonly resetButton = button('secondary', t('Reset…'), () => this.connection.send({ type: 'reset' }));
  private view: StatisticsView = recall('view', SentView) ?? FIRST_VIEW;
  private showsAllPatterns = false;
  /** The last message of each type. */
  private readonly shown = new Map<string, string>();
  private hasGames = false;

  constructor() {
    const importButton = button('secondary', t('Import…'), () => this.connection.send({ type: 'import' }));
    const actions = element('div', { class: 'actions' }, this.exportButton, importButton, this.resetButton);
    const header = element('header', {}, element('h1', {}, t('Statistics')), this.streak, actions);
    this.trends.hidden = true;
    document.body.append(
      element('main', { class: 'statistics' }, header, this.top, this.patterns, this.trends, this.bottom),
    );
    followFocus((message) => this.connection.send(message));
    this.choose({});
  }

  private choose(change: Partial<StatisticsView>): void {
    this.view = { ...this.view, ...change };
    this.shown.delete('statistics');
    remember('view', this.view);
    this.connection.send({ type: 'view', view: this.view });
  }

  private receive(message: ToStatistics): void {
    // Rebuilding an unchanged page would swallow the click that gave the window its focus.
    const text = JSON.stringify(message);
    if (this.shown.get(message.type) === text) return;
    this.shown.set(message.type, text);
    if (message.type === 'patterns') return this.showPatterns(message);
    if (this.hasGames !== (message.statistics.chosen !== undefined)) this.shown.delete('patterns');
    setText(this.streak, message.dailyStreak > 0 ? t('Daily streak {0}', message.dailyStreak) : '');
    this.showRecords(message.statistics);
  }

  private showRecords({ categories, chosen }: Statistics): void {
    const { view } = this;
    this.hasGames = chosen !== undefined;
    this.trends.hidden = (chosen?.trend.points.length ?? 0) < 2 && (chosen?.tally.games ?? 0) < 2;
    if (!chosen) {
      rebuild(this.top, element('p', { id: 'empty' }, t('Finish a game, and it will show here.')));
      return rebuild(this.bottom);
    }
    const levels = categories.map((category) => {
      const name = category.assisted ? t('{0}, assisted', gameName(category, category)) : gameName(category, category);
      return this.choice(
        category.key,
        category.key === chosen.key,
        { category: category.key, historyLength: FIRST_VIEW.historyLength },
        `${name} `,
        element('span', {}, String(category.games)),
      );
    });
    const styleNames = { all: t('All'), flagging: t('Flagging'), 'no-flag': t('No-flag') };
    const styles = STYLES.map((style) => this.choice(style, style === view.style, { style }, styleNames[style]));
    rebuild(
      this.top,
      element('nav', { class: 'choices', 'aria-label': t('Level and mode') }, ...levels),
      chosen.hasBothStyles &&
        element('div', { id: 'styles', class: 'choices', role: 'group', 'aria-label': t('Style') }, ...styles),
      recordFigures(chosen.tally),
    );
    rebuild(
      this.trendChoices,
      ...TREND_MEASURES.map((trend) => this.choice(trend, trend === view.trend, { trend }, trendName(trend))),
    );
    this.chart.node.hidden = chosen.trend.points.length < 2;
    if (!this.chart.node.hidden) this.chart.show(chosen.trend);
    const columns = [
      chosen.recent.length > 0 && recentSection(chosen),
      chosen.tally.wins < chosen.tally.games && lossSection(chosen),
    ];
    rebuild(
      this.bottom,
      element('div', { class: 'columns' }, ...columns.filter((part) => part !== false)),
      this.history(chosen),
    );
  }

  private showPatterns(message: Extract<ToStatistics, { type: 'patterns' }>): void {
    const showAll = (): void => {
      this.showsAllPatterns = true;
      this.showPatterns(message);
    };
    const actions = {
      practise: (pattern: PatternId) => this.connection.send({ type: 'practise', pattern }),
      showAll: this.showsAllPatterns ? undefined : showAll,
    };
    const practice = practiceSection(message, actions);
    rebuild(this.patterns, this.hasGames && patternSection(message, actions), practice);
    for (const control of [this.exportButton, this.resetButton])
      setEnabled(control, this.hasGames || practice !== undefined);
  }

  private history({ history, tally }: CategoryStatistics): HTMLElement {
    const { view } = this;
    const sort = (sortKey: SortKey): void =>
      this.choose({ sortKey, isAscending: sortKey === view.sortKey ? !view.isAscending : sortKey === 'time' });
    const more = button('secondary', t('Show more'), () =>
      this.choose({ historyLength: Math.min(3 * view.historyLength, LONGEST_HISTORY) }),
    );
    more.dataset.key = 'more';
    more.hidden = history.length === Math.min(tally.games, LONGEST_HISTORY);
    return section(
      'history',
      t('History'),
      historyTable(history, view, sort, (id) => this.connection.send({ type: 'review', id })),
      more,
    );
  }

  private choice(key: string, isChosen: boolean, change: Partial<StatisticsView>, ...label: Child[]): HTMLElement {
    const node = plainButton(key, () => this.choose(change), ...label);
    node.setAttribute('aria-pressed', String(isChosen));
    return node;
  }
}

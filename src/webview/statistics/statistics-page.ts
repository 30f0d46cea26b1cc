import * as v from 'valibot';
import { LONGEST_HISTORY, SentView, type FromStatistics, type ToStatistics } from '../../protocol/statistics';
import { FIRST_VIEW, type SortKey, type StatisticsView } from '../../statistics/statistics';
import { Connection, recall, remember } from '../page/connection';
import { followFocus } from '../page/focus';
import { redraw } from '../page/start';
import { ScrollMemory } from './scroll-memory';

export type ShownResults = Extract<ToStatistics, { type: 'statistics' }>;
export type ShownPatterns = Extract<ToStatistics, { type: 'patterns' }>;

/** The state of the statistics page: what the player has chosen to see, and the host's figures for that. */
export class StatisticsPage {
  private readonly connection = new Connection<FromStatistics, ToStatistics>((message) => this.receive(message));
  private readonly scroll = new ScrollMemory();
  view: StatisticsView = recall('view', SentView) ?? FIRST_VIEW;
  showsPatterns = recall('showsPatterns', v.boolean()) ?? false;
  showsTrendTable = recall('showsTrendTable', v.boolean()) ?? false;
  results: ShownResults | undefined;
  patterns: ShownPatterns | undefined;

  constructor() {
    followFocus((message) => this.connection.send(message));
    this.choose({});
  }

  send(message: FromStatistics): void {
    this.connection.send(message);
  }

  /** The choice shows together with its figures, once the host has sent those. */
  choose(change: Partial<StatisticsView>): void {
    this.view = { ...this.view, ...change };
    remember('view', this.view);
    this.send({ type: 'view', view: this.view });
  }

  sortBy(sortKey: SortKey): void {
    const { view } = this;
    this.choose({ sortKey, isAscending: sortKey === view.sortKey ? !view.isAscending : sortKey === 'time' });
  }

  showMoreGames(): void {
    this.choose({ historyLength: Math.min(3 * this.view.historyLength, LONGEST_HISTORY) });
  }

  unfold(part: 'showsPatterns' | 'showsTrendTable', isShown: boolean): void {
    this[part] = isShown;
    remember(part, isShown);
    redraw();
  }

  private receive(message: ToStatistics): void {
    if (message.type === 'statistics') this.results = message;
    else this.patterns = message;
    redraw();
    this.scroll.restore(this.results !== undefined && this.patterns !== undefined);
  }
}

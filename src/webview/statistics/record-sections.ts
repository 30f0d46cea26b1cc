import type { GameResult, Tally } from '../../statistics/result';
import { SORT_KEYS, type CategoryStatistics, type SortKey, type StatisticsView } from '../../statistics/statistics';
import { percent, seconds } from '../../wording/game';
import { measureMeaning, measureName, measureText } from '../../wording/measures';
import { t } from '../../wording/translate';
import { bar, dateName, element, plainButton, section, table, term } from '../dom';

export function recordFigures({ games, wins, streak, bestStreak, bestMs }: Tally): HTMLElement {
  const pairs = [
    [t('Best time'), bestMs === undefined ? '–' : seconds(bestMs)],
    [t('Win rate'), percent(wins / games)],
    [t('Streak'), String(streak)],
    [t('Best streak'), String(bestStreak)],
  ];
  return element(
    'dl',
    { id: 'figures' },
    ...pairs.map(([name, value]) => element('div', {}, element('dt', {}, name), element('dd', {}, value))),
  );
}

export function recentSection({ recent }: CategoryStatistics): HTMLElement {
  const rows = recent.map(({ wins, bestMs, meanMs }) => [t('Last {0}', wins), seconds(bestMs), seconds(meanMs)]);
  return section('recent', t('Recent wins'), table([t('Wins'), t('Best'), t('Average')], rows));
}

export function lossSection({ losses: counts }: CategoryStatistics): HTMLElement {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const rows = (['forced', 'mistake', 'resigned', 'unknown'] as const)
    .filter((kind) => counts[kind] > 0 || kind === 'forced' || kind === 'mistake')
    .map((kind) =>
      element(
        'li',
        {},
        element('span', {}, lossName(kind)),
        element('span', {}, bar(counts[kind] / total, kind)),
        String(counts[kind]),
      ),
    );
  return section('losses', t('Losses'), element('ul', { class: 'bars' }, ...rows));
}

/** A click on a heading sorts by it, and one on a game opens its review. */
export function historyTable(
  games: GameResult[],
  view: StatisticsView,
  sort: (key: SortKey) => void,
  review: (id: string) => void,
): HTMLElement {
  const measures = SORT_KEYS.filter((key) => key !== 'date');
  const head = (key: SortKey): HTMLElement =>
    plainButton(
      `sort ${key}`,
      () => sort(key),
      key === 'date' ? t('Date') : term(measureName(key), measureMeaning(key)),
    );
  const rows = games.map((game) => [
    element('button', { 'data-key': game.id, title: t('Review') }, dateName(game.date)),
    game.won ? t('Won') : game.loss ? lossName(game.loss) : t('Lost'),
    ...measures.map((measure) => measureText(measure, game)),
  ]);
  const node = table([head('date'), t('Result'), ...measures.map(head)], rows);
  node
    .querySelector(`[data-key="sort ${view.sortKey}"]`)
    ?.parentElement?.setAttribute('aria-sort', view.isAscending ? 'ascending' : 'descending');
  node.querySelectorAll<HTMLElement>('tbody tr').forEach((row, index) => {
    row.dataset.won = String(games[index].won);
    row.addEventListener('click', () => review(games[index].id));
  });
  return element('div', { class: 'games wide' }, node);
}

function lossName(kind: keyof CategoryStatistics['losses']): string {
  return { forced: t('Forced guess'), mistake: t('Mistake'), resigned: t('Gave up'), unknown: t('Not judged') }[kind];
}

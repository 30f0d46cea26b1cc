import type { GameResult, Tally } from '../../statistics/result';
import type { CategoryStatistics } from '../../statistics/statistics';
import { percent, seconds } from '../../wording/game';
import { BRIEF_MEASURES, measureName, measureText, type MeasureId } from '../../wording/measures';
import { t } from '../../wording/translate';
import { dateName, element, type Child } from '../dom';
import { chart } from './chart';

export function section(id: string, title: string, ...content: Child[]): HTMLElement {
  return element('section', { id }, element('h2', {}, title), ...content);
}

export function figures({ games, wins, streak, bestStreak, bestMs }: Tally): HTMLElement {
  const pairs = [
    [t('Best time'), bestMs === undefined ? '–' : seconds(bestMs)],
    [t('Win rate'), percent(wins / games)],
    [t('Wins'), `${wins} / ${games}`],
    [t('Streak'), String(streak)],
    [t('Best streak'), String(bestStreak)],
  ];
  const figure = ([name, value]: string[]): HTMLElement =>
    element('div', {}, element('dt', {}, name), element('dd', {}, value));
  return element('dl', { id: 'figures' }, ...pairs.map(figure));
}

export function charts({ chart: points, winsPerPoint }: CategoryStatistics): HTMLElement {
  const draw = (title: string, values: number[], format: (value: number) => string): HTMLElement => {
    const description = t(
      '{0}: from {1} at first to {2} at last',
      title,
      format(values[0]),
      format(values[values.length - 1]),
    );
    return chart(title, description, values, format);
  };
  return section(
    'charts',
    winsPerPoint > 1 ? t('Wins in order, {0} to a point', winsPerPoint) : t('Wins in order'),
    draw(
      t('Time'),
      points.map(({ ms }) => ms / 1000),
      (value) => t('{0} s', value.toFixed(1)),
    ),
    draw(
      '3BV/s',
      points.map(({ bvPerSecond }) => bvPerSecond),
      (value) => value.toFixed(2),
    ),
  );
}

export function losses({ losses: counts }: CategoryStatistics): HTMLElement {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  const rows = (['forced', 'mistake', 'resigned', 'unknown'] as const)
    .filter((kind) => counts[kind] > 0 || kind === 'forced' || kind === 'mistake')
    .map((kind) => {
      const bar = element('span', { class: 'bar', 'data-kind': kind });
      bar.style.width = `${(100 * counts[kind]) / total}%`;
      return element(
        'li',
        {},
        element('span', {}, lossName(kind)),
        element('span', {}, bar),
        `${counts[kind]} · ${percent(counts[kind] / total)}`,
      );
    });
  return section('losses', t('Losses'), element('ul', {}, ...rows));
}

export function gameTable(games: GameResult[], review: (id: string) => void): HTMLElement {
  const measures: MeasureId[] = ['time', ...BRIEF_MEASURES];
  const heads = [t('Date'), t('Result'), ...measures.map(measureName)];
  const rows = games.map((game) => {
    const { id, date, won, loss } = game;
    const open = element('button', { 'data-key': id, title: t('Review') }, dateName(date));
    const cells = [
      open,
      won ? t('Won') : loss ? lossName(loss) : t('Lost'),
      ...measures.map((measure) => measureText(measure, game)),
    ];
    const row = element('tr', { 'data-won': String(won) }, ...cells.map((cell) => element('td', {}, cell)));
    row.addEventListener('click', () => review(id));
    return row;
  });
  const head = element('tr', {}, ...heads.map((name) => element('th', { scope: 'col' }, name)));
  return element(
    'div',
    { class: 'games' },
    element('table', {}, element('thead', {}, head), element('tbody', {}, ...rows)),
  );
}

function lossName(kind: keyof CategoryStatistics['losses']): string {
  return { forced: t('Forced guess'), mistake: t('Mistake'), resigned: t('Gave up'), unknown: t('Not judged') }[kind];
}

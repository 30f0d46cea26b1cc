import uPlot from 'uplot';
import type { Trend, TrendMeasure } from '../../statistics/trends';
import { seconds } from '../../wording/game';
import { measureName } from '../../wording/measures';
import { t } from '../../wording/translate';
import { dateName, element, table } from '../dom';

const HEIGHT = 220;
const TABLE_ROWS = 12;
const DAY: Intl.DateTimeFormatOptions = { dateStyle: 'medium' };

export function trendName(measure: TrendMeasure): string {
  return measure === 'winRate' ? t('Win rate') : measureName(measure);
}

function format(measure: TrendMeasure, value: number): string {
  return measure === 'time'
    ? seconds(1000 * value, 1)
    : measure === 'speed'
      ? value.toFixed(2)
      : `${Math.round(value)}%`;
}

/** One measure over real dates, with its moving average, and the same as a table. The only file that knows uPlot. */
export class TrendChart {
  private readonly plotArea = element('div', { class: 'plot', 'aria-hidden': 'true' });
  private readonly rows = element('div');
  readonly node = element(
    'div',
    {},
    this.plotArea,
    element('details', {}, element('summary', {}, t('As a table')), this.rows),
  );
  private plot: uPlot | undefined;
  private trend: Trend | undefined;

  constructor() {
    new ResizeObserver(() => this.plot?.setSize(this.size)).observe(this.plotArea);
    // The editor writes a theme's colours into this attribute, and a canvas knows no variable.
    new MutationObserver(() => this.trend && this.show(this.trend)).observe(document.documentElement, {
      attributeFilter: ['style'],
    });
  }

  private get size(): { width: number; height: number } {
    return { width: this.plotArea.clientWidth, height: HEIGHT };
  }

  show(trend: Trend): void {
    const { measure, points, window, gamesAPoint } = (this.trend = trend);
    const averageName = t('Average of {0}', window);
    const step = Math.ceil(points.length / TABLE_ROWS);
    const listed = points.filter((_, index) => (points.length - 1 - index) % step === 0);
    this.rows.replaceChildren(
      table(
        [t('Date'), `${trendName(measure)} · ${averageName}`],
        listed.map(({ date, average }) => [dateName(date, DAY), format(measure, average)]),
      ),
    );

    const [dots, line, ink, rule] = ['dots', 'line', 'ink', 'rule'].map((part) => {
      this.plotArea.dataset.part = part;
      return getComputedStyle(this.plotArea).borderTopColor;
    });
    const value = (_: uPlot, figure: number | null): string => (figure === null ? '–' : format(measure, figure));
    const axis = {
      stroke: ink,
      font: `11px ${getComputedStyle(document.body).fontFamily}`,
      grid: { stroke: rule, width: 1 },
      ticks: { show: false },
    };
    const options: uPlot.Options = {
      ...this.size,
      ms: 1,
      cursor: { y: false },
      axes: [
        { ...axis, space: 100, size: 30, values: (_, dates) => dates.map((date) => dateName(date, axisStyle(dates))) },
        { ...axis, size: 56, values: (_, figures) => figures.map((figure) => format(measure, figure)) },
      ],
      series: [
        { label: t('Date'), value: (_, date: number | null) => (date === null ? '–' : dateName(date)) },
        // A single game's win rate is all or nothing.
        {
          label: gamesAPoint > 1 ? t('Average of {0}', gamesAPoint) : trendName(measure),
          value,
          stroke: dots,
          paths: () => null,
          points: { show: true, size: 4, fill: dots },
          show: measure !== 'winRate',
        },
        { label: averageName, value, stroke: line, width: 2, points: { show: false } },
      ],
    };
    this.plot?.destroy();
    this.plot = new uPlot(
      options,
      [points.map(({ date }) => date), points.map((point) => point.value), points.map(({ average }) => average)],
      this.plotArea,
    );
  }
}

function axisStyle(dates: number[]): Intl.DateTimeFormatOptions {
  const days = (dates[1] - dates[0]) / 86_400_000;
  return days >= 27
    ? { year: 'numeric', month: 'short' }
    : days >= 0.9
      ? { month: 'short', day: 'numeric' }
      : { timeStyle: 'short' };
}

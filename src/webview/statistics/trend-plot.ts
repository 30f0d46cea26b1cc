/** The only file that knows uPlot. */
import uPlot from 'uplot';
import type { Trend, TrendMeasure } from '../../statistics/trends';
import { seconds } from '../../wording/game';
import { measureName } from '../../wording/measures';
import { t } from '../../wording/translate';
import { dateName } from '../dom';

const HEIGHT = 220;

export function trendName(measure: TrendMeasure): string {
  return measure === 'winRate' ? t('Win rate') : measureName(measure);
}

export function trendText(measure: TrendMeasure, value: number): string {
  return measure === 'time'
    ? seconds(1000 * value, 1)
    : measure === 'speed'
      ? value.toFixed(2)
      : `${Math.round(value)}%`;
}

/** Draws a trend, and keeps it in step with its area and the theme. Returns the function that removes it. */
export function plotTrend(area: HTMLElement, trend: Trend): () => void {
  let plot = draw(area, trend);
  const resizes = new ResizeObserver(() => plot.setSize(sizeOf(area)));
  resizes.observe(area);
  // The editor writes a theme's colours into this attribute, and a canvas knows no variable.
  const themes = new MutationObserver(() => {
    plot.destroy();
    plot = draw(area, trend);
  });
  themes.observe(document.documentElement, { attributeFilter: ['style'] });
  return () => {
    resizes.disconnect();
    themes.disconnect();
    plot.destroy();
  };
}

function sizeOf(area: HTMLElement): { width: number; height: number } {
  return { width: area.clientWidth, height: HEIGHT };
}

function draw(area: HTMLElement, { measure, points, window, gamesAPoint }: Trend): uPlot {
  const [dots, line, ink, rule] = ['dots', 'line', 'ink', 'rule'].map((part) => {
    area.dataset.part = part;
    return getComputedStyle(area).borderTopColor;
  });
  const value = (_: uPlot, figure: number | null): string => (figure === null ? '–' : trendText(measure, figure));
  const axis = {
    stroke: ink,
    font: `11px ${getComputedStyle(document.body).fontFamily}`,
    grid: { stroke: rule, width: 1 },
    ticks: { show: false },
  };
  const options: uPlot.Options = {
    ...sizeOf(area),
    ms: 1,
    cursor: { y: false },
    axes: [
      { ...axis, space: 100, size: 30, values: (_, dates) => dates.map((date) => dateName(date, axisStyle(dates))) },
      { ...axis, size: 56, values: (_, figures) => figures.map((figure) => trendText(measure, figure)) },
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
      { label: t('Average of {0}', window), value, stroke: line, width: 2, points: { show: false } },
    ],
  };
  return new uPlot(
    options,
    [points.map(({ date }) => date), points.map((point) => point.value), points.map(({ average }) => average)],
    area,
  );
}

function axisStyle(dates: number[]): Intl.DateTimeFormatOptions {
  const days = (dates[1] - dates[0]) / 86_400_000;
  return days >= 27
    ? { year: 'numeric', month: 'short' }
    : days >= 0.9
      ? { month: 'short', day: 'numeric' }
      : { timeStyle: 'short' };
}

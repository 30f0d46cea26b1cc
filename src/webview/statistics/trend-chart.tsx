import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Trend } from '../../statistics/trends';
import { t } from '../../wording/translate';
import { Table } from '../components/figures';
import { dateName } from '../dom';
import type { StatisticsPage } from './statistics-page';
import { plotTrend, trendName, trendText } from './trend-plot';

const TABLE_ROWS = 12;

/** One measure over real dates, with its moving average, and the same as a table. */
export function TrendChart({ page, trend }: { readonly page: StatisticsPage; readonly trend: Trend }): VNode {
  const { measure, points, window } = trend;
  const area = useRef<HTMLDivElement>(null);
  // The same figures, sent again, must not undo the player's zoom.
  useLayoutEffect(() => (area.current ? plotTrend(area.current, trend) : undefined), [JSON.stringify(trend)]);
  const step = Math.ceil(points.length / TABLE_ROWS);
  const listed = points.filter((_, index) => (points.length - 1 - index) % step === 0);
  return (
    <>
      <div ref={area} class="plot" aria-hidden="true" />
      <details
        open={page.showsTrendTable}
        onToggle={({ currentTarget }) => page.unfold('showsTrendTable', currentTarget.open)}
      >
        <summary>{t('As a table')}</summary>
        <Table
          heads={[t('Date'), `${trendName(measure)} · ${t('Average of {0}', window)}`]}
          rows={listed.map(({ date, average }) => [
            dateName(date, { dateStyle: 'medium' }),
            trendText(measure, average),
          ])}
        />
      </details>
    </>
  );
}

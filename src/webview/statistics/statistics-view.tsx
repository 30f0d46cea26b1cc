import type { ComponentChildren, VNode } from 'preact';
import { FIRST_VIEW, STYLES, type Statistics, type StatisticsView } from '../../statistics/statistics';
import type { CategoryId } from '../../statistics/category';
import { gameName } from '../../wording/game';
import { t } from '../../wording/translate';
import { Button } from '../components/button';
import { Section } from '../components/figures';
import { AccountSections } from './account-sections';
import { PatternSection } from './pattern-sections';
import { HistorySection, RecentSection, RecordFigures } from './result-sections';
import type { StatisticsPage } from './statistics-page';
import { TrendChart } from './trend-chart';
import { trendName } from './trend-plot';

/** The player's accounts, patterns and results for one level and mode at a time, and the games behind them. */
export function statisticsView(page: StatisticsPage): VNode {
  const { results, patterns } = page;
  const chosen = results?.statistics.chosen;
  const hasPractice = patterns !== undefined && (patterns.practice.length > 0 || patterns.bestSprint !== undefined);
  const isEmpty = !chosen && !hasPractice;
  return (
    <main class="statistics">
      <header>
        <h1>{t('Statistics')}</h1>
        <p id="daily">{results && results.dailyStreak > 0 && t('Daily streak {0}', results.dailyStreak)}</p>
        <div class="actions">
          <Button label={t('Export…')} disabled={isEmpty} onClick={() => page.send({ type: 'export' })} />
          <Button label={t('Import…')} onClick={() => page.send({ type: 'import' })} />
          <Button label={t('Reset…')} disabled={isEmpty} onClick={() => page.send({ type: 'reset' })} />
        </div>
      </header>
      {results && !chosen && <p id="empty">{t('Finish a game, and it will show here.')}</p>}
      {chosen && <Categories page={page} statistics={results.statistics} />}
      {chosen && <RecordFigures tally={chosen.tally} />}
      {chosen && patterns && <AccountSections page={page} shown={patterns} />}
      {patterns && <PatternSection page={page} shown={patterns} />}
      {chosen && chosen.trends.length > 0 && (
        <Section id="charts" title={t('Trend')}>
          <div class="choices" role="group" aria-label={t('Trend')}>
            {chosen.trends.map((trend) => (
              <Choice page={page} change={{ trend }} isChosen={trend === chosen.trend.measure}>
                {trendName(trend)}
              </Choice>
            ))}
          </div>
          <TrendChart page={page} trend={chosen.trend} />
        </Section>
      )}
      {chosen && chosen.recent.length > 0 && (
        <div class="columns">
          <RecentSection chosen={chosen} />
        </div>
      )}
      {chosen && <HistorySection page={page} chosen={chosen} />}
    </main>
  );
}

function Categories(props: { readonly page: StatisticsPage; readonly statistics: Statistics }): VNode {
  const { page } = props;
  const { categories, chosen } = props.statistics;
  const styleNames = { all: t('All'), flagging: t('Flagging'), 'no-flag': t('No-flag') };
  return (
    <>
      <nav class="choices" aria-label={t('Level and mode')}>
        {categories.map((category) => (
          <Choice
            key={category.key}
            page={page}
            change={{ category: category.key, historyLength: FIRST_VIEW.historyLength }}
            isChosen={category.key === chosen?.key}
          >
            {categoryName(category)} <span>{category.games}</span>
          </Choice>
        ))}
      </nav>
      {chosen?.hasBothStyles && (
        <div id="styles" class="choices" role="group" aria-label={t('Style')}>
          {STYLES.map((style) => (
            <Choice page={page} change={{ style }} isChosen={style === page.view.style}>
              {styleNames[style]}
            </Choice>
          ))}
        </div>
      )}
    </>
  );
}

function Choice(props: {
  readonly page: StatisticsPage;
  readonly change: Partial<StatisticsView>;
  readonly isChosen: boolean;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <button aria-pressed={props.isChosen} onClick={() => props.page.choose(props.change)}>
      {props.children}
    </button>
  );
}

function categoryName(category: CategoryId): string {
  const name = gameName(category, category);
  if (category.assisted) return t('{0}, assisted', name);
  return category.isChallenge ? t('{0}, challenges', name) : name;
}

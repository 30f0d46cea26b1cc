import type { VNode } from 'preact';
import type { PatternId } from '../../solver/patterns';
import type { PatternStatistics } from '../../statistics/patterns';
import { percent, seconds } from '../../wording/game';
import { patternIdea, patternName } from '../../wording/patterns';
import { t } from '../../wording/translate';
import { Bar, Section, Table, Term } from '../components/figures';
import type { ShownPatterns, StatisticsPage } from './statistics-page';

/** A trend smaller than this is called steady. */
const STEADY = 0.1;
/** The rest are one click away. */
const FIRST_SHOWN = 6;

interface Props {
  readonly page: StatisticsPage;
  readonly shown: ShownPatterns;
}

export function PatternSection({ page, shown: { patterns: figures, pending } }: Props): VNode {
  return (
    <Section id="patterns" title={t('Your patterns')}>
      {pending > 0 && <p id="analysing">{t('Analysing your games, the latest first. Still to do: {0}.', pending)}</p>}
      {!figures ? (
        <p>{t('These games had help, so their waits say nothing of your thinking.')}</p>
      ) : figures.paceMs !== undefined ? (
        <PatternTable page={page} figures={figures} paceMs={figures.paceMs} />
      ) : (
        pending === 0 && <p>{t('There are too few games to tell. Play a few more.')}</p>
      )}
    </Section>
  );
}

function PatternTable(props: {
  readonly page: StatisticsPage;
  readonly figures: PatternStatistics;
  readonly paceMs: number;
}): VNode {
  const { page, paceMs } = props;
  const { games, patterns } = props.figures;
  const most = Math.max(1, ...patterns.map(({ costMs = 0 }) => costMs));
  const heads = [
    t('Pattern'),
    <Term
      name={t('Cost per game')}
      meaning={t('Its median wait beyond your pace, times how often you meet it in a game')}
    />,
    <Term name={t('Met')} meaning={t('A deduction counts once, at its first move')} />,
    t('Median wait'),
    <Term
      name={t('Against pace')}
      meaning={t('Its median wait, divided by that of the moves that one number proves')}
    />,
    <Term name={t('Losses')} meaning={t('The games that you lost by overlooking it')} />,
    <Term
      name={t('Trend')}
      meaning={t('Its median wait in the later half of these games, against the earlier half')}
    />,
  ];
  const rows = patterns
    .slice(0, page.showsAllPatterns ? undefined : FIRST_SHOWN)
    .map(({ pattern, met, losses, medianMs, costMs, trend }) => [
      <PatternButton key={pattern} page={page} pattern={pattern} />,
      costMs === undefined ? (
        '–'
      ) : (
        <span class="cost">
          <span>
            <Bar share={costMs / most} kind="forced" />
          </span>
          {seconds(costMs, 2)}
        </span>
      ),
      met,
      waitText(medianMs),
      medianMs === undefined || paceMs === 0 ? '–' : `${(medianMs / paceMs).toFixed(1)}×`,
      losses,
      trendWords(trend),
    ]);
  return (
    <>
      <p>
        {t(
          'Over your last {0} games, a move that one number proves took you {1}. Choose a pattern to practise it.',
          games,
          seconds(paceMs, 2),
        )}
      </p>
      <div class="wide">
        <Table heads={heads} rows={rows} />
      </div>
      {rows.length < patterns.length && (
        <button onClick={() => page.unfold('showsAllPatterns', true)}>{t('Show all patterns')}</button>
      )}
    </>
  );
}

export function PracticeSection({ page, shown: { practice, bestSprint } }: Props): VNode {
  const heads = [
    t('Pattern'),
    <Term name={t('Solved')} meaning={t('With no hint and no miss')} />,
    t('Accuracy'),
    <Term name={t('Median time')} meaning={t('For a whole puzzle')} />,
    <Term
      name={t('In games, before')}
      meaning={t('Your median wait for it in the games before you first practised it')}
    />,
    <Term name={t('In games, since')} meaning={t('Your median wait for it in the games since then')} />,
  ];
  const rows = practice.map(({ pattern, tried, solved, medianMs, beforeMs, sinceMs }) => [
    <PatternButton key={pattern} page={page} pattern={pattern} />,
    `${solved} / ${tried}`,
    percent(solved / tried),
    medianMs === undefined ? '–' : seconds(medianMs, 1),
    waitText(beforeMs),
    waitText(sinceMs),
  ]);
  return (
    <Section id="practice" title={t('Practice')}>
      {bestSprint !== undefined && <p>{t('Best sprint: {0}', bestSprint)}</p>}
      {rows.length > 0 && (
        <div class="wide">
          <Table heads={heads} rows={rows} />
        </div>
      )}
    </Section>
  );
}

function PatternButton({ page, pattern }: { readonly page: StatisticsPage; readonly pattern: PatternId }): VNode {
  return (
    <button onClick={() => page.send({ type: 'practise', pattern })}>
      <Term name={patternName(pattern)} meaning={patternIdea(pattern)} />
    </button>
  );
}

function waitText(ms: number | undefined): string {
  return ms === undefined ? t('too few') : seconds(ms, 2);
}

function trendWords(trend: number | undefined): string {
  if (trend === undefined) return t('too few');
  const change = Math.round(100 * Math.abs(trend - 1));
  return Math.abs(trend - 1) < STEADY ? t('steady') : trend < 1 ? t('{0}% faster', change) : t('{0}% slower', change);
}

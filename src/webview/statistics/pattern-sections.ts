import type { ToStatistics } from '../../protocol/statistics';
import type { PatternId } from '../../solver/patterns';
import { percent, seconds } from '../../wording/game';
import { patternIdea, patternName } from '../../wording/patterns';
import { t } from '../../wording/translate';
import { bar, element, plainButton, section, table, term, type Child } from '../dom';

/** A trend smaller than this is called steady. */
const STEADY = 0.1;
/** The rest are one click away. */
const FIRST_SHOWN = 6;

type Message = Extract<ToStatistics, { type: 'patterns' }>;

export interface PatternActions {
  readonly practise: (pattern: PatternId) => void;
  /** Absent once all are on show. */
  readonly showAll?: () => void;
}

export function patternSection(
  { patterns: figures, pending }: Message,
  { practise, showAll }: PatternActions,
): HTMLElement {
  const note = (text: string): HTMLElement => element('p', {}, text);
  const progress =
    pending > 0
      ? [element('p', { id: 'analysing' }, t('Analysing your games, the latest first. Still to do: {0}.', pending))]
      : [];
  const titled = (...content: Child[]): HTMLElement => section('patterns', t('Your patterns'), ...progress, ...content);
  if (!figures) return titled(note(t('These games had help, so their waits say nothing of your thinking.')));
  const { games, paceMs, patterns } = figures;
  if (paceMs === undefined)
    return titled(pending > 0 ? '' : note(t('There are too few games to tell. Play a few more.')));

  const most = Math.max(1, ...patterns.map(({ costMs = 0 }) => costMs));
  const heads = [
    t('Pattern'),
    term(t('Cost per game'), t('Its median wait beyond your pace, times how often you meet it in a game')),
    term(t('Met'), t('A deduction counts once, at its first move')),
    t('Median wait'),
    term(t('Against pace'), t('Its median wait, divided by that of the moves that one number proves')),
    term(t('Losses'), t('The games that you lost by overlooking it')),
    term(t('Trend'), t('Its median wait in the later half of these games, against the earlier half')),
  ];
  const rows = patterns
    .slice(0, showAll ? FIRST_SHOWN : undefined)
    .map(({ pattern, met, losses, medianMs, costMs, trend }) => [
      patternButton(pattern, 'met', practise),
      costMs === undefined
        ? '–'
        : element('span', { class: 'cost' }, element('span', {}, bar(costMs / most, 'forced')), seconds(costMs, 2)),
      String(met),
      medianMs === undefined ? t('too few') : seconds(medianMs, 2),
      medianMs === undefined || paceMs === 0 ? '–' : `${(medianMs / paceMs).toFixed(1)}×`,
      String(losses),
      trendWords(trend),
    ]);
  return titled(
    note(
      t(
        'Over your last {0} games, a move that one number proves took you {1}. Choose a pattern to practise it.',
        games,
        seconds(paceMs, 2),
      ),
    ),
    element('div', { class: 'wide' }, table(heads, rows)),
    showAll && patterns.length > FIRST_SHOWN ? plainButton('all patterns', showAll, t('Show all patterns')) : '',
  );
}

export function practiceSection(
  { practice, bestSprint }: Message,
  { practise }: PatternActions,
): HTMLElement | undefined {
  if (practice.length === 0 && bestSprint === undefined) return undefined;
  const wait = (ms: number | undefined): string => (ms === undefined ? t('too few') : seconds(ms, 2));
  const heads = [
    t('Pattern'),
    term(t('Solved'), t('With no hint and no miss')),
    t('Accuracy'),
    term(t('Median time'), t('For a whole puzzle')),
    term(t('In games, before'), t('Your median wait for it in the games before you first practised it')),
    term(t('In games, since'), t('Your median wait for it in the games since then')),
  ];
  const rows = practice.map(({ pattern, tried, solved, medianMs, beforeMs, sinceMs }) => [
    patternButton(pattern, 'practised', practise),
    `${solved} / ${tried}`,
    percent(solved / tried),
    medianMs === undefined ? '–' : seconds(medianMs, 1),
    wait(beforeMs),
    wait(sinceMs),
  ]);
  const sprint = bestSprint === undefined ? '' : element('p', {}, t('Best sprint: {0}', bestSprint));
  return section(
    'practice',
    t('Practice'),
    sprint,
    rows.length > 0 ? element('div', { class: 'wide' }, table(heads, rows)) : '',
  );
}

function patternButton(pattern: PatternId, key: string, practise: PatternActions['practise']): HTMLElement {
  return plainButton(`${key} ${pattern}`, () => practise(pattern), term(patternName(pattern), patternIdea(pattern)));
}

function trendWords(trend: number | undefined): string {
  if (trend === undefined) return t('too few');
  const change = Math.round(100 * Math.abs(trend - 1));
  return Math.abs(trend - 1) < STEADY ? t('steady') : trend < 1 ? t('{0}% faster', change) : t('{0}% slower', change);
}

import type { ComponentChild, VNode } from 'preact';
import { PATTERNS, type PatternId } from '../../solver/patterns';
import type { PatternFigures } from '../../statistics/patterns';
import type { PracticeFigures } from '../../training/progress';
import { seconds } from '../../wording/game';
import { labelledName, patternIdea } from '../../wording/patterns';
import { t } from '../../wording/translate';
import { Bar, Table, Term } from '../components/figures';
import type { ShownPatterns, StatisticsPage } from './statistics-page';

/** A change smaller than this is called steady. */
const STEADY = 0.1;
/** A smaller cost would show as 0. */
const LEAST_COST_MS = 5;

interface Row {
  readonly pattern: PatternId;
  readonly costMs: number;
  readonly inGames?: PatternFigures;
  readonly practice?: PracticeFigures;
}

/** A column's cell is undefined or false where it has nothing to say. */
type Column = readonly [head: ComponentChild, cell: (row: Row) => ComponentChild];

/** Each pattern in games and in practice, folded away. */
export function PatternSection(props: { readonly page: StatisticsPage; readonly shown: ShownPatterns }): VNode | null {
  const { page, shown } = props;
  const { patterns, bestSprint } = shown;
  const rows = rowsOf(shown);
  if (rows.length === 0 && bestSprint === undefined) return null;
  const columns = columnsFor(rows).filter(([, cell]) => rows.some(cell));
  return (
    <details
      id="patterns"
      open={page.showsPatterns}
      onToggle={({ currentTarget }) => page.unfold('showsPatterns', currentTarget.open)}
    >
      <summary>{t('Your patterns')}</summary>
      {patterns?.usualWaitMs !== undefined && (
        <p>
          {t(
            'Over your last {0} games, your usual wait before a move that one number proves was {1}. Choose a pattern to practise it.',
            patterns.games,
            seconds(patterns.usualWaitMs, 2),
          )}
        </p>
      )}
      {bestSprint !== undefined && <p>{t('Best sprint: {0}', bestSprint)}</p>}
      {rows.length > 0 && (
        <div class="wide">
          <Table
            heads={[t('Pattern'), ...columns.map(([head]) => head)]}
            rows={rows.map((row) => [
              <button key={row.pattern} onClick={() => page.send({ type: 'practise', train: row.pattern })}>
                <Term name={labelledName(row.pattern)} meaning={patternIdea(row.pattern)} />
              </button>,
              ...columns.map(([, cell]) => cell(row)),
            ])}
          />
        </div>
      )}
    </details>
  );
}

/** The patterns that cost time or games, or were practised. The costliest come first. */
function rowsOf({ accounts, patterns, practice }: ShownPatterns): Row[] {
  return PATTERNS.map((pattern): Row => {
    const isIt = (each: { pattern: PatternId }): boolean => each.pattern === pattern;
    const costMs = (accounts?.patternMs[pattern] ?? 0) / Math.max(1, accounts?.time.games ?? 0);
    return { pattern, costMs, inGames: patterns?.patterns.find(isIt), practice: practice.find(isIt) };
  })
    .filter((row) => row.costMs >= LEAST_COST_MS || (row.inGames?.losses ?? 0) > 0 || row.practice)
    .sort((a, b) => b.costMs - a.costMs);
}

function columnsFor(rows: readonly Row[]): Column[] {
  const most = Math.max(...rows.map(({ costMs }) => costMs));
  return [
    [
      <Term name={t('Cost per game')} meaning={t('Its time beyond your pace, in an average game')} />,
      ({ costMs }) =>
        costMs >= LEAST_COST_MS && (
          <span class="cost">
            <span>
              <Bar share={costMs / most} />
            </span>
            {seconds(costMs, 2)}
          </span>
        ),
    ],
    [t('Median wait'), ({ inGames }) => inGames?.medianMs !== undefined && seconds(inGames.medianMs, 2)],
    [
      <Term name={t('Losses')} meaning={t('The games that you lost by overlooking it')} />,
      ({ inGames }) => inGames !== undefined && inGames.losses > 0 && inGames.losses,
    ],
    [
      <Term
        name={t('Trend')}
        meaning={t('Its median wait in the later half of these games, against the earlier half')}
      />,
      ({ inGames }) => inGames?.trend !== undefined && changeWords(inGames.trend),
    ],
    [
      <Term name={t('Solved in practice')} meaning={t('With no hint and no miss')} />,
      ({ practice }) => practice && `${practice.solved} / ${practice.tried}`,
    ],
    [
      <Term name={t('Median time')} meaning={t('For a whole puzzle')} />,
      ({ practice }) => practice?.medianMs !== undefined && seconds(practice.medianMs, 1),
    ],
    [
      <Term
        name={t('Since practice')}
        meaning={t('Your median wait for it in the games since you first practised it, against those before')}
      />,
      ({ practice: { beforeMs = 0, sinceMs = 0 } = {} }) =>
        beforeMs > 0 && sinceMs > 0 && changeWords(sinceMs / beforeMs),
    ],
  ];
}

function changeWords(ratio: number): string {
  const change = Math.round(100 * Math.abs(ratio - 1));
  return Math.abs(ratio - 1) < STEADY ? t('steady') : ratio < 1 ? t('{0}% faster', change) : t('{0}% slower', change);
}

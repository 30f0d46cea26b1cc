import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LONGEST_HISTORY } from '../../protocol/statistics';
import type { GameResult, Loss, Tally } from '../../statistics/result';
import type { CategoryStatistics, SortKey } from '../../statistics/statistics';
import { percent, seconds } from '../../wording/game';
import { briefMeasures, measureMeaning, measureName, measureText } from '../../wording/measures';
import { t } from '../../wording/translate';
import { Button } from '../components/button';
import { Section, Table, Term } from '../components/figures';
import { dateName } from '../dom';
import type { StatisticsPage } from './statistics-page';

interface Props {
  readonly chosen: CategoryStatistics;
}

export function RecordFigures({ tally }: { readonly tally: Tally }): VNode {
  const { games, wins, streak, bestStreak, bestMs } = tally;
  const played = [
    [t('Win rate'), games > 0 && percent(wins / games)],
    [t('Streak'), streak],
    [t('Best streak'), bestStreak],
  ];
  const pairs = [[t('Best time'), bestMs === undefined ? '–' : seconds(bestMs)], ...(games > 0 ? played : [])];
  return (
    <dl id="figures">
      {pairs.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RecentSection({ chosen: { recent } }: Props): VNode {
  const rows = recent.map(({ wins, bestMs, meanMs }) => [t('Last {0}', wins), seconds(bestMs), seconds(meanMs)]);
  return (
    <Section id="recent" title={t('Recent wins')}>
      <Table heads={[t('Wins'), t('Best'), t('Average')]} rows={rows} />
    </Section>
  );
}

/** A click on a heading sorts by it, and one on a game opens its review. */
export function HistorySection({ page, chosen: { history, games } }: Props & { readonly page: StatisticsPage }): VNode {
  const { sortKey, isAscending } = page.view;
  const head = (key: SortKey): VNode => (
    <th scope="col" aria-sort={key !== sortKey ? undefined : isAscending ? 'ascending' : 'descending'}>
      <button onClick={() => page.sortBy(key)}>
        {key === 'date' ? t('Date') : <Term name={measureName(key)} meaning={measureMeaning(key)} />}
      </button>
    </th>
  );
  // The page is redrawn all the while that games are analysed, and there can be thousands of rows.
  const body = useMemo(() => <tbody>{history.map((game) => gameRow(page, game))}</tbody>, [page, history]);
  return (
    <Section id="history" title={t('History')}>
      <div class="games wide">
        <table>
          <thead>
            <tr>
              {head('date')}
              <th scope="col">{t('Result')}</th>
              {columnsOf(history[0]).map(head)}
            </tr>
          </thead>
          {body}
        </table>
      </div>
      {history.length < Math.min(games, LONGEST_HISTORY) && (
        <Button label={t('Show more')} onClick={() => page.showMoreGames()} />
      )}
    </Section>
  );
}

/** The games of one category all have the same. */
function columnsOf(game: GameResult): Exclude<SortKey, 'date'>[] {
  return ['time', ...briefMeasures(game)];
}

function gameRow(page: StatisticsPage, game: GameResult): VNode {
  return (
    <tr key={game.id} data-won={String(game.won)} onClick={() => page.send({ type: 'review', id: game.id })}>
      <th scope="row">
        <button title={t('Review')}>{dateName(game.date)}</button>
      </th>
      <td>{game.won ? t('Won') : game.loss ? lossName(game.loss) : t('Lost')}</td>
      {columnsOf(game).map((measure) => (
        <td>{measureText(measure, game)}</td>
      ))}
    </tr>
  );
}

function lossName(kind: Loss): string {
  return { forced: t('Forced guess'), mistake: t('Mistake'), resigned: t('Gave up') }[kind];
}

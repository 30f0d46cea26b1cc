import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  briefMeasures,
  FURTHER_MEASURES,
  measureMeaning,
  measureName,
  measureText,
  measureValue,
} from '../../../wording/measures';
import { t } from '../../../wording/translate';
import { Figures } from '../../components/figures';
import type { ViewerPage } from '../viewer-page';
import { findings } from './findings';
import type { Review } from './review';
import { measuresAt, type ReviewedGame } from './reviewed-game';

/** Beside a replay: what cost the game or its time, and the measures up to the move on show. */
export function SummaryPanel({ page, review }: { readonly page: ViewerPage; readonly review: Review }): VNode {
  const { game, shown, place, showsHeatMap } = review;
  return (
    <>
      <div id="summary">
        {useMemo(() => findings(page, review), [review, game.progress, game.summary, game.solution, showsHeatMap])}
      </div>
      {useMemo(() => measures(shown, place), [shown, place])}
    </>
  );
}

function measures(game: ReviewedGame, place: number): VNode {
  const values = measuresAt(game, place);
  return (
    <section>
      <h2>{place < game.moments.length ? t('Measures so far') : t('Measures')}</h2>
      <Figures
        id="measures"
        figures={briefMeasures(values).map((id) => [measureName(id), measureText(id, values), measureMeaning(id)])}
      />
      <details>
        <summary>{t('More measures')}</summary>
        <dl id="further-measures">
          {FURTHER_MEASURES.filter((id) => measureValue(id, values) !== undefined).map((id) => (
            <div title={measureMeaning(id)}>
              <dt>{measureName(id)}</dt> <dd>{measureText(id, values)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}

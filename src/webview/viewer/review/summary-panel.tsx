import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameSummary, NotedMove } from '../../../review/moments';
import { seconds } from '../../../wording/game';
import {
  BRIEF_MEASURES,
  FURTHER_MEASURES,
  measureMeaning,
  measureName,
  measureText,
  measureValue,
} from '../../../wording/measures';
import { patternIdea, patternName } from '../../../wording/patterns';
import { clicksLine, guessesLine, noteName, otherTimeLine } from '../../../wording/review';
import { joinSentences } from '../../../wording/told';
import { t } from '../../../wording/translate';
import { Bar, Figures, Section, Term } from '../../components/figures';
import type { Review } from './review';
import { measuresAt, placeBefore, type ReviewedGame } from './reviewed-game';

const MOST_PATTERNS = 6;

/** Beside a replay: what cost the game or its time, and the measures up to the move on show. */
export function SummaryPanel({ review }: { readonly review: Review }): VNode {
  const { game, shown, place } = review;
  return (
    <>
      <div id="summary">{useMemo(() => findings(review), [review, game.progress, game.summary, game.solution])}</div>
      {useMemo(() => measures(shown, place), [shown, place])}
    </>
  );
}

function findings(review: Review): VNode {
  const { summary, progress, solution } = review.game;
  if (!summary) return <p>{t('Analysing… {0}%', Math.floor(100 * progress))}</p>;
  return (
    <>
      {summary.fatal && (
        <Section id="fatal" title={t('The fatal move')}>
          {moment(review, summary.fatal, '✕')}
        </Section>
      )}
      <Section id="costliest" title={t('Where the time went')}>
        {costliest(review, summary)}
      </Section>
      {summary.spent.length > 0 && timeByPattern(summary)}
      <Section id="guesses" title={t('Guesses and clicks')}>
        <p>{guessesLine(summary)}</p>
        <p id="clicks">{clicksLine(summary)}</p>
        {solution && (
          <p id="fewest">
            {t('The board can be won in {0}. That is the best found, and not proved to be the least.', solution.clicks)}{' '}
            <button onClick={() => review.playSolution()}>{t('Play that solution')}</button>
          </p>
        )}
      </Section>
    </>
  );
}

function costliest(review: Review, { costliest: moves, paceMs }: GameSummary): VNode {
  if (paceMs === undefined) return <p>{t('No wait in this game was unaided thinking time.')}</p>;
  const pace = t('A move that one number proves took you {0}.', seconds(paceMs, 2));
  return (
    <>
      {moves.map((move, index) => moment(review, move, String(index + 1)))}
      <p>
        {joinSentences([pace, moves.length === 0 ? t('Nothing held you up.') : ''])}{' '}
        {review.heatMap && <button onClick={() => review.goToMove(Infinity)}>{t('Show the heat map')}</button>}
      </p>
    </>
  );
}

function moment(review: Review, move: NotedMove, sign: string): VNode {
  const { game } = review;
  const place = placeBefore(game, move.event);
  return (
    <button class="moment" onClick={() => review.goToMove(place)}>
      <b class="letter" aria-hidden="true">
        {sign}
      </b>
      <span>
        {noteName(move) || t('Unmarking a cell')}{' '}
        <small>{t('Move {0}, at {1}', place + 1, seconds(game.moments.get(place, 'ms'), 1))}</small>
      </span>{' '}
      <b>{move.waitMs === undefined ? '' : seconds(move.waitMs, 2)}</b>
    </button>
  );
}

function timeByPattern(summary: GameSummary): VNode {
  const listed = summary.spent.slice(0, MOST_PATTERNS);
  const rest = otherTimeLine(summary, listed);
  return (
    <Section id="spent" title={t('Time by pattern')}>
      <ul class="bars">
        {listed.map(({ on, count, ms }) => (
          <li>
            <span>
              {on === 'guess' ? t('Guess') : <Term name={patternName(on)} meaning={patternIdea(on)} />}{' '}
              <small>{`×${count}`}</small>
            </span>
            <span>
              <Bar share={ms / Math.max(1, listed[0].ms)} />
            </span>
            {seconds(ms, 1)}
          </li>
        ))}
      </ul>
      {rest && <p>{rest}</p>}
    </Section>
  );
}

function measures(game: ReviewedGame, place: number): VNode {
  const values = measuresAt(game, place);
  return (
    <section>
      <h2>{place < game.moments.length ? t('Measures so far') : t('Measures')}</h2>
      <Figures
        id="measures"
        figures={BRIEF_MEASURES.map((id) => [measureName(id), measureText(id, values), measureMeaning(id)])}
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

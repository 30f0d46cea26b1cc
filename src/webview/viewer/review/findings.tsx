import type { ComponentChild, VNode } from 'preact';
import type { ChordSpot, GameSummary } from '../../../review/moments';
import { clockOf, LOSS_CAUSES } from '../../../statistics/accounts';
import { percent, seconds } from '../../../wording/game';
import { clicksLine, fatalName, guessesLine, noteName, waitName } from '../../../wording/review';
import { t } from '../../../wording/translate';
import { LossAccountView, Recommendation, TimeAccountView } from '../../components/accounts';
import { Section } from '../../components/figures';
import type { ViewerPage } from '../viewer-page';
import type { Review } from './review';
import { placeBefore } from './reviewed-game';

/** Less than this would show as 0. */
const [LEAST_RISK, LEAST_MS] = [0.005, 50];

/** The summary of a game. A part that has nothing to say is left out. */
export function findings(page: ViewerPage, review: Review): VNode {
  const { summary, progress } = review.game;
  if (!summary) return <p>{t('Analysing… {0}%', Math.floor(100 * progress))}</p>;
  const { advice } = summary;
  const { time } = summary.accounts;
  return (
    <>
      {advice && <Recommendation advice={advice} onTrain={(train) => page.send({ type: 'practise', train })} />}
      {risks(review, summary)}
      {clockOf(time) - time.other >= LEAST_MS && (
        <Section id="time" title={t('Where the time went')}>
          <TimeAccountView account={time} />
        </Section>
      )}
      {summary.costliest.length > 0 && waits(page, review, summary)}
      {clicks(review, summary)}
    </>
  );
}

function risks(review: Review, summary: GameSummary): VNode | null {
  const { fatal, riskiest, guesses, accounts } = summary;
  if (!fatal && guesses.count === 0) return null;
  // A bar of one part would only repeat the moves beside it.
  const hasParts = LOSS_CAUSES.filter((cause) => accounts.losses[cause] >= LEAST_RISK).length > 1;
  return (
    <Section id="risks" title={fatal ? t('Why you lost') : t('What you risked')}>
      {fatal && (
        <div id="fatal">
          <Moment review={review} event={fatal.event} sign={letter('✕')} name={fatalName(fatal)} figure="" />
        </div>
      )}
      {guesses.count > 0 && <p id="guesses">{guessesLine(summary)}</p>}
      {hasParts && <LossAccountView account={accounts.losses} />}
      {riskiest.map((move) => (
        <Moment
          review={review}
          event={move.event}
          sign={<span class="landmark" data-kind={move.judgement === 'poor' ? 'poor' : 'mistake'} />}
          name={noteName(move)}
          figure={t('{0} risk', percent(move.odds))}
        />
      ))}
    </Section>
  );
}

function waits(page: ViewerPage, review: Review, { costliest }: GameSummary): VNode {
  return (
    <Section id="costliest" title={t('Longest waits')}>
      {review.heatMap && !review.showsHeatMap && (
        <button class="heat-map-link" onClick={() => page.board.press('review')}>
          {t('Show the heat map')}
        </button>
      )}
      {costliest.map((move, index) => (
        <Moment
          key={move.event}
          review={review}
          event={move.event}
          sign={letter(String(index + 1))}
          name={waitName(move)}
          figure={seconds(move.waitMs ?? 0, 1)}
        />
      ))}
    </Section>
  );
}

function clicks(review: Review, summary: GameSummary): VNode {
  const { solution } = review.game;
  return (
    <Section id="chords" title={t('Clicks')}>
      {summary.chordSpots.map((spot) => (
        <Moment
          review={review}
          event={spot.event}
          spot={spot}
          sign={null}
          name={spot.flags.length > 0 ? t('Flag and chord') : t('Chord')}
          figure={t('Saves {0} clicks', spot.saved)}
        />
      ))}
      <p id="clicks">{clicksLine(summary)}</p>
      {solution && (
        <p id="fewest">
          {t('The whole board can be won in {0}.', solution.clicks)}{' '}
          <button onClick={() => review.playSolution()}>{t('Play that solution')}</button>
        </p>
      )}
    </Section>
  );
}

function letter(sign: string): VNode {
  return <b class="letter">{sign}</b>;
}

interface MomentProps {
  readonly review: Review;
  readonly event: number;
  readonly spot?: ChordSpot;
  readonly sign: ComponentChild;
  readonly name: string;
  readonly figure: string;
}

function Moment({ review, event, spot, sign, name, figure }: MomentProps): VNode {
  const { game } = review;
  const place = placeBefore(game, event);
  return (
    <button class="moment" onClick={() => review.goToMove(place, spot)}>
      <span class="sign" aria-hidden="true">
        {sign}
      </span>
      <span>
        {name} <small>{t('Move {0}, at {1}', place + 1, seconds(game.moments.get(place, 'ms'), 1))}</small>
      </span>{' '}
      <b>{figure}</b>
    </button>
  );
}

import type { VNode } from 'preact';
import { clockOf, expectedLosses } from '../../statistics/accounts';
import { t } from '../../wording/translate';
import { LossAccountView, Recommendation, TimeAccountView } from '../components/accounts';
import { Section } from '../components/figures';
import type { ShownPatterns, StatisticsPage } from './statistics-page';

/** What to train, and the two accounts behind that advice. */
export function AccountSections(props: { readonly page: StatisticsPage; readonly shown: ShownPatterns }): VNode {
  const { page } = props;
  const { accounts, pending } = props.shown;
  if (!accounts) return <p id="accounts">{t('These games had help, so their waits say nothing of your thinking.')}</p>;
  const { losses, time, advice } = accounts;
  const span = (games: number): VNode | false => games > 1 && <p>{t('Your last {0} games', games)}</p>;
  return (
    <div id="accounts">
      {advice && <Recommendation advice={advice} onTrain={(train) => page.send({ type: 'practise', train })} />}
      <div class="columns">
        {expectedLosses(losses) + losses.unjudged >= 0.05 && (
          <Section id="losses" title={losses.suffered + losses.unjudged > 0 ? t('Why you lose') : t('Your risks')}>
            {losses.games < time.games ? (
              <p>{t('Games that you played here: {0}', losses.games)}</p>
            ) : (
              span(losses.games)
            )}
            <LossAccountView account={losses} />
          </Section>
        )}
        {clockOf(time) >= 50 * time.games && time.games > 0 && (
          <Section id="time" title={t('Where the time goes')}>
            {span(time.games)}
            <TimeAccountView account={time} />
          </Section>
        )}
      </div>
      {pending > 0 && <p id="analysing">{t('Analysing your games, the latest first. Still to do: {0}.', pending)}</p>}
    </div>
  );
}

/** The two accounts and the advice, for one game or for many. They bring no heading of their own. */
import type { VNode } from 'preact';
import { clockOf, LOSS_CAUSES, TIME_PARTS, type LossAccount, type TimeAccount } from '../../statistics/accounts';
import type { Advice, Training } from '../../statistics/advice';
import { roundedParts } from '../../statistics/rounding';
import { adviceWords, causeWords, luckLine, timePartWords } from '../../wording/accounts';
import { seconds } from '../../wording/game';
import { t } from '../../wording/translate';
import { Button } from './button';
import { Term } from './figures';

export function LossAccountView({ account }: { readonly account: LossAccount }): VNode {
  const decimals = account.games === 1 ? 2 : 1;
  const parts = partsOf(LOSS_CAUSES, (cause) => account[cause] * 10 ** decimals, causeWords);
  return (
    <div class="account" data-account="losses">
      {parts.length > 0 && <Stack parts={parts} text={(units) => (units / 10 ** decimals).toFixed(decimals)} />}
      {parts.length > 0 && <p>{luckLine(account)}</p>}
      {account.unjudged > 0 && <p>{t('Losses whose risk could not be counted: {0}.', account.unjudged)}</p>}
    </div>
  );
}

export function TimeAccountView({ account }: { readonly account: TimeAccount }): VNode | null {
  const { games } = account;
  const parts = partsOf(TIME_PARTS, (part) => account[part] / Math.max(1, games) / 100, timePartWords);
  if (parts.length === 0) return null;
  const clock = seconds(100 * Math.round(clockOf(account) / games / 100), 1);
  return (
    <div class="account" data-account="time">
      <Stack parts={parts} text={(tenths) => seconds(100 * tenths, 1)} />
      <p>{games === 1 ? t('In all: {0}.', clock) : t('In all: {0} a game, on average.', clock)}</p>
    </div>
  );
}

export function Recommendation(props: { readonly advice: Advice; readonly onTrain: (train: Training) => void }): VNode {
  const { advice, onTrain } = props;
  const { title, reason, button } = adviceWords(advice);
  return (
    <div class="recommendation" data-cause={advice.cause}>
      <p>
        <b>{title}</b> <span>{reason}</span>
      </p>
      <Button appearance="primary" label={button} command={advice.train} onClick={() => onTrain(advice.train)} />
    </div>
  );
}

interface Part {
  readonly key: string;
  readonly name: string;
  readonly meaning: string;
  /** Its size, in units of the last digit that is shown. */
  readonly units: number;
}

/** The parts that show as more than 0, rounded so that the figures add up. */
function partsOf<Key extends string>(
  keys: readonly Key[],
  unitsOf: (key: Key) => number,
  wordsOf: (key: Key) => [name: string, meaning: string],
): Part[] {
  return roundedParts(keys.map(unitsOf)).flatMap((units, index) => {
    const [name, meaning] = wordsOf(keys[index]);
    return units > 0 ? { key: keys[index], name, meaning, units } : [];
  });
}

/** The list says all that the bar shows, so a screen reader gets the list alone. */
function Stack({ parts, text }: { readonly parts: Part[]; readonly text: (units: number) => string }): VNode {
  return (
    <>
      <div class="stack" aria-hidden="true">
        {parts.map(({ key, name, units }) => (
          <span key={key} data-share={key} title={`${name}: ${text(units)}`} style={{ flexGrow: units }} />
        ))}
      </div>
      <ul>
        {parts.map(({ key, name, meaning, units }) => (
          <li key={key}>
            <span data-share={key} />
            <Term name={name} meaning={meaning} /> <b>{text(units)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

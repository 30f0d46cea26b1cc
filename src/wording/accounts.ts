import {
  expectedLosses,
  LEAST_GAMES_FOR_LOSSES,
  luckOf,
  type LossAccount,
  type LossCause,
  type TimePart,
} from '../statistics/accounts';
import type { Advice } from '../statistics/advice';
import { seconds } from './game';
import { patternName } from './patterns';
import { t } from './translate';

export function causeWords(cause: LossCause): [name: string, meaning: string] {
  switch (cause) {
    case 'slip':
      return [t('Provable mines and wrong flags'), t('Moves that the numbers showed would hit a mine')];
    case 'needless':
      return [t('Needless guesses'), t('Guesses made while a cell was provably safe')];
    case 'poor':
      return [t('Poor guesses'), t('What they risked beyond the best guess')];
    case 'unavoidable':
      return [t('Risk that no play avoids'), t('What a good guess risks too')];
  }
}

export function timePartWords(part: TimePart): [name: string, meaning: string] {
  switch (part) {
    case 'pace':
      return [t('Clicking at your pace'), t('Each useful click, up to your usual time for an easy move')];
    case 'looking':
      return [t('Looking for the next move'), t('Easy moves, beyond your pace')];
    case 'wasted':
      return [t('Clicks that changed nothing'), t('The time that those clicks took')];
    case 'patterns':
      return [t('Patterns'), t('Moves that need more than one number, beyond your pace')];
    case 'guesses':
      return [t('Guesses'), t('Guesses and unproved flags, beyond your pace')];
    case 'other':
      return [t('Other waits'), t('Time around a pause, after help, or after the last move')];
  }
}

/** The losses to expect against those suffered. It speaks of luck only where chance does not cover the difference. */
export function luckLine(account: LossAccount): string {
  const { games, suffered } = account;
  const expected = expectedLosses(account);
  if (games === 1) return t('Losses to expect from these risks: {0}.', expected.toFixed(2));
  const line = t('Losses to expect from your risks: {0}. You had {1}.', expected.toFixed(1), suffered);
  if (games < LEAST_GAMES_FOR_LOSSES) return line;
  const luck = luckOf(account);
  if (!luck) return t('{0} That is within chance.', line);
  return luck === 'good' ? t('{0} You were lucky.', line) : t('{0} You were unlucky.', line);
}

export function adviceWords(advice: Advice): { title: string; reason: string; button: string } {
  const reason = 'losses' in advice ? lossReason(advice) : timeReason(advice);
  switch (advice.cause) {
    case 'slip':
      return { title: t('Check before you click'), reason, button: t('Practise your losses') };
    case 'needless':
      return { title: t('Find the safe cell before you guess'), reason, button: t('Practise your losses') };
    case 'poor':
      return { title: t('Choose better guesses'), reason, button: t('Practise guessing') };
    case 'looking':
      return { title: t('Find the next move sooner'), reason, button: t('Practise finding moves') };
    case 'wasted':
      return { title: t('Click only where there is a move'), reason, button: t('Practise finding moves') };
    case 'pattern':
      return { title: t('See it sooner: {0}', patternName(advice.train)), reason, button: t('Practise this pattern') };
  }
}

function lossReason({ cause, losses, allLosses }: Extract<Advice, { losses: number }>): string {
  if (allLosses === 1) {
    if (cause === 'slip') return t('You lost on a provable mine or a wrong flag.');
    return cause === 'poor'
      ? t('You lost on a guess when there was a better one.')
      : t('You lost on a guess while a cell was provably safe.');
  }
  const count = Math.round(losses);
  if (cause === 'slip') return t('Of your {0} losses, {1} came from provable mines and wrong flags.', allLosses, count);
  return cause === 'poor'
    ? t('Of your {0} losses, about {1} came from poor guesses.', allLosses, count)
    : t('Of your {0} losses, about {1} came from needless guesses.', allLosses, count);
}

function timeReason({ cause, games, ms, share }: Extract<Advice, { ms: number }>): string {
  const figures = [seconds(ms, 1), Math.round(100 * share)];
  if (games === 1) {
    if (cause === 'looking') return t('The long looks alone cost you {0}, {1}% of this game.', ...figures);
    return cause === 'wasted'
      ? t('Clicks that changed nothing cost you {0}, {1}% of this game.', ...figures)
      : t('This pattern cost you {0}, {1}% of this game.', ...figures);
  }
  if (cause === 'looking') return t('The long looks alone cost you {0} a game, {1}% of your time.', ...figures);
  return cause === 'wasted'
    ? t('Clicks that change nothing cost you {0} a game, {1}% of your time.', ...figures)
    : t('This pattern costs you {0} a game, {1}% of your time.', ...figures);
}

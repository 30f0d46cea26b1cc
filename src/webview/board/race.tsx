/** What a challenge adds to the board's page. */
import type { VNode } from 'preact';
import type { GameState } from '../../protocol/board';
import { describeRace, raceLine, raceShares } from '../../wording/race';
import { t } from '../../wording/translate';
import type { Action } from '../components/actions';
import { useSpoken } from '../explained/speech';
import type { ShownGame } from './board-page';

/** It is there for the whole game, so that the board never moves. A screen reader would beep at a progress bar's role. */
export function RaceBars({ shown: { board, state }, ms }: { readonly shown: ShownGame; readonly ms: number }): VNode {
  const { rival } = state;
  if (!rival) return <></>;
  const [own, theirs] = raceShares(board, state, rival, ms);
  const lane = (who: string, name: string, share: number): VNode => (
    <>
      <bdi>{name}</bdi>
      <div class="lane" data-who={who}>
        <div style={{ transform: `scaleX(${share})` }} />
      </div>
    </>
  );
  return (
    <div id="race" role="img" aria-label={describeRace(board, state, ms)}>
      {lane('own', t('You'), own)}
      {lane('rival', rival.name ?? t('Rival'), theirs)}
    </div>
  );
}

export function RaceLine({ shown }: { readonly shown: ShownGame }): VNode {
  const line = raceLine(shown.state);
  useSpoken(line, shown.game);
  return <>{line && <p id="race-line">{line}</p>}</>;
}

/** A card's buttons with the one that copies a challenge or a reply. It leads only where luck has no part in the race. */
export function withChallenge(buttons: readonly Action[], state: GameState): Action[] {
  const { rival, canChallenge, status, mode } = state;
  if (!canChallenge) return [...buttons];
  // A daily board's result is its challenge, so one button copies both.
  const others = buttons.filter(([command]) => command !== 'copyResult');
  const button: Action = ['challenge', rival ? t('Copy reply') : t('Challenge')];
  const leads = status === 'won' && (rival !== undefined || mode === 'no-guess');
  return leads ? [button, ...others] : [...others, button];
}

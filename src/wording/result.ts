/** How a game stands, or how it ended. */
import type { Board } from '../engine/types';
import type { GameState, Standings } from '../protocol/board';
import { lossLine, seconds } from './game';
import { shareCleared } from './progress';
import { t } from './translate';

export function isBest({ status, counted }: GameState, standings: Standings | undefined): boolean {
  const { rank, result } = standings ?? {};
  return status === 'won' && !counted && rank?.place === 1 && rank.otherBestMs !== result?.ms;
}

export function headline(state: GameState): string {
  const { status, ms, assisted, counted, start, paused, words } = state;
  if (paused) return '';
  if (status === 'lost') return lossLine(ms, state.gaveUp);
  if (status === 'won') {
    if (words.won) return words.won;
    if (counted) return t('Cleared in {0}. Its first ending is the one that counts.', seconds(ms));
    if (assisted) return t('Won in {0}, assisted.', seconds(ms));
    return t('Won in {0}.', seconds(ms));
  }
  if (start !== undefined) {
    return assisted && !words.whilePlaying
      ? t('Assisted game. Start at the marked cell.')
      : t('Start at the marked cell.');
  }
  return words.whilePlaying ?? (assisted ? t('Assisted game') : '');
}

/** How far a lost game got, or how a won one ranks among the player's own. */
export function standingLine(board: Board, state: GameState, standings: Standings | undefined): string {
  if (state.status === 'lost') return shareCleared(board, state.opened);
  if (state.status === 'won' && state.daily && state.assisted && !state.counted)
    return t('Only a first try without help adds to the daily streak.');
  const { rank, result } = standings ?? {};
  if (state.status !== 'won' || state.counted || !rank || !result) return '';
  if (rank.otherBestMs === undefined) return t('Your first win here, and the time to beat.');
  const gap = result.ms - rank.otherBestMs;
  if (gap === 0) return t('That equals your best time.');
  if (gap < 0) return t('Your best time, by {0}!', seconds(-gap));
  return t('Number {0} of your {1} wins, {2} behind your best.', rank.place, rank.wins, seconds(gap));
}

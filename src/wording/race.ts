/** How a game stands against a challenger's, and who won. */
import { cellCount } from '../engine/grid';
import { shareAt, type Rival } from '../engine/rival';
import type { Board } from '../engine/types';
import type { GameState } from '../protocol/board';
import { seconds } from './game';
import { t } from './translate';

/** For a label, or the start of a sentence. */
export function rivalName({ name }: Rival): string {
  return name || t('The challenger');
}

/** The shares of the safe cells that each has opened. The player's solved 3BV would tell of cells still covered. */
export function raceShares(board: Board, state: GameState, rival: Rival, ms: number): [own: number, rival: number] {
  return [state.opened / (cellCount(board) - board.mines), state.status === 'ready' ? 0 : shareAt(rival, ms)];
}

export function describeRace(board: Board, state: GameState, ms: number): string {
  const { rival } = state;
  if (!rival) return '';
  if (state.status !== 'playing') return raceLine(state);
  const [own, theirs] = raceShares(board, state, rival, ms).map((share) => Math.floor(100 * share + 1e-9));
  return ms >= rival.ms
    ? t('You have cleared {0}%. {1} finished in {2}.', own, rivalName(rival), seconds(rival.ms))
    : t('You have cleared {0}%. {1} had cleared {2}% by now.', own, rivalName(rival), theirs);
}

/** The time to beat before the first click, nothing during play, and the winner at the end. */
export function raceLine({ rival, status, ms, assisted, counted }: GameState): string {
  if (!rival || status === 'playing') return '';
  const [name, time] = [rivalName(rival), seconds(rival.ms)];
  const nameWithin = rival.name || t('the challenger');
  if (status === 'ready') return t('The time to beat is {0}, set by {1}.', time, nameWithin);
  // The race was decided at the first ending, which an undo has taken off the board.
  if (counted) return t('{0} took {1}.', name, time);
  if (assisted) return t('{0} took {1}. An assisted try does not count in the race.', name, time);
  if (status === 'lost') return t('{0} wins, with a time of {1}.', name, time);
  const lead = Math.round(rival.ms - ms);
  if (lead === 0) return t('You tied with {0}.', nameWithin);
  return lead > 0 ? t('You beat {0} by {1}!', nameWithin, seconds(lead)) : t('{0} wins by {1}.', name, seconds(-lead));
}

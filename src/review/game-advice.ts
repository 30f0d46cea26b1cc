import type { GameAccounts } from '../statistics/accounts';
import { recommend, type Advice } from '../statistics/advice';
import type { Note } from './moments';

/** In one game, less time than this says nothing of a habit. */
const LEAST_MS = 500;

/** What one game suggests training: the fault that lost it, or else what cost it most time. */
export function adviceOn(accounts: GameAccounts, fatal: Note | undefined): Advice | undefined {
  const cause = fatal?.judgement;
  if (cause === 'needless' || cause === 'poor')
    return { cause, train: cause === 'poor' ? 'best-guess' : 'losses', games: 1, share: 1, losses: 1, allLosses: 1 };
  const advice = recommend(accounts, accounts.patternMs);
  return advice && 'ms' in advice && advice.ms < LEAST_MS ? undefined : advice;
}

import { PATTERNS, type PatternId } from '../solver/patterns';
import { clockOf, LEAST_GAMES_FOR_LOSSES, lossesFrom, type Accounts } from './accounts';

export const DRILLS = ['find-the-move', 'best-guess', 'losses'] as const;
export type Training = (typeof DRILLS)[number] | PatternId;

/** The largest thing that a player can train. `share` is the part of the games, or of the clock, that it costs. */
export type Advice = { readonly train: Training; readonly games: number; readonly share: number } & (
  | { readonly cause: 'slip' | 'needless' | 'poor'; readonly losses: number; readonly allLosses: number }
  /** `ms` is for one game. */
  | { readonly cause: 'looking' | 'wasted'; readonly ms: number }
  | { readonly cause: 'pattern'; readonly train: PatternId; readonly ms: number }
);

/** What costs less than this share is not worth a drill. */
const LEAST_SHARE = 0.03;
/** Over many games, fewer losses than this make no habit. */
const LEAST_LOSSES = 2;

/**
 * A lost game throws its time away, so losing one game in ten to a fault weighs as much as spending a tenth of the
 * clock on it. `patternMs` is the time beyond the pace that each pattern took in all these games.
 */
export function recommend(accounts: Accounts, patternMs: Partial<Record<PatternId, number>> = {}): Advice | undefined {
  return [...adviceOnLosses(accounts), ...adviceOnTime(accounts, patternMs)]
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share)
    .at(0);
}

function adviceOnLosses({ losses: account }: Accounts): Advice[] {
  const { games, suffered, unjudged } = account;
  return (['slip', 'needless', 'poor'] as const).flatMap((cause) => {
    const losses = lossesFrom(account, cause);
    // Slips are counted and not estimated, so they need no long run of games.
    const isTold = cause === 'slip' || games >= LEAST_GAMES_FOR_LOSSES;
    if (!isTold || losses < Math.min(games, LEAST_LOSSES) || losses === 0) return [];
    const train = cause === 'poor' ? 'best-guess' : 'losses';
    return { cause, train, games, share: losses / games, losses, allLosses: suffered + unjudged };
  });
}

function adviceOnTime({ time }: Accounts, patternMs: Partial<Record<PatternId, number>>): Advice[] {
  const { games } = time;
  const clock = clockOf(time);
  if (clock === 0) return [];
  const cost = (ms = 0): { games: number; share: number; ms: number } => ({ games, share: ms / clock, ms: ms / games });
  return [
    { cause: 'looking', train: 'find-the-move', ...cost(time.longLooking) },
    { cause: 'wasted', train: 'find-the-move', ...cost(time.wasted) },
    ...PATTERNS.map((train): Advice => ({ cause: 'pattern', train, ...cost(patternMs[train]) })),
  ];
}

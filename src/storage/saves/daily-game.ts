import { kindOf } from '../../engine/kinds';
import { isOver, type SaveSummary } from './saved-game';

/**
 * Of the games under way on a day's board, the one to go on with: a first try before a later one, then the one that
 * has got furthest, then the first given.
 */
export function dailyUnderWay<Game extends { readonly summary: SaveSummary }>(
  games: readonly Game[],
  day: string,
): Game | undefined {
  const isFirstTry = ({ summary }: Game): number => Number(summary.origin === 'daily' && summary.isWorthKeeping);
  return games
    .filter(({ summary }) => kindOf(summary).day === day && !isOver(summary))
    .sort((a, b) => isFirstTry(b) - isFirstTry(a) || b.summary.progress - a.summary.progress)
    .at(0);
}

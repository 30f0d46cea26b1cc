import * as v from 'valibot';
import { logicOf, PATTERNS, type PatternId } from '../solver/patterns';
import { GameAccounts } from './accounts';
import { median } from './median';

/** A median of fewer waits than this, or of fewer games, is too much a matter of chance to show. */
const [LEAST_WAITS, LEAST_GAMES] = [5, 3];
/** A trend compares two medians, so it needs more. */
const LEAST_FOR_A_TREND = 15;

const pattern = v.picklist(PATTERNS);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** What is kept of a game's review. All of it follows from the game's record. */
export const GameAnalysis = v.object({
  id: v.string(),
  /** The thinking time before the first move of each deduction. */
  waits: v.record(pattern, v.array(count)),
  /** The moves that are worth a puzzle, by their place among the record's events. */
  slowMoves: v.array(v.object({ event: count, pattern })),
  /** The deduction that would have saved a lost game. */
  killedBy: v.optional(pattern),
  /** Absent for a game whose record could not be read. */
  accounts: v.optional(GameAccounts),
});
export type GameAnalysis = v.InferOutput<typeof GameAnalysis>;

export interface AnalysedGame extends GameAnalysis {
  readonly date: number;
}

export interface PatternFigures {
  readonly pattern: PatternId;
  readonly met: number;
  readonly losses: number;
  /** The median wait. It and the trend are absent where there are too few waits. */
  readonly medianMs?: number;
  /** The median wait in the later half of the games, divided by that in the earlier half. */
  readonly trend?: number;
}

export interface PatternStatistics {
  readonly games: number;
  /** The median wait before a deduction from one number. Absent if there are too few games to tell. */
  readonly usualWaitMs?: number;
  /** The patterns that the games held, the easiest first. */
  readonly patterns: PatternFigures[];
}

/** The games come oldest first. */
export function patternStatistics(games: readonly AnalysedGame[]): PatternStatistics {
  const plain = PATTERNS.filter((each) => logicOf(each) === 'single');
  const usualWaitMs = games.length >= LEAST_GAMES ? medianWait(games, plain) : undefined;
  const half = games.length >> 1;
  const patterns = PATTERNS.map((each): PatternFigures => {
    const met = games.reduce((sum, { waits }) => sum + (waits[each]?.length ?? 0), 0);
    const losses = games.filter(({ killedBy }) => killedBy === each).length;
    const medianMs = medianWait(games, [each]);
    if (usualWaitMs === undefined || medianMs === undefined) return { pattern: each, met, losses };
    const [before, since] = [games.slice(0, half), games.slice(half)].map((part) =>
      medianWait(part, [each], LEAST_FOR_A_TREND),
    );
    return { pattern: each, met, losses, medianMs, trend: before && since ? since / before : undefined };
  }).filter(({ met, losses }) => met + losses > 0);
  return { games: games.length, usualWaitMs, patterns };
}

/** Undefined if the games hold fewer than `least` waits for these patterns. */
export function medianWait(
  games: readonly GameAnalysis[],
  patterns: readonly PatternId[],
  least = LEAST_WAITS,
): number | undefined {
  const all: number[] = [];
  for (const { waits } of games) for (const each of patterns) for (const wait of waits[each] ?? []) all.push(wait);
  return all.length >= least ? median(all) : undefined;
}

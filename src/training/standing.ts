/** How well a player knows each pattern, by their practice and by their games. */
import { logicOf, PATTERNS, type PatternId } from '../solver/patterns';
import { patternStatistics } from '../statistics/patterns';
import { lastAttempt, type Learner } from './learner';
import { scheduleOf } from './schedule';

export type PatternStanding = 'new' | 'learning' | 'fluent';

/** Practice makes a pattern fluent once it was solved on this many days in a row, and can rest for this many. */
const [FLUENT_DAYS, FLUENT_GAP] = [2, 7];
/** Games do if its median wait is at most this many usual waits, and it was met this often for each game it lost. */
const [FLUENT_FACTOR, MET_FOR_A_LOSS] = [2, 20];
/** A win shows something from Beginner's number of mines up. */
const LEAST_MINES = 10;

export function standingOf(learner: Learner): Record<PatternId, PatternStanding> {
  const { usualWaitMs = 0, patterns } = patternStatistics(learner.analysed);
  const wins = learner.results.some(({ won, assisted, mines }) => won && !assisted && mines >= LEAST_MINES);
  const inGames = (pattern: PatternId): PatternStanding => {
    if (logicOf(pattern) === 'single') return wins ? 'fluent' : 'new';
    if (pattern === learner.accounts?.advice?.train) return 'learning';
    const figures = patterns.find((each) => each.pattern === pattern);
    if (figures?.medianMs === undefined) return 'new';
    const isFluent = figures.medianMs <= FLUENT_FACTOR * usualWaitMs && figures.met >= MET_FOR_A_LOSS * figures.losses;
    return isFluent ? 'fluent' : 'learning';
  };
  const standing = (pattern: PatternId): PatternStanding => {
    if (!lastAttempt(learner, pattern)) return inGames(pattern);
    const { cleanDays = 0, gap = 0 } = scheduleOf(learner, pattern) ?? {};
    const isFluent =
      (cleanDays >= FLUENT_DAYS && gap >= FLUENT_GAP) || (cleanDays > 0 && inGames(pattern) === 'fluent');
    return isFluent ? 'fluent' : 'learning';
  };
  return Object.fromEntries(PATTERNS.map((each) => [each, standing(each)])) as Record<PatternId, PatternStanding>;
}

/** The patterns that still need a worked example: those that cost time in games, costliest first, then the easiest. */
export function patternsToTeach(learner: Learner): PatternId[] {
  const standing = standingOf(learner);
  const costOf = (pattern: PatternId): number => learner.accounts?.patternMs[pattern] ?? 0;
  // A pattern that is still new was met too seldom to tell what it costs.
  const costly = PATTERNS.filter((pattern) => standing[pattern] === 'learning' && costOf(pattern) > 0).sort(
    (a, b) => costOf(b) - costOf(a),
  );
  const basics = PATTERNS.filter((pattern) => logicOf(pattern) === 'single');
  return [...new Set([...basics, ...costly, ...PATTERNS])].filter(
    (pattern) => standing[pattern] !== 'fluent' && !lastAttempt(learner, pattern),
  );
}

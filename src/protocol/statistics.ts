/** The messages between the statistics page and the extension host. */
import * as v from 'valibot';
import { PATTERNS } from '../solver/patterns';
import { DRILLS } from '../statistics/advice';
import type { PatternStatistics } from '../statistics/patterns';
import type { RecentAccounts } from '../statistics/recent-accounts';
import { SORT_KEYS, STYLES, type Statistics } from '../statistics/statistics';
import { TREND_MEASURES } from '../statistics/trends';
import type { PracticeFigures } from '../training/progress';

export const LONGEST_HISTORY = 2000;

export const SentView = v.object({
  category: v.optional(v.string()),
  style: v.picklist(STYLES),
  trend: v.picklist(TREND_MEASURES),
  sortKey: v.picklist(SORT_KEYS),
  isAscending: v.boolean(),
  historyLength: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_HISTORY)),
});

export const FromStatistics = v.variant('type', [
  v.object({ type: v.picklist(['export', 'import', 'reset']) }),
  /** The page keeps what the player has chosen to see, and sends it at the start and at each change. */
  v.object({ type: v.literal('view'), view: SentView }),
  v.object({ type: v.literal('review'), id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)) }),
  v.object({ type: v.literal('practise'), train: v.picklist([...DRILLS, ...PATTERNS]) }),
]);
export type FromStatistics = v.InferOutput<typeof FromStatistics>;

export type ToStatistics =
  | { readonly type: 'statistics'; readonly statistics: Statistics; readonly dailyStreak: number }
  | {
      readonly type: 'patterns';
      /** These two are absent for assisted games, whose waits are not thinking time. */
      readonly accounts?: RecentAccounts;
      readonly patterns?: PatternStatistics;
      /** How many games are still to be analysed. */
      readonly pending: number;
      readonly practice: PracticeFigures[];
      readonly bestSprint?: number;
    };

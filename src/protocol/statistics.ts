/** The messages between the statistics page and the extension host. */
import * as v from 'valibot';
import type { Statistics } from '../statistics/statistics';

export const FromStatistics = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'more', 'export', 'import', 'reset']) }),
  v.object({ type: v.literal('choose'), key: v.string() }),
  v.object({ type: v.literal('review'), id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)) }),
]);
export type FromStatistics = v.InferOutput<typeof FromStatistics>;

export interface ToStatistics {
  readonly type: 'statistics';
  readonly statistics: Statistics;
  readonly dailyStreak: number;
}

import * as v from 'valibot';
import { PATTERNS } from '../solver/patterns';
import { cardFor, REASONS, TASK_KINDS, type Task } from './task';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const common = {
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
  date: v.pipe(count, v.maxValue(Date.UTC(9999, 0))),
};

/** One stored line of practice. All progress is worked out from these, so two windows never overwrite each other. */
export const Attempt = v.variant('kind', [
  v.object({
    ...common,
    kind: v.literal('puzzle'),
    /** Format 1 has neither of these. Its tasks were all of the kinds `pattern` and `own`. */
    task: v.optional(v.picklist(TASK_KINDS)),
    reason: v.optional(v.picklist(REASONS)),
    /** See `cardFor`. A puzzle of a sprint has none. */
    card: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}(:(loss|\d{1,9}))?$/))),
    /** Finding the move and guessing have none. */
    pattern: v.optional(v.picklist(PATTERNS)),
    outcome: v.picklist(['solved', 'hinted', 'missed', 'example']),
    ms: count,
    /** How many cells there were to find. */
    cells: v.pipe(count, v.minValue(1)),
    /** Again, hard, good or easy. */
    rating: v.picklist([1, 2, 3, 4]),
  }),
  v.object({ ...common, kind: v.literal('sprint'), score: count }),
]);
export type Attempt = v.InferOutput<typeof Attempt>;
export type PuzzleAttempt = Extract<Attempt, { kind: 'puzzle' }>;

/** What every new attempt says of its task. The course knows by these how far today's set has come. */
export function attemptAt(task: Task): Pick<PuzzleAttempt, 'kind' | 'task' | 'reason' | 'card'> {
  const { kind, reason } = task;
  return { kind: 'puzzle', task: kind, reason, card: reason === 'sprint' ? undefined : cardFor(task) };
}

import * as v from 'valibot';
import { cellNumber as count } from '../../protocol/position';
import { MAP_PLANS } from '../../protocol/course';
import { PRACTICE_PLANS } from '../../protocol/practice';
import { Task } from '../../training/task';
import { isPlayable, SAVED_PLAY } from './saved-attempt';

const SavedAttempt = v.pipe(
  v.object({
    task: Task,
    source: v.optional(v.object({ date: v.pipe(count, v.maxValue(Date.UTC(9999, 0))), isLoss: v.boolean() })),
    ...SAVED_PLAY,
  }),
  v.check((saved) => isPlayable(saved)),
);
export type SavedAttempt = v.InferOutput<typeof SavedAttempt>;

/** A practice as it is kept through a reload. */
export const SavedPractice = v.object({
  activity: v.literal('practice'),
  version: v.literal(1),
  plan: v.picklist(PRACTICE_PLANS),
  solved: count,
  /** The time spent on all its puzzles, which a sprint limits. */
  ms: count,
  isPaused: v.boolean(),
  isOver: v.boolean(),
  /** The tasks of the latest puzzles, which the next are not to repeat. */
  shown: v.array(Task),
  sprint: v.optional(v.object({ misses: count, best: v.optional(count), isStored: v.boolean() })),
  attempt: v.optional(SavedAttempt),
});
export type SavedPractice = v.InferOutput<typeof SavedPractice>;

/** The map or a summary as it is kept through a reload. */
export const SavedCoursePage = v.object({
  activity: v.literal('course'),
  version: v.literal(1),
  kind: v.picklist(['map', 'summary']),
  cursor: v.pipe(count, v.maxValue(MAP_PLANS.length - 1)),
});
export type SavedCoursePage = v.InferOutput<typeof SavedCoursePage>;

import * as v from 'valibot';
import { cellNumber as count } from '../../protocol/position';
import { QUESTION } from '../../engine/types';
import { PATTERNS } from '../../solver/patterns';
import { LARGEST_PUZZLE } from '../../training/puzzle';

const pattern = v.picklist(PATTERNS);
const side = v.pipe(count, v.minValue(1), v.maxValue(LARGEST_PUZZLE));

const SavedTask = v.object({
  reason: v.picklist(['example', 'new', 'due', 'costly', 'chosen', 'sprint']),
  pattern,
  move: v.optional(
    v.object({ game: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)), event: v.union([count, v.literal('loss')]) }),
  ),
});

/** How far the player has come with a puzzle. */
const Progress = v.object({
  /** The cells that were flagged or marked safe. */
  marked: v.array(count),
  cursor: count,
  miss: v.optional(v.object({ cell: count, wasFlag: v.boolean() })),
  outcome: v.optional(v.picklist(['solved', 'hinted', 'missed', 'example'])),
  ms: count,
  isHelped: v.boolean(),
  showsOdds: v.boolean(),
  /** The cell whose proof or odds are told under the board. */
  explained: v.optional(v.object({ cell: count, page: count })),
});
export type Progress = v.InferOutput<typeof Progress>;

/** The answers are left out. The solver finds them again, and so checks that the position is a puzzle. */
const SavedAttempt = v.pipe(
  v.object({
    task: SavedTask,
    source: v.optional(
      v.object({ date: v.pipe(count, v.maxValue(Date.UTC(9999, 0))), isLoss: v.boolean(), isStandIn: v.boolean() }),
    ),
    pattern,
    position: v.object({
      width: side,
      height: side,
      mines: count,
      faces: v.array(v.pipe(count, v.maxValue(QUESTION))),
    }),
    progress: Progress,
  }),
  v.check(({ position: { width, height, faces }, progress: { marked, cursor, miss, explained } }) => {
    const cells = [...marked, cursor, miss?.cell ?? 0, explained?.cell ?? 0];
    return faces.length === width * height && cells.every((cell) => cell < faces.length);
  }),
);
export type SavedAttempt = v.InferOutput<typeof SavedAttempt>;

/** A practice as it is kept through a reload. */
export const SavedPractice = v.object({
  activity: v.literal('practice'),
  version: v.literal(1),
  plan: v.picklist(['best', 'sprint', ...PATTERNS]),
  solved: count,
  /** The time spent on all its puzzles, which a sprint limits. */
  ms: count,
  isPaused: v.boolean(),
  isOver: v.boolean(),
  /** The tasks of the latest puzzles, which the next are not to repeat. */
  shown: v.array(SavedTask),
  sprint: v.optional(v.object({ misses: count, best: v.optional(count), isStored: v.boolean() })),
  attempt: v.optional(SavedAttempt),
});
export type SavedPractice = v.InferOutput<typeof SavedPractice>;

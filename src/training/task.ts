import * as v from 'valibot';
import type { GuessReason } from '../solver/advice';
import { PATTERNS } from '../solver/patterns';

/** Why a puzzle is shown. All but the last two belong to the course. */
export const REASONS = ['loss', 'due', 'example', 'new', 'recommended', 'chosen', 'sprint'] as const;
export const TASK_KINDS = ['pattern', 'own', 'find', 'guess'] as const;
/** What can make one guess better than another, in the order in which it is taught. */
export const GUESS_REASONS = [
  'safer',
  'remote',
  'mute',
  'progress',
  'fewer-mines',
  'more-mines',
  'toss',
  'wins',
] as const satisfies readonly GuessReason['kind'][];

/** A move of one of the player's games, by its place among the record's events. */
const GameMove = v.object({
  game: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
  event: v.union([v.pipe(v.number(), v.integer(), v.minValue(0)), v.literal('loss')]),
});
export type GameMove = v.InferOutput<typeof GameMove>;

const [reason, pattern] = [v.picklist(REASONS), v.picklist(PATTERNS)];

/** What a puzzle is to be made of. With no `move`, it is made to order. */
export const Task = v.variant('kind', [
  v.object({ kind: v.literal('pattern'), reason, pattern, move: v.optional(v.never()) }),
  /** An avoidable loss or a slow move. */
  v.object({ kind: v.literal('own'), reason, move: GameMove }),
  /** Its move is a long look. */
  v.object({ kind: v.literal('find'), reason, move: v.optional(GameMove) }),
  /** Its move is a poor guess. */
  v.object({
    kind: v.literal('guess'),
    reason,
    move: v.optional(GameMove),
    teaches: v.optional(v.picklist(GUESS_REASONS)),
  }),
]);
export type Task = v.InferOutput<typeof Task>;

/** The name under which a task's attempts are kept. Stored attempts hold these. */
export function cardFor(task: Task): string {
  if (task.move) return `${task.move.game}:${task.move.event}`;
  if (task.kind === 'pattern') return task.pattern;
  return task.kind === 'guess' && task.teaches ? `guess-${task.teaches}` : task.kind;
}

export function moveOfCard(card: string): GameMove | undefined {
  const [game, event] = card.split(':');
  return event ? { game, event: event === 'loss' ? event : Number(event) } : undefined;
}

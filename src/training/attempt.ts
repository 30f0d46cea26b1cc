import * as v from 'valibot';
import { PATTERNS } from '../solver/patterns';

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
    /** What is scheduled: a pattern's id, or a game's id and one of its moves. A puzzle of a sprint has none. */
    card: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}(:(loss|\d{1,9}))?$/))),
    pattern: v.picklist(PATTERNS),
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

/** A move of one of the player's games, by its place among the record's events. */
export interface GameMove {
  readonly game: string;
  readonly event: number | 'loss';
}

export function cardOf({ game, event }: GameMove): string {
  return `${game}:${event}`;
}

export function moveOfCard(card: string): GameMove | undefined {
  const [game, event] = card.split(':');
  return event ? { game, event: event === 'loss' ? event : Number(event) } : undefined;
}

import type { GameRecord } from '../engine/record';

/**
 * Whether a record or a result is a replay from another program. Such programs mostly save wins, so their games give
 * times and puzzles, but no win rate, streak or account of losses.
 *
 * The readers of other programs' files give ids that begin with `file-`. A game that another tool converted to our
 * format is known by a hash for an id and a date in whole seconds. A game that was played here has 16 random digits of
 * base 36 and a date in milliseconds, which look like that about once in 400 million games.
 */
export function isImported({ id, date }: Pick<GameRecord, 'id' | 'date'>): boolean {
  return id.startsWith('file-') || (date % 1000 === 0 && /^[0-9a-f]{16,}$/.test(id));
}

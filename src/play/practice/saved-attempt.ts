import * as v from 'valibot';
import { cellNumber as count } from '../../protocol/position';
import { SavedPuzzle } from './saved-puzzle';

/** How far the player has come with a puzzle. */
const Progress = v.object({
  opened: v.array(count),
  /** The cells whose flag was placed, or taken off. */
  flagged: v.array(count),
  cursor: count,
  miss: v.optional(v.object({ cell: count, wasFlag: v.boolean(), isCertain: v.boolean() })),
  outcome: v.optional(v.picklist(['solved', 'hinted', 'missed', 'example'])),
  ms: count,
  isHelped: v.boolean(),
  showsOdds: v.boolean(),
  /** The cell whose proof or odds are told under the board. */
  explained: v.optional(v.object({ cell: count, page: count })),
});
export type Progress = v.InferOutput<typeof Progress>;

/** The part of a saved attempt that is on the board. */
export const SAVED_PLAY = { puzzle: SavedPuzzle, withFlags: v.boolean(), progress: Progress };

/** Whether all its cells are on the board, and no mine is open. */
export function isPlayable({ puzzle, progress }: { puzzle: SavedPuzzle; progress: Progress }): boolean {
  const { opened, flagged, cursor, miss, explained } = progress;
  const cells = [...opened, ...flagged, cursor, miss?.cell ?? 0, explained?.cell ?? 0];
  const opensMine = puzzle.kind === 'find' && opened.some((cell) => puzzle.layout[cell] === '1');
  return !opensMine && cells.every((cell) => cell < puzzle.faces.length);
}

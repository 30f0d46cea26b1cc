import { Problem } from '../engine/problem';

// Each is far above anything real. docs/formats.md lists them.
export const MOST_FILE_BYTES = 64 * 2 ** 20;
/** Only where an archive has to be held in memory whole, as on the web. */
export const MOST_ARCHIVE_BYTES = 1024 * 2 ** 20;
/** An import hands each replay to a thread, and copying a larger one would hold up the editor. */
export const MOST_IMPORTED_BYTES = 16 * 2 ** 20;
export const MOST_EVENTS = 3_000_000;
/** Undoing and redoing a huge opening costs a few bytes of file, but a million cells of work. */
export const MOST_CHANGED_CELLS = 40_000_000;
export const MOST_HEAD_LINES = 10_000;
export const MOST_SKIPPED_LINES = 500_000;
export const LONGEST_NAME = 200;

export function checkFileSize(bytes: number, most = MOST_FILE_BYTES): void {
  if (bytes === 0) throw new Problem('The file is empty.');
  if (bytes > most) throw new Problem('The file is larger than the limit of {0} MB.', most / 2 ** 20);
}

/** The lines of a text with a position, empty ones aside. Its rows take at most 1,000. */
export const MOST_TYPED_LINES = 50_000;
/** The characters of those lines. A table of 1000×1000 with a rule under each row fits. */
export const MOST_TYPED_CHARACTERS = 10_000_000;
/** What stands between separators in them, words aside: that table's cells and rules. */
export const MOST_TYPED_TOKENS = 2_100_000;

/** The solver must clear a challenge's board while the player waits. */
export const MOST_CHALLENGE_CELLS = 10_000;

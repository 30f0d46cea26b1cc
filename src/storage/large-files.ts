/** How much of a large file is handled at a time. */
export const PIECE_BYTES = 256 * 1024;

/** Reads and writes a player's own file in pieces, by its path. Only Node can. */
export interface LargeFiles {
  read(path: string): AsyncIterable<Uint8Array>;
  /** If the pieces fail, a file that was there is left as it was. */
  write(path: string, pieces: AsyncIterable<string>): Promise<void>;
  /** Lends `work` a path for a file on this machine, and removes that file afterwards. */
  withTemporary<T>(work: (path: string) => Promise<T>): Promise<T>;
}

export function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let from = 0; from < bytes.length; from += PIECE_BYTES) yield bytes.subarray(from, from + PIECE_BYTES);
}

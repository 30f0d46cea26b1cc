import { Playback } from '../engine/playback';
import { Problem } from '../engine/problem';
import type { GameRecord } from '../engine/record';
import { writeMbf } from './community/mbf';
import { writeMine } from './community/mine';
import { writeRawvf } from './community/rawvf-writer';
import { writeReplay } from './native/record-text';
import { encodeText } from './text/lines';

/** Each is also its files' ending. */
export const EXPORT_FORMATS = ['minesweeper', 'rawvf', 'mbf', 'mine'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A layout or a position is that at the record's end. */
export function writeGameFile(record: GameRecord, format: ExportFormat): Uint8Array {
  if (format === 'minesweeper') return encodeText(writeReplay(record));
  if (format === 'rawvf') return encodeText(writeRawvf(record));
  const { game, layout } = Playback.of(record);
  if (format === 'mine') return encodeText(writeMine(record.board, game.faces));
  if (!layout) throw new Problem('The mines are not laid yet.');
  return writeMbf(record.board, layout);
}

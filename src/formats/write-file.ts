import { Playback } from '../engine/playback';
import { causeOf, Problem } from '../engine/problem';
import type { GameRecord } from '../engine/record';
import { writeMbf } from './community/boards/mbf';
import { writeMine } from './community/boards/position-text';
import { writeRawvf } from './community/replays/rawvf-writer';
import type { ExportFormat } from './game-file';
import { writeReplay } from './native/record-text';
import { readGameFile } from './read-file';
import { encodeText } from './text/encoding';

/** A layout or a position is that at the record's end. A file that would not open again is refused. */
export function writeGameFile(record: GameRecord, format: ExportFormat): Uint8Array {
  const bytes = bytesOf(record, format);
  try {
    readGameFile(bytes, `game.${format}`);
  } catch (error) {
    throw new Problem('This game cannot be saved in that format, since the file would not open. {0}', causeOf(error));
  }
  return bytes;
}

function bytesOf(record: GameRecord, format: ExportFormat): Uint8Array {
  if (format === 'minesweeper') return encodeText(writeReplay(record));
  if (format === 'rawvf') return encodeText(writeRawvf(record));
  const { game, layout } = Playback.of(record);
  if (format === 'mine') return encodeText(writeMine(record.board, game.faces));
  if (!layout) throw new Problem('The mines are not laid yet.');
  return writeMbf(record.board, layout);
}

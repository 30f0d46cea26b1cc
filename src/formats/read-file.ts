import { excerpt, Problem } from '../engine/problem';
import { readAvf } from './community/avf';
import { readEvf } from './community/evf';
import type { GameFile } from './game-file';
import { checkFileSize } from './limits';
import { readMbf } from './community/mbf';
import { readMine } from './community/mine';
import { readRawvf } from './community/rawvf';
import { readReplay, RECORD_EXTENSION } from './native/record-text';
import { readRmv } from './community/rmv';
import { decodeText } from './text/encoding';

const READERS = new Map<string, (bytes: Uint8Array) => GameFile>([
  [RECORD_EXTENSION, (bytes) => ({ kind: 'replay', record: readReplay(decodeText(bytes)) })],
  ['.avf', readAvf],
  ['.evf', readEvf],
  ['.rmv', readRmv],
  ['.rawvf', (bytes) => readRawvf(decodeText(bytes))],
  ['.mbf', readMbf],
  ['.abf', readMbf],
  ['.mine', (bytes) => readMine(decodeText(bytes))],
]);

/** The name's ending chooses the format, since most of them have no signature. */
export function readGameFile(bytes: Uint8Array, fileName: string): GameFile {
  // Notepad adds `.txt` unasked.
  const name = fileName.toLowerCase().replace(/\.txt$/, '');
  const read = READERS.get(name.slice(name.lastIndexOf('.')));
  if (!read) throw new Problem('“{0}” does not end in one of {1}.', excerpt(fileName), [...READERS.keys()].join(' '));
  checkFileSize(bytes.length);
  return read(bytes);
}

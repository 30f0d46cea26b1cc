import { excerpt, Problem } from '../engine/problem';
import { readMbf } from './community/boards/mbf';
import { readMetasweeperBoard } from './community/boards/metasweeper-board';
import { readPositionText } from './community/boards/position-text';
import { readAvf } from './community/replays/avf';
import { readEvf } from './community/replays/evf';
import { readMvf } from './community/replays/mvf';
import { readRawvf } from './community/replays/rawvf';
import { readRmv } from './community/replays/rmv';
import type { GameFile } from './game-file';
import { checkFileSize } from './limits';
import { readReplay, RECORD_EXTENSION } from './native/record-text';
import { decodeText } from './text/encoding';

const READERS = new Map<string, (bytes: Uint8Array) => GameFile>([
  [RECORD_EXTENSION, (bytes) => ({ kind: 'replay', record: readReplay(decodeText(bytes)) })],
  ['.avf', readAvf],
  ['.evf', readEvf],
  ['.rmv', readRmv],
  ['.mvf', readMvf],
  ['.rawvf', (bytes) => readRawvf(decodeText(bytes))],
  ['.mbf', readMbf],
  ['.abf', readMbf],
  ['.mine', (bytes) => readPositionText(decodeText(bytes))],
  ['.board', (bytes) => readMetasweeperBoard(decodeText(bytes))],
]);

/** The name's ending chooses the format, since most of them have no signature. */
export function readGameFile(bytes: Uint8Array, fileName: string): GameFile {
  const read = READERS.get(endingOf(fileName));
  if (!read) throw new Problem('“{0}” does not end in one of {1}.', excerpt(fileName), [...READERS.keys()].join(' '));
  checkFileSize(bytes.length);
  return read(bytes);
}

export const REPLAY_ENDINGS = [RECORD_EXTENSION, '.avf', '.evf', '.rmv', '.mvf', '.rawvf'];

export function isReplayName(fileName: string): boolean {
  return REPLAY_ENDINGS.includes(endingOf(fileName));
}

function endingOf(fileName: string): string {
  // Notepad adds `.txt` unasked.
  const name = fileName.toLowerCase().replace(/\.txt$/, '');
  return name.slice(name.lastIndexOf('.'));
}

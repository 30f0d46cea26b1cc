import { crc32 } from '../../formats/checksum';
import { RECORD_EXTENSION } from '../../formats/native/record-text';
import { encodeText } from '../../formats/text/encoding';

export const SLOT_NAMES = ['panel', 'sidebar'] as const;
export type SlotName = (typeof SLOT_NAMES)[number];

/** A `finished` game has left its board, and waits for its result to be stored. */
export type Place = SlotName | 'unfinished' | 'finished';

/** What a save's path, `games/<workspace>/<place>.<host>.<time>.minesweeper`, says of it. */
export interface SaveName {
  readonly path: string;
  /** Release 1.0.0 also wrote places such as `panel-abandoned`. */
  readonly place: string;
  readonly host: string;
  /** When the game came to that place; 0 in the names of 1.0.0, which have no time. */
  readonly time: number;
}

/** It holds a folder of saves for each workspace. */
export const GAMES_FOLDER = 'games';

const SAVE_NAME = /\/([a-z-]+)\.([^./]+)(?:\.(\d{1,16}))?\.minesweeper$/;
const COPY_NOTE = /^(.+\.minesweeper)\.(\d{1,10})\.copied$/;

export function nameSave(folder: string, place: Place, host: string, time: number): SaveName {
  return { path: `${folder}/${place}.${host}.${time}${RECORD_EXTENSION}`, place, host, time };
}

export function parseSaveName(path: string): SaveName | undefined {
  const match = SAVE_NAME.exec(path);
  return match ? { path, place: match[1], host: match[2], time: Number(match[3] ?? 0) } : undefined;
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/'));
}

/** An empty file which says that a save's first `progress` steps have gone on in another host. */
export function copyNotePath(path: string, progress: number): string {
  return `${path}.${progress}.copied`;
}

export function parseCopyNote(notePath: string): { notePath: string; path: string; progress: number } | undefined {
  const match = COPY_NOTE.exec(notePath);
  return match ? { notePath, path: match[1], progress: Number(match[2]) } : undefined;
}

/**
 * The folders that may hold a workspace's saves; new ones go to the first. On Windows the drive letter's case
 * depends on how the workspace was opened, and 1.0.0 kept a folder for each.
 */
export function saveFoldersOf(workspacePath: string | undefined): string[] {
  if (workspacePath === undefined) return [`${GAMES_FOLDER}/no-folder`];
  const drive = /^\/[a-z]:/i.exec(workspacePath)?.[0] ?? '';
  const spellings = new Set([drive.toLowerCase(), drive.toUpperCase()]);
  return [...spellings].map((spelling) => {
    const key = crc32(encodeText(spelling + workspacePath.slice(drive.length)));
    return `${GAMES_FOLDER}/${key.toString(16).padStart(8, '0')}`;
  });
}

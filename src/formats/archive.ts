/** Every stored game in one text file: a head that counts them, then their replays one after another. */
import { Problem } from '../engine/problem';
import { unknownVersion } from './bytes';

export const ARCHIVE_EXTENSION = '.minesweeper-archive';
const VERSION = 1;

export function writeArchive(replays: readonly string[]): string {
  return [`Minesweeper archive ${VERSION}\ngames: ${replays.length}\n`, ...replays].join('\n');
}

/** The text of each replay, not yet checked, and how many the head says that there are. */
export function splitArchive(text: string): { replays: string[]; stated: number } {
  const starts = Array.from(text.matchAll(/^[ \t]*minesweeper[ \t]+replay[ \t]+\d+[ \t]*$/gim), ({ index }) => index);
  const head = text.slice(0, Math.min(starts[0] ?? text.length, 10_000));
  const version = /^[ \t]*minesweeper[ \t]+archive[ \t]+(\d{1,9})[ \t]*$/im.exec(head)?.[1];
  if (!version)
    throw new Problem('The line “{0}” is missing, so this is no archive of games.', `Minesweeper archive ${VERSION}`);
  if (Number(version) !== VERSION) throw unknownVersion('Minesweeper archive', Number(version), String(VERSION));
  const stated = /^[ \t]*games[ \t]*:[ \t]*(\d{1,9})[ \t]*$/im.exec(head)?.[1];
  if (!stated) throw new Problem('The line “{0}:” is missing from the head of the file.', 'games');
  return { replays: starts.map((start, i) => text.slice(start, starts[i + 1])), stated: Number(stated) };
}

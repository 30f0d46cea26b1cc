/** Every stored game in one text file: a head that counts them, then their replays one after another. */
import { Problem } from '../../engine/problem';
import { unknownVersion } from '../bytes';

export const ARCHIVE_EXTENSION = '.minesweeper-archive';
const VERSION = 1;

export function writeArchive(replays: readonly string[]): string {
  return [`Minesweeper archive ${VERSION}\ngames: ${replays.length}\n`, ...replays].join('\n');
}

/** The text of each replay, not yet checked, and how many the head says that there are. */
export function splitArchive(text: string): { replays: string[]; stated: number } {
  const starts = Array.from(
    text.matchAll(/^[\t\p{Zs}]*minesweeper[\t\p{Zs}]+replay[\t\p{Zs}]+\d+[\t\p{Zs}]*$/gimu),
    ({ index }) => index,
  );
  const head = text.slice(0, Math.min(starts[0] ?? text.length, 10_000));
  const signature = /^[\t\p{Zs}]*minesweeper[\t\p{Zs}]+archive[\t\p{Zs}]+(\d{1,9})[\t\p{Zs}]*$/imu.exec(head);
  if (!signature)
    throw new Problem('The line “{0}” is missing, so this is no archive of games.', `Minesweeper archive ${VERSION}`);
  const version = Number(signature[1]);
  if (version !== VERSION) throw unknownVersion('Minesweeper archive', version, String(VERSION));
  const stated = /^[\t\p{Zs}]*games[\t\p{Zs}]*[:：][\t\p{Zs}]*(\d{1,9})[\t\p{Zs}]*$/imu.exec(
    head.slice(signature.index),
  )?.[1];
  if (!stated) throw new Problem('The line “{0}:” is missing from the head of the file.', 'games');
  return { replays: starts.map((start, i) => untilEnd(text.slice(start, starts[i + 1]))), stated: Number(stated) };
}

/** What follows belongs to a game whose first line is damaged, and must not spoil this one. */
function untilEnd(replay: string): string {
  const end = /^[\t\p{Zs}]*end[\t\p{Zs}]*$/imu.exec(replay);
  return end ? `${replay.slice(0, end.index + end[0].length)}\n` : replay;
}

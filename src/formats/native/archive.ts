/** Every stored game in one text file: a head that counts them, then their replays one after another. */
import { isBetween } from '../../engine/grid';
import { Problem } from '../../engine/problem';
import { unknownVersion } from '../bytes';
import { LAST_LINE } from './record-text';

export const ARCHIVE_EXTENSION = '.minesweeper-archive';
/** Version 2 adds sections of practice. */
const NEWEST_VERSION = 2;
/** Those have a version of their own. From 2 on, an attempt tells of its task. */
const PRACTICE_VERSION = 2;
/** A file that has not said what it is within this many characters is refused. */
const LONGEST_HEAD = 10_000;
/** About the longest string that JavaScript has. */
const LONGEST_REPLAY = 500_000_000;

/** A whole line of these words, with any spaces and letter case. */
function lineOf(words: string, flags = ''): RegExp {
  return new RegExp(`^ *${words} *$`.replaceAll(' ', '[^\\S\\r\\n]'), `im${flags}`);
}

const SIGNATURE = lineOf('minesweeper +archive +(\\d{1,9})');
const COUNT = lineOf('games(?: *[:：] *| +)(\\d{1,9})');
const REPLAY_START = lineOf('minesweeper +(?:replay|practice) +\\d+', 'g');
const REPLAY_END = lineOf('end');

/** Each replay follows it after an empty line. */
export function writeArchiveHead(games: number): string {
  return `Minesweeper archive ${NEWEST_VERSION}\ngames: ${games}\n`;
}

/** Attempts at puzzles, a line each. Such sections follow the replays. */
export function writePracticeSection(lines: readonly string[]): string {
  return `\nMinesweeper practice ${PRACTICE_VERSION}\n${lines.join('\n')}\n${LAST_LINE}`;
}

/** Undefined if this part of an archive is a replay, and a problem if it is of an unknown version. */
export function practiceLinesIn(part: string): string[] | Problem | undefined {
  const version = /^\s*minesweeper\s+practice\s+(\d+)/i.exec(part)?.[1];
  if (!version) return undefined;
  if (!isBetween(Number(version), 1, PRACTICE_VERSION))
    return unknownVersion('Minesweeper practice', Number(version), '1, 2');
  const lines = untilEnd(part)
    .split(/[\r\n]+/)
    .map((line) => line.trim());
  return lines.filter((line) => line && !REPLAY_END.test(line)).slice(1);
}

/** Cuts an archive that comes in pieces into its replays and sections, which it does not check. It holds one at a time. */
export class ArchiveSplitter {
  /** How many games the head says that there are. */
  stated: number | undefined;
  private isInReplay = false;
  private current = '';
  private lastLine = '';

  /** The replays that this piece completes. */
  add(piece: string): string[] {
    const text = this.lastLine + piece;
    const end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), text.length - LONGEST_HEAD) + 1;
    this.lastLine = text.slice(end);
    const replays = this.addLines(text.slice(0, end));
    if (this.current.length > LONGEST_HEAD) this.stated ??= readHead(this.current);
    if (this.current.length > LONGEST_REPLAY) throw new Problem('A game in the file is too long to read.');
    return replays;
  }

  finish(): string[] {
    return [...this.addLines(this.lastLine), ...this.endPart()];
  }

  private addLines(text: string): string[] {
    const replays: string[] = [];
    let from = 0;
    for (const { index } of text.matchAll(REPLAY_START)) {
      this.current += text.slice(from, index);
      replays.push(...this.endPart());
      this.isInReplay = true;
      from = index;
    }
    if (this.isInReplay || this.stated === undefined) this.current += text.slice(from);
    return replays;
  }

  private endPart(): string[] {
    const part = this.current;
    this.current = '';
    this.stated ??= readHead(part);
    return this.isInReplay ? [part] : [];
  }
}

function readHead(text: string): number {
  const head = text.slice(0, LONGEST_HEAD);
  const signature = SIGNATURE.exec(head);
  if (!signature) {
    throw new Problem('The line “{0}” is missing, so this is no archive of games.', 'Minesweeper archive 2');
  }
  const version = Number(signature[1]);
  if (!isBetween(version, 1, NEWEST_VERSION)) throw unknownVersion('Minesweeper archive', version, '1, 2');
  const stated = COUNT.exec(head.slice(signature.index))?.[1];
  if (!stated) throw new Problem('The line “{0}:” is missing from the head of the file.', 'games');
  return Number(stated);
}

/** What follows a replay's last line belongs to a game whose first line is damaged, and must not spoil this one. */
export function untilEnd(replay: string): string {
  const end = REPLAY_END.exec(replay);
  return end ? `${replay.slice(0, end.index + end[0].length)}\n` : replay;
}

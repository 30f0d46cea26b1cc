/** A challenge as `MC1-` and base 32: what is played, the rival's time, pace and name, and then the board or the day. */
import { dayNumber, dayOf } from '../../engine/days';
import { cellCount } from '../../engine/grid';
import { causeOf, Problem } from '../../engine/problem';
import { GUESSING, isPace, MOST_PACE_POINTS, type Rival } from '../../engine/rival';
import type { Size } from '../../engine/types';
import { ByteReader } from '../bytes';
import type { Challenge } from '../game-file';
import { MOST_CHALLENGE_CELLS } from '../limits';
import { decodeName, encodeText } from '../text/encoding';
import { checkedCodesIn, holdsCode, writeCheckedCode } from './checked-code';
import { boardBytes, readBoardBytes, readVarint, varint } from './share-code';

const LONGEST_NAME = 24;
const LONGEST_MS = 2 ** 31 - 1;
/** The first byte is a board's place in `GUESSING`, or this. */
const DAILY = 3;
const LAST_DAY = dayNumber('9999-12-31');
const DAY_MS = 86_400_000;

export function checkChallengeSize(size: Size): void {
  if (cellCount(size) <= MOST_CHALLENGE_CELLS) return;
  throw new Problem(
    'A challenge has at most {0} cells, and this board has {1}.',
    MOST_CHALLENGE_CELLS,
    cellCount(size),
  );
}

/** One short line, without the invisible characters that could hide or reorder the words around it. */
export function challengerName(typed: string): string | undefined {
  const visible = typed.replace(/\s+/g, ' ').replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '');
  const name = Array.from(visible.replace(/ +/g, ' ').trim()).slice(0, LONGEST_NAME).join('').trim();
  return /[^\s\p{Cf}]/u.test(name) ? name : undefined;
}

export function writeChallengeCode(challenge: Challenge): string {
  const { ms, pace, name = '' } = challenge.rival;
  checkTimes(ms, pace);
  const nameBytes = encodeText(challengerName(name) ?? '');
  const steps = pace.map((point, i) => point - (i > 0 ? pace[i - 1] : 0));
  const rival = [...[ms, pace.length, ...steps, nameBytes.length].flatMap(varint), ...nameBytes];
  const body =
    'day' in challenge
      ? [DAILY, ...rival, ...varint(dayNumber(challenge.day))]
      : [GUESSING.indexOf(challenge.guessing), ...rival, ...boardBytes(challenge.laid)];
  return writeCheckedCode('MC', Uint8Array.from(body));
}

/** A reply often comes with the challenge that it answers, so a quoted code gives way to one that is not. */
export function findChallengeCode(text: string): Challenge | undefined {
  const unquoted = text.replace(/^[^\S\n]*>.*/gm, '');
  const [body, ...others] = checkedCodesIn('MC', holdsCode('MC', unquoted) ? unquoted : text);
  if (!body) return undefined;
  if (others.some((other) => other.length !== body.length || other.some((byte, at) => byte !== body[at])))
    throw new Problem('The text holds more than one challenge. Copy only the one that you want to play.');
  try {
    return readChallenge(new ByteReader(body));
  } catch (error) {
    throw error instanceof Problem ? new Problem('This challenge cannot be played. {0}', causeOf(error)) : error;
  }
}

function readChallenge(reader: ByteReader): Challenge {
  const form = reader.uint(1);
  if (form > DAILY) throw new Problem('It names no board and no day.');
  const rival = readRival(reader);
  if (form === DAILY) {
    const day = readVarint(reader);
    if (!(day <= LAST_DAY)) throw new Problem('It names no board and no day.');
    return { kind: 'challenge', rival, day: dayOf(new Date(day * DAY_MS), 0) };
  }
  const { board, layout, start } = readBoardBytes(reader);
  checkChallengeSize(board);
  if (start === undefined || layout[start]) throw new Problem('It has no safe cell to start from.');
  return { kind: 'challenge', rival, laid: { board, layout, start }, guessing: GUESSING[form] };
}

function readRival(reader: ByteReader): Rival {
  const ms = readVarint(reader);
  const points = Math.min(readVarint(reader), MOST_PACE_POINTS + 1);
  const pace: number[] = [];
  while (pace.length < points) pace.push((pace.at(-1) ?? 0) + readVarint(reader));
  checkTimes(ms, pace);
  const name = challengerName(decodeName(reader.take(readVarint(reader)), 'utf-8'));
  return { ...(name && { name }), ms, pace };
}

function checkTimes(ms: number, pace: readonly number[]): void {
  if (!(ms <= LONGEST_MS && isPace(pace, ms))) throw new Problem('The time or the pace is impossible.');
}

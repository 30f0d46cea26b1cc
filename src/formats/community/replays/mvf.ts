/** Minesweeper Clone's replays. They hold samples of the mouse, in one of three layouts. */
import type { Button } from '../../../engine/gestures';
import { excerpt, Problem } from '../../../engine/problem';
import { ByteReader, unknownVersion } from '../../bytes';
import type { ReplayFile } from '../../game-file';
import { decodeName } from '../../text/encoding';
import { readMineList } from '../boards/mbf';
import { Recorder } from './recorder';

const SIGNATURE = [0x11, 0x4d];
const VERSION_BYTE = 27;
const BUTTONS = ['left', 'right', 'middle'] as const;
const KNOWN_BOARD_MODE = 3;

interface Sample extends Record<Button, boolean> {
  readonly ms: number;
  readonly x: number;
  readonly y: number;
}

export function readMvf(bytes: Uint8Array): ReplayFile {
  const reader = new ByteReader(bytes);
  return reader.placed(() => {
    if (bytes[0] === 0 && bytes[1] === 0) return readShuffled(reader, 7, false);
    if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) return readPlain(reader);
    const version = String.fromCharCode(reader.take(VERSION_BYTE + 1)[VERSION_BYTE]);
    if (!'5678'.includes(version)) throw unknownVersion('MVF', excerpt(version), '0.96, 0.97, 2006, 2007');
    return '67'.includes(version) ? readShuffled(reader, 71, true) : readShuffled(reader, 74, false);
  });
}

/** Version 0.97, and the later ones, whose samples are wider. */
function readShuffled(reader: ByteReader, body: number, isWide: boolean): ReplayFile {
  reader.take(body - reader.offset);
  const [month, day, year, hour, minute, second] = [1, 1, 2, 1, 1, 1].map((length) => reader.uint(length));
  const [, mode] = reader.take(2);
  reader.take(3);
  const [bv, solvedBv] = isWide ? [] : [2, 2, 6].map((length) => reader.uint(length));
  const hasMarks = reader.uint(1) !== 0;
  const recorder = recorderFor(reader, 1);
  recorder.questionMarks = hasMarks;
  const player = decodeName(reader.take(reader.uint(1)));
  const places = bitPlaces(reader.uint(2), isWide);

  const play = samplePlayer(recorder);
  for (let left = reader.uint(3); left > 0; left--) {
    const sample = reader.take(isWide ? 6 : 5);
    const bits = (from: number, count: number): number =>
      places
        .slice(from, from + count)
        .reduce((value, place, bit) => value + (((sample[place >> 3] >> (place & 7)) & 1) << bit), 0);
    const [y, x, ms] = isWide
      ? [bits(3, 11) - 32, bits(14, 11) - 32, bits(25, 22)]
      : [bits(3, 9), bits(12, 9), 10 * bits(21, 7) + 1000 * bits(28, 10)];
    play({ right: bits(0, 1) > 0, middle: bits(1, 1) > 0, left: bits(2, 1) > 0, x, y, ms });
  }
  const date = month > 0 ? new Date(year, month - 1, day || 1, hour, minute, second).getTime() : undefined;
  const file = recorder.finish({ player, program: 'Minesweeper Clone', date, bv, won: bv > 0 && solvedBv === bv });
  return mode >= KNOWN_BOARD_MODE ? { ...file, record: { ...file.record, origin: 'retry' } } : file;
}

/** Where each bit of a sample lies: the key gives a row of digits, and the places are sorted by those. */
function bitPlaces(key: number, isWide: boolean): number[] {
  const [a, b] = [Math.sqrt(key), Math.sqrt(key + 1000)];
  const [c, d] = [Math.sqrt(a + 1000), Math.sqrt(b + 1000)];
  const values = [
    Math.cos(c + 1000),
    Math.sin(Math.sqrt(b)),
    Math.cos(c),
    Math.sin(Math.sqrt(a) + 1000),
    Math.cos(d),
    ...(isWide ? [Math.sin(d)] : []),
  ];
  const digits = values
    .map((value) =>
      String(Math.round(Math.abs(value) * 1e8))
        .padStart(8, '0')
        .slice(-8),
    )
    .join('');
  return Array.from(digits, (_, place) => place).sort((p, q) => Number(digits[p]) - Number(digits[q]));
}

/** Version 0.96 and older. */
function readPlain(reader: ByteReader): ReplayFile {
  const { bytes } = reader;
  const recorder = recorderFor(reader, 0);
  recorder.questionMarks = reader.take(2)[0] !== 0;
  const isDigit = (fromEnd: number): boolean => /\d/.test(String.fromCharCode(bytes.at(-fromEnd) ?? 0));
  const isPadded = bytes.subarray(-13, -10).every((byte) => byte === 32);
  const tailLength = !isDigit(1) && !isDigit(22) ? 125 : isPadded ? 113 : 13;
  const samples = reader.take(Math.max(8, reader.left - tailLength));
  const statedMs = 1000 * reader.uint(2) + 10 * reader.uint(1);
  const player = decodeName(reader.take(tailLength > 13 ? 100 : 0));

  const play = samplePlayer(recorder);
  let last: Sample | undefined;
  for (let at = 0; at + 8 <= samples.length; at += 8) {
    const [seconds, hundredths, buttons, xHigh, xLow, yHigh, yLow] = samples.subarray(at);
    const ms = 1000 * seconds + 10 * hundredths;
    // Stale bytes lie between the last sample and the tail.
    if (ms < (last?.ms ?? 0) || ms > statedMs) break;
    play(
      (last = {
        left: (buttons & 1) > 0,
        middle: (buttons & 2) > 0,
        right: (buttons & 4) > 0,
        x: 256 * xHigh + xLow,
        y: 256 * yHigh + yLow,
        ms,
      }),
    );
  }
  if (!last) throw new Problem('The file holds no moves, so this may not be an MVF file.');
  play({ ...last, left: false, middle: false, right: false });
  return recorder.finish({ player, program: 'Minesweeper Clone' });
}

function recorderFor(reader: ByteReader, firstPlace: number): Recorder {
  const { board, layout } = readMineList(reader, firstPlace);
  return new Recorder(board, layout, 16);
}

/** A sample is a state. What has changed since the last one becomes a move, the presses and then the releases. */
function samplePlayer(recorder: Recorder): (sample: Sample) => void {
  let last: Sample = { left: false, right: false, middle: false, x: 0, y: 0, ms: 0 };
  return (sample) => {
    const ms = Math.max(sample.ms, last.ms);
    const changed = BUTTONS.filter((button) => sample[button] !== last[button]);
    const presses = changed.filter((button) => sample[button]).map((button) => `${button}-down` as const);
    const releases = changed.filter((button) => !sample[button]).map((button) => `${button}-up` as const);
    for (const event of ['move' as const, ...presses, ...releases]) recorder.mouse(event, ms, sample.x, sample.y);
    last = { ...sample, ms };
  };
}

/** Minesweeper Arbiter's replays. There is no specification: the parts are found by their look. */
import { cellAt, checkBoard, LEVELS } from '../../../engine/grid';
import { layoutOf } from '../../../engine/layout';
import { Problem } from '../../../engine/problem';
import type { Board } from '../../../engine/types';
import { ByteReader, unknownEvent } from '../../bytes';
import type { ReplayFile } from '../../game-file';
import { decodeName } from '../../text/encoding';
import { Recorder, type Claims, type MouseEvent } from './recorder';

const BOARDS: Record<number, Board | undefined> = {
  3: { width: 8, height: 8, mines: 10 },
  4: LEVELS.intermediate,
  5: LEVELS.expert,
};
const CUSTOM = 6;
const MARKS_ON = 17;
const EVENTS: Record<number, MouseEvent | undefined> = {
  1: 'move',
  3: 'left-down',
  5: 'left-up',
  21: 'left-up',
  9: 'right-down',
  17: 'right-up',
  145: 'right-up',
  33: 'middle-down',
  65: 'middle-up',
  193: 'middle-up',
  11: 'shift-left-down',
};

export function readAvf(bytes: Uint8Array): ReplayFile {
  const reader = new ByteReader(bytes);
  // A character for each byte, so that places in it are places in the file.
  const text = new TextDecoder('windows-1252').decode(bytes);
  return reader.placed(() => {
    reader.take(5);
    const board = readBoard(reader);
    const mines = Array.from({ length: board.mines }, () => cellAt(board, reader.uint(1), reader.uint(1)));
    const recorder = new Recorder(board, layoutOf(board, mines), 16);
    const bracket = /\[[0-3]\|[^\]]{0,200}\]/.exec(text.slice(reader.offset));
    if (!bracket)
      throw new Problem('The game’s details, which follow the mines in brackets, are missing or cut short.');
    recorder.questionMarks = bytes[reader.offset + bracket.index - 2] === MARKS_ON;
    reader.take(bracket.index + bracket[0].length);
    readEvents(reader, recorder);
    return recorder.finish({ ...bracketClaims(bracket[0]), ...footerClaims(bytes, text, reader.offset) });
  });
}

function readBoard(reader: ByteReader): Board {
  const level = reader.uint(1);
  if (level === CUSTOM)
    return checkBoard({ width: reader.uint(1) + 1, height: reader.uint(1) + 1, mines: reader.uint(2) });
  const board = BOARDS[level];
  if (!board) throw new Problem('The level {0} is unknown, so this may not be an AVF file.', level);
  return board;
}

function readEvents(reader: ByteReader, recorder: Recorder): void {
  const { bytes } = reader;
  // The first event is at time 0, which is stored as second 1.
  while (!(bytes[reader.offset + 2] === 1 && bytes[reader.offset + 1] <= 1)) reader.take(1);
  for (;;) {
    const [kind, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(8);
    if (secondsLow === 0 && secondsHigh === 0) return;
    const event = EVENTS[kind];
    if (!event) throw unknownEvent(kind);
    const ms = (256 * secondsHigh + secondsLow - 1) * 1000 + 10 * hundredths;
    recorder.mouse(event, ms, 256 * xHigh + xLow, 256 * yHigh + yLow);
  }
}

function bracketClaims(bracket: string): Claims {
  const start = /\|(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)/.exec(bracket)?.slice(1).map(Number);
  const date = start && new Date(start[2], start[1] - 1, start[0], start[3], start[4], start[5]).getTime();
  return { date, bv: Number(/B(\d+)T/.exec(bracket)?.[1]) };
}

/** The last two lines are the player and the program. */
function footerClaims(bytes: Uint8Array, text: string, from: number): Claims {
  const programStart = text.lastIndexOf('\r') + 1;
  const playerStart = text.lastIndexOf('\r', programStart - 2) + 1;
  if (playerStart <= from || !/^(Minesweeper Arbiter|FreeSweeper)/i.test(text.slice(programStart))) return {};
  const program = text.slice(programStart).replace(/\.? Copyright.*/s, '');
  return { player: decodeName(bytes.subarray(playerStart, programStart - 1)), program };
}

/** Metasweeper's replays, versions 0 to 4. */
import { cellCount, checkBoard } from '../../../engine/grid';
import { Problem } from '../../../engine/problem';
import { ByteReader, unknownEvent, unknownVersion } from '../../bytes';
import type { ReplayFile } from '../../game-file';
import { modeOfCode, MOUSE_CODES, Recorder, type Claims } from './recorder';

const [WON, CONVERTED, MARKS_OFF] = [0x80, 0x08, 0x80];
const [PREFLAG, BOTH_DOWN, LEFT_CHANGED, MIDDLE_CHANGED, GAP] = [8, 9, 10, 12, 255];
const BUTTONS = ['left', 'right', 'middle'] as const;

type Play = (code: number, ms: number, x: number, y: number) => void;

/** One converter writes the bit for question marks the other way round, so the events decide where they can. */
export function readEvf(bytes: Uint8Array): ReplayFile {
  const readings = [false, true].map((isInverted) => () => readAs(bytes, isInverted));
  for (const read of readings) {
    try {
      const { file, isOver } = read();
      if (isOver) return file;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }
  return readings[0]().file;
}

function readAs(bytes: Uint8Array, isInverted: boolean): { file: ReplayFile; isOver: boolean } {
  const reader = new ByteReader(bytes);
  return reader.placed(() => {
    const version = reader.uint(1);
    if (version > 4) throw unknownVersion('EVF', version, '0–4');
    const summary = reader.uint(1);
    const settings = version >= 3 ? reader.uint(1) : MARKS_OFF;
    const board = checkBoard({ height: reader.uint(1), width: reader.uint(1), mines: reader.uint(2) });
    const cellPixels = reader.uint(1);
    const claims = { won: (summary & WON) !== 0, mode: modeOfCode(reader.uint(2)), bv: reader.uint(2) };
    const details = version < 4 ? readDetails3(reader, version) : readDetails4(reader, (summary & CONVERTED) !== 0);
    const recorder = new Recorder(board, reader.bitmap(cellCount(board)), cellPixels);
    // Metasweeper's own games play back only without question marks, even where it leaves them switched on.
    const hasMarks = (settings & MARKS_OFF) === 0 && !/^(元|meta)/i.test(details.program ?? '');
    recorder.questionMarks = hasMarks !== isInverted;
    (version < 4 ? readEvents3 : readEvents4)(reader, player(recorder));
    if (reader.left > 0) throw new Problem('The file goes on for {0} bytes after its end.', reader.left);
    return { isOver: recorder.isOver, file: recorder.finish({ ...claims, ...details }) };
  });
}

/** Before version 2, there is no text for the device. */
function readDetails3(reader: ByteReader, version: number): Claims {
  reader.take(3);
  const [program, name, , , start] = Array.from({ length: version < 2 ? 7 : 8 }, () => reader.text());
  return { program, player: name, date: Number(start) / 1000 };
}

function readDetails4(reader: ByteReader, converted: boolean): Claims {
  reader.take(6);
  const date = reader.uint(8) / 1000;
  reader.take(8);
  const texts = Array.from({ length: converted ? 6 : 4 }, () => reader.text());
  reader.take(reader.uint(2));
  return { program: texts[0], player: texts.at(-3), date };
}

function readEvents3(reader: ByteReader, play: Play): void {
  for (;;) {
    const code = reader.uint(1);
    if (code === 0 || code === 255) return void reader.take(code === 0 ? 32 : 0);
    play(code, reader.uint(3), reader.uint(2), reader.uint(2));
  }
}

function readEvents4(reader: ByteReader, play: Play): void {
  for (let metrics = reader.uint(2); metrics > 0; metrics--) reader.text();
  let [ms, x, y] = [0, 0, 0];
  for (let code = reader.uint(1); code !== 0; code = reader.uint(1)) {
    ms += reader.uint(code === GAP ? 2 : 1);
    if (code <= MIDDLE_CHANGED) play(code, ms, (x += reader.int16()), (y += reader.int16()));
    else if (code >= 100 && code <= 121) reader.take(2);
    else if (code === 200) reader.take(10);
    else if (code === 201) {
      reader.take(2);
      reader.text();
    } else if (![81, 82, 83, 99, GAP].includes(code)) throw unknownEvent(code);
  }
  reader.take(reader.uint(2));
}

/** Some codes say only that a button changed, so the buttons' states are kept here. */
function player(recorder: Recorder): Play {
  const down = { left: false, right: false, middle: false };
  return (code, ms, x, y) => {
    if (code === PREFLAG) return recorder.preflag(recorder.cellAt(x, y));
    if (code === 1) return recorder.mouse('move', ms, x, y);
    const set = (button: (typeof BUTTONS)[number], isDown: boolean): void => {
      down[button] = isDown;
      recorder.mouse(`${button}-${isDown ? 'down' : 'up'}`, ms, x, y);
    };
    if (MOUSE_CODES[code]) return set(BUTTONS[(code - 2) >> 1], code % 2 === 0);
    if (code === BOTH_DOWN) {
      set('left', true);
      return set('right', true);
    }
    if (code > MIDDLE_CHANGED) throw unknownEvent(code);
    set(BUTTONS[code - LEFT_CHANGED], !down[BUTTONS[code - LEFT_CHANGED]]);
  };
}

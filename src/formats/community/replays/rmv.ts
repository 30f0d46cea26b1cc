/** Viennasweeper's replays, versions 1 and 2. */
import { Problem } from '../../../engine/problem';
import { ByteReader, unknownEvent, unknownVersion } from '../../bytes';
import type { ReplayFile } from '../../game-file';
import { decodeName } from '../../text/encoding';
import { readCells, readMineList } from '../boards/mbf';
import { modeOfCode, MOUSE_CODES, Recorder } from './recorder';

const [LOST, WON, ABANDONED, SHORT_MOVE] = [15, 16, 17, 28];
/** Version 1 counts pixels from the corner of the window. */
const [LEFT_EDGE, TOP_EDGE] = [12, 56];
/** Version 1 may say in this property that its text is UTF-8, as that of version 2 always is. */
const UTF8_FLAG = 4;

export function readRmv(bytes: Uint8Array): ReplayFile {
  const reader = new ByteReader(bytes);
  return reader.placed(() => {
    if (decodeName(reader.take(4)) !== '*rmv')
      throw new Problem('The file does not begin with “*rmv”, as RMV files do.');
    const version = reader.uint(2);
    if (version !== 1 && version !== 2) throw unknownVersion('RMV', version, '1, 2');
    const isOld = version === 1;
    // The file's stated size is skipped too: real files get it wrong.
    reader.take(isOld ? 4 : 6);
    const resultSize = isOld ? reader.uint(2) : 0;
    const [programSize, playerSize, boardSize, preflagSize, propertySize] = [2, 2, 2, 2, 2].map((n) => reader.uint(n));
    const [extensionSize, eventSize, checksumSize] = [isOld ? 0 : 2, 4, 2].map((n) => reader.uint(n));

    const result = decodeName(reader.take(resultSize));
    const program = reader.take(programSize);
    const player = reader.section(playerSize, () => reader.take(reader.uint(2) > 0 ? reader.uint(1) : 0));
    const { date, board, layout } = reader.section(boardSize, () => ({
      date: reader.uint(4) * 1000,
      ...readMineList(reader),
    }));
    const preflags = reader.section(preflagSize, () => [...readCells(reader, board, preflagSize && reader.uint(2))]);
    const properties = reader.section(propertySize, () => reader.take(isOld ? Math.max(4, propertySize) : 7));
    const [marks, , mode, , bvLow, bvHigh, cellPixels] = properties;
    const textOf = (text: Uint8Array): string =>
      decodeName(text, !isOld || properties[UTF8_FLAG] ? 'utf-8' : undefined);
    const recorder = new Recorder(board, layout, isOld ? 16 : cellPixels);
    recorder.questionMarks = marks !== 0;
    for (const cell of preflags) recorder.preflag(cell);
    const claims = {
      player: textOf(player),
      program: textOf(program).replace(/\.? Copyright.*/s, ''),
      date,
      mode: modeOfCode(mode),
    };
    reader.take(extensionSize);
    const won = reader.section(eventSize, () => readEvents(reader, recorder, isOld));
    reader.take(checksumSize);
    if (reader.left > 0) throw new Problem('The file goes on for {0} bytes after its end.', reader.left);
    return recorder.finish({
      ...claims,
      won,
      bv: isOld ? Number(/3BV:(\d+)/.exec(result)?.[1]) : bvLow + 256 * bvHigh,
    });
  });
}

/** Returns whether the file calls the game won. */
function readEvents(reader: ByteReader, recorder: Recorder, isOld: boolean): boolean {
  let [ms, x, y] = [0, 0, 0];
  let sawLeftButton = false;
  for (;;) {
    const code = reader.uint(1);
    const event = MOUSE_CODES[code];
    if (event) {
      ms = reader.uint(3);
      reader.take(1);
      [x, y] = isOld ? [reader.int16() - LEFT_EDGE, reader.int16() - TOP_EDGE] : [reader.int16(), reader.int16()];
      // The first press is not recorded.
      if (event === 'left-up' && !sawLeftButton) recorder.mouse('left-down', ms, x, y);
      sawLeftButton ||= event.startsWith('left');
      recorder.mouse(event, ms, x, y);
    } else if (code === SHORT_MOVE && !isOld) {
      const [dt, step] = reader.take(2);
      recorder.mouse('move', (ms += dt), (x += (step << 24) >> 28), (y += (step << 28) >> 28));
    } else if (code === LOST || code === WON || code === ABANDONED) return code === WON;
    else if (code >= 9 && code <= 27) reader.take(2);
    else if (code === 0 && isOld) reader.take(4);
    else throw unknownEvent(code);
  }
}

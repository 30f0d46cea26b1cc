/** The community's text replay. */
import { checkBoard } from '../../../engine/grid';
import { countMines } from '../../../engine/layout';
import { excerpt, Problem } from '../../../engine/problem';
import { unknownEvent, unknownVersion } from '../../bytes';
import type { ReplayFile } from '../../game-file';
import { Fields } from '../../text/fields';
import { readGrid } from '../../text/grid';
import { atLine, LineReader } from '../../text/lines';
import { parseChoice, parseCount, parseSeconds } from '../../text/typed-input';
import { Recorder, type MouseEvent } from './recorder';

/** A cell's width, unless the file says otherwise. Some readers assume it. */
export const PIXELS = 16;
const NEWEST_REVISION = 6;
/** Times are often stated in hundredths. */
const ROUNDING_MS = 10;
const EVENTS = new Map<string, MouseEvent>([
  ['mv', 'move'],
  ['lc', 'left-down'],
  ['lr', 'left-up'],
  ['rc', 'right-down'],
  ['rr', 'right-up'],
  ['mc', 'middle-down'],
  ['mr', 'middle-up'],
  ['sc', 'shift-left-down'],
]);
const TIMED = /^(-?\d{1,9}(?:[.,]\d{1,18})?)\s+([a-z]\w*)\s*(.*)$/is;
const PIXEL_PAIR = /^(?:-?\d+\s+-?\d+\s*)?\(\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*\)/;
/** What follows from the clicks, and so needs no reading: `start`, `won`, `number3 4 2` and the like. */
const UNTIMED_OUTCOME = /^(events\s*:|[a-z]{3,}\d?(\s+\d+\s+\d+)?)$/i;

export function readRawvf(text: string): ReplayFile {
  const reader = new LineReader(text);
  const fields = new Fields(reader, (line) => /^board\s*[:：]?$/i.test(line));
  fields.optional('RawVF_Version', checkRevision);
  const width = fields.required('Width', (value) =>
    checkBoard({ width: parseCount(value), height: 1, mines: 0 }),
  ).width;
  const size = fields.required('Height', (value) => checkBoard({ width, height: parseCount(value), mines: 0 }));
  const statedBoard = fields.optional('Mines', (value) => checkBoard({ ...size, mines: parseCount(value) }));
  const boardLine = reader.peek();
  if (!boardLine) throw new Problem('The line “{0}:” is missing from the head of the file.', 'Board');
  reader.skip();
  const layout = readGrid(reader, size, { '0': 0, '*': 1 });
  // LlamaSweeper states no number of mines.
  const board = statedBoard ?? atLine(boardLine, () => checkBoard({ ...size, mines: countMines(layout) }));
  const cellPixels = fields.optional('SquareSize', parseCount) ?? PIXELS;
  const recorder = atLine(boardLine, () => new Recorder(board, layout, cellPixels));
  const isOn = (key: string): boolean | undefined =>
    fields.optional(key, (v) => parseChoice(key, ['on', 'off'], v) === 'on');
  recorder.questionMarks = isOn('Marks') ?? isOn('QuestionMarks') ?? false;
  recorder.chordOnClick = isOn('SuperClick') ?? false;
  if (!reader.peek()) throw new Problem('The file is cut short: no events follow the board.');
  while (reader.peek()) reader.read((line) => readEvent(line, recorder));

  const said = (key: string): string | undefined => fields.optional(key, (value) => value);
  const stated = parseSeconds(said('Time') ?? '');
  const missing = stated - recorder.ms;
  // Some programs count from 1 s.
  if (!recorder.isOver && missing > ROUNDING_MS && Math.abs(missing - 1000) > ROUNDING_MS) {
    throw new Problem('The file is cut short: its events stop at {0} s of {1} s.', recorder.ms / 1000, stated / 1000);
  }
  const program = [said('Program'), said('Version')].filter(Boolean).join(' ');
  const won = said('Status')?.toLowerCase() === 'won';
  return recorder.finish({ player: said('Player'), program, bv: Number(said('BBBV')), won });
}

function readEvent(line: string, recorder: Recorder): void {
  const match = TIMED.exec(line);
  if (!match) {
    if (UNTIMED_OUTCOME.test(line)) return;
    throw new Problem('“{0}” is not an event, such as “{1}”.', excerpt(line), '1.250 lc (40 24)');
  }
  const code = match[2].toLowerCase();
  if (code === 'mt') recorder.questionMarks = !recorder.questionMarks;
  const event = EVENTS.get(code);
  const pixels = PIXEL_PAIR.exec(match[3]);
  if (event && pixels) return recorder.mouse(event, parseSeconds(match[1]), Number(pixels[1]), Number(pixels[2]));
  if (event) throw new Problem('The event has no position in brackets, such as (40 24).');
  if (code !== 'mt' && (pixels || code.length < 3)) throw unknownEvent(excerpt(code));
}

function checkRevision(text: string): void {
  if (Number(/\d+/.exec(text)?.[0]) <= NEWEST_REVISION) return;
  throw unknownVersion('RAWVF', excerpt(text), 'Rev1–Rev6');
}

/** The project's own text format: one event a line, so that a save grows by appending and a replay diffs well. */
import { dayNumber, isDay } from '../../engine/days';
import { cellCount, placeOf } from '../../engine/grid';
import { ORIGINS } from '../../engine/kinds';
import { Playback } from '../../engine/playback';
import { spellRows } from '../../engine/position';
import { excerpt, Problem } from '../../engine/problem';
import { BREAK_KINDS, NOTE_KINDS, type GameEvent, type GameRecord } from '../../engine/record';
import { isPace, MOST_PACE_POINTS, type Rival } from '../../engine/rival';
import { FIRST_CLICKS, GRADES, MODES, MOVE_KINDS, NO_CELL, type Board } from '../../engine/types';
import { MOST_CHANGED_CELLS } from '../limits';
import { Fields, KEY } from '../text/fields';
import { readGrid } from '../text/grid';
import { atLine, cleanName, LineReader } from '../text/lines';
import { parseBoard, parseCell, parseChoice, parseSeconds, writeBoard } from '../text/typed-input';

export const RECORD_EXTENSION = '.minesweeper';
export const LAST_LINE = 'end\n';
const NEWEST_VERSION = 3;
/** Reading or writing pauses after this many events, a few milliseconds' work. */
const EVENTS_A_STEP = 1000;
const SIGNATURE = /^minesweeper\s+replay\s+(\d{1,9})$/i;
const EVENT = /^(\d{1,10}(?:[.,]\d{1,3})?)\s+([a-z]+)(?:\s+(\S.*))?$/i;
const SECONDS = /^\d{1,10}(?:[.,]\d{1,3})?$/;
const DEAL_LINE_END = ' deal\n';
const KINDS = [...MOVE_KINDS, ...NOTE_KINDS, ...BREAK_KINDS, 'deal', 'redeal'] as const;

export class NewerVersion extends Problem {}

/** An open-ended file, to which `writeEvent` lines can be added. */
export function writeSave(record: GameRecord): string {
  return [...writeSaveInSteps(record)].join('');
}

/** The same text, in pieces. */
export function* writeSaveInSteps(record: GameRecord): Generator<string, void> {
  const { board, start, events } = record;
  const head = [
    `Minesweeper replay ${NEWEST_VERSION}`,
    `id: ${record.id}`,
    `date: ${new Date(record.date).toISOString()}`,
    `board: ${writeBoard(board)}`,
    `mode: ${record.mode}`,
    ...(record.grade ? [`grade: ${record.grade}`] : []),
    ...(record.clearsObvious ? ['obvious: cleared'] : []),
    `first-click: ${record.firstClick}`,
    `origin: ${record.origin}`,
    ...(start === undefined ? [] : [`start: ${placeOf(board, start).join(' ')}`]),
    ...(record.daily ? [`daily: ${record.daily}`] : []),
    ...(record.player ? [`player: ${record.player}`] : []),
    ...(record.rival ? rivalLines(record.rival) : []),
  ];
  yield `${head.join('\n')}\n\n`;
  for (let from = 0; from < events.length; from += EVENTS_A_STEP) {
    yield events
      .slice(from, from + EVENTS_A_STEP)
      .map((event) => writeEvent(board, event))
      .join('');
  }
}

function rivalLines({ name, ms, pace }: Rival): string[] {
  const clean = cleanName(name);
  return [
    ...(clean ? [`rival: ${clean}`] : []),
    `rival-time: ${writeSeconds(ms)}`,
    `rival-pace: ${pace.map(writeSeconds).join(' ')}`,
  ];
}

function writeSeconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}

/** A closed file: its last line shows that nothing is missing. */
export function writeReplay(record: GameRecord): string {
  return writeSave(record) + LAST_LINE;
}

export function writeEvent(board: Board, event: GameEvent): string {
  const line = `${writeSeconds(event.ms)} ${event.kind}`;
  if (event.kind === 'deal') return `${line}\n${spellRows(board, event.layout, '.*').join('\n')}\n`;
  if (event.kind === 'redeal')
    return `${line} ${event.cells.map((cell) => placeOf(board, cell).join(' ')).join('; ')}\n`;
  return 'cell' in event && event.cell !== NO_CELL ? `${line} ${placeOf(board, event.cell).join(' ')}\n` : `${line}\n`;
}

export function readSave(text: string): GameRecord {
  return allSteps(readSaveInSteps(text)).record;
}

/** Leaves out a last event that a crash cut short. Lines can be added only to a whole text of the newest version. */
export function* readSaveInSteps(
  text: string,
): Generator<void, { record: GameRecord; playback: Playback; isAppendable: boolean }> {
  const lines = text.slice(0, text.lastIndexOf('\n') + 1);
  const whole = withoutTornDeal(lines, readHead(new LineReader(lines)).board);
  const reader = new LineReader(whole);
  const record = readHead(reader);
  const playback = yield* readEvents(reader, record, Infinity);
  if (reader.peek()) throw new Problem('Line {0} comes after the end of the game.', reader.peek()?.number ?? 0);
  const isAppendable = whole.length === text.length && text.startsWith(`Minesweeper replay ${NEWEST_VERSION}\n`);
  return { record, playback, isAppendable };
}

/** Whether a later release wrote this text. */
export function isOfNewerVersion(text: string): boolean {
  return Number(/^\s*minesweeper\s+replay\s+(\d+)/i.exec(text)?.[1]) > NEWEST_VERSION;
}

/** The head alone, as a record with no events. */
export function readReplayHead(text: string): GameRecord {
  return readHead(new LineReader(text));
}

/** The limit is for files from outside: a game that was played here always opens. */
export function readReplay(text: string, { isOwn = false } = {}): GameRecord {
  const reader = new LineReader(text);
  const record = readHead(reader);
  allSteps(readEvents(reader, record, isOwn ? Infinity : MOST_CHANGED_CELLS));
  if (!reader.peek()) throw new Problem('The file is cut short: its last line should be “end”.');
  reader.skip();
  const extra = reader.peek();
  if (extra) throw new Problem('Line {0} comes after the end of the game.', extra.number);
  return record;
}

/** A deal is torn if too few rows, and nothing else, follow it. Any other gap is damage. */
function withoutTornDeal(text: string, { height }: Board): string {
  const deal = text.lastIndexOf(DEAL_LINE_END);
  if (deal < 0) return text;
  const rows = text.slice(deal + DEAL_LINE_END.length);
  const isTorn = !/[^.*\n]/.test(rows) && rows.split('\n', height + 1).length <= height;
  return isTorn ? text.slice(0, text.lastIndexOf('\n', deal) + 1) : text;
}

function readHead(reader: LineReader): GameRecord {
  while (reader.peek() && !SIGNATURE.test(reader.peek()?.text ?? '')) reader.skip();
  if (!reader.peek()) throw new Problem('The line “{0}” is missing, so this is no replay.', 'Minesweeper replay 3');
  const version = reader.read((text) => Number(SIGNATURE.exec(text)?.[1]));
  if (version < 1 || version > NEWEST_VERSION) {
    throw new NewerVersion(
      'The file has format version {0}, and this release reads up to {1}.',
      version,
      NEWEST_VERSION,
    );
  }
  const fields = new Fields(reader, (text) => isEnd(text) || !/^[a-z]/i.test(text) || !KEY.test(text));
  const choice = <T extends string>(key: string, choices: readonly T[]): T =>
    fields.required(key, (text) => parseChoice(key, choices, text));
  const board = fields.required('board', parseBoard);
  const grade = fields.optional('grade', (text) => parseChoice('grade', GRADES, text));
  const daily = fields.optional('daily', parseDay);
  const player = fields.optional('player', cleanName);
  const obvious = fields.optional('obvious', (text) => parseChoice('obvious', ['cleared'], text));
  const rival = readRival(fields);
  return {
    id: fields.required('id', parseId),
    date: fields.required('date', parseDate),
    board,
    mode: choice('mode', MODES),
    firstClick: choice('first-click', FIRST_CLICKS),
    origin: choice('origin', ORIGINS),
    start: fields.optional('start', (text) => parseCell(board, text)),
    ...(grade && { grade }),
    ...(daily && { daily }),
    ...(player && { player }),
    ...(obvious && { clearsObvious: true }),
    ...(rival && { rival }),
    events: [],
  };
}

function readRival(fields: Fields): Rival | undefined {
  if (!['rival', 'rival-time', 'rival-pace'].some((key) => fields.optional(key, () => true))) return undefined;
  const name = fields.optional('rival', cleanName);
  const ms = fields.required('rival-time', parseTime);
  const pace = fields.required('rival-pace', (text) => parsePace(text, ms));
  return { ...(name && { name }), ms, pace };
}

function parsePace(text: string, ms: number): number[] {
  const pace = text.split(/\s+/, MOST_PACE_POINTS + 1).map(parseTime);
  if (!isPace(pace, ms))
    throw new Problem('A pace has 1 to {0} times, in order, and none after the rival’s time.', MOST_PACE_POINTS);
  return pace;
}

function parseTime(text: string): number {
  if (!SECONDS.test(text)) throw new Problem('“{0}” is not a time in seconds, such as {1}.', excerpt(text), '41.250');
  return parseSeconds(text);
}

/** Plays the events as it reads them, so that a record that loads is one that plays. */
function* readEvents(reader: LineReader, record: GameRecord, mostChanges: number): Generator<void, Playback> {
  const playback = new Playback(record);
  let changes = 0;
  for (let line = reader.peek(); line && !isEnd(line.text); line = reader.peek()) {
    const parsed = reader.read((text) => parseEvent(record.board, text, playback.ms));
    const event =
      parsed.kind === 'deal' ? { ...parsed, layout: readGrid(reader, record.board, { '.': 0, '*': 1 }) } : parsed;
    if (event.kind === 'deal') yield;
    atLine(line, () => {
      const changed = playback.apply(event);
      changes += changed === 'all' ? cellCount(record.board) : changed.length;
      if (changes > mostChanges) throw new Problem('The moves change more than {0} cells in all.', mostChanges);
    });
    if (record.events.push(event) % EVENTS_A_STEP === 0 || event.kind === 'deal') yield;
  }
  return playback;
}

/** A deal's mines are on the lines that follow. */
function parseEvent(
  board: Board,
  text: string,
  earliest: number,
): Exclude<GameEvent, { kind: 'deal' }> | { ms: number; kind: 'deal' } {
  const match = EVENT.exec(text);
  if (!match) throw new Problem('“{0}” is not an event, such as “{1}”.', excerpt(text), '1.250 open 3 4');
  const ms = parseSeconds(match[1]);
  if (ms < earliest) throw new Problem('The time goes backwards.');
  const [kind, place] = [parseChoice('event', KINDS, match[2]), match[3] as string | undefined];
  if (kind === 'redeal') return { ms, kind, cells: place?.split(';').map((each) => parseCell(board, each)) ?? [] };
  const cell = place ? parseCell(board, place) : NO_CELL;
  if (kind === 'deal') return { ms, kind };
  return isNote(kind) ? { ms, kind } : { ms, kind, cell };
}

function allSteps<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function isNote(kind: string): kind is (typeof NOTE_KINDS)[number] {
  return (NOTE_KINDS as readonly string[]).includes(kind);
}

function isEnd(text: string): boolean {
  return text.toLowerCase() === 'end';
}

/** An id names a file, so it holds nothing that a path could misread. */
function parseId(text: string): string {
  if (!/^[a-z0-9-]{1,64}$/i.test(text)) throw new Problem('An id has 1 to 64 letters, digits or hyphens.');
  return text.toLowerCase();
}

function parseDay(text: string): string {
  dayNumber(text);
  return text;
}

function parseDate(text: string): number {
  const match = /^(\d{4}-\d\d-\d\d)[t ](\d\d:\d\d:\d\d(?:\.\d{1,3})?)z$/i.exec(text);
  const date = match && isDay(match[1]) ? Date.parse(`${match[1]}T${match[2]}Z`) : NaN;
  if (Number.isNaN(date)) throw new Problem('“{0}” is not a date, such as {1}.', excerpt(text), '2026-01-31T09:30:00Z');
  return date;
}

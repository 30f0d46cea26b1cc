/** One small game in every format. The binary ones are encoded here, apart from the readers. */
import { writeGameFile } from '../../../src/formats/write-file';
import { scripted } from '../games';
import { field } from '../helpers';

export const FIELD = field('..*..', '..*..', '...*.');
export const MEASURES = { ...FIELD.board, bv: 4, solvedBv: 4, openings: 2, islands: 2, won: true, ms: 2500 };
export const CLICKS = { left: 4, right: 2, chord: 1 };
export const RECORD = scripted(FIELD, ['open 0', 'flag 2', 'flag 7', 'open 12', 'open 3', 'chord 3', 'open 14']);
[0, 0, 300, 600, 900, 1200, 1500, 2500].forEach((ms, i) => (RECORD.events[i].ms = ms));

const PRESS = { open: 2, flag: 4, chord: 6 };
/** The code as in EVF, the milliseconds and the cell. */
const MOUSE = RECORD.events.slice(1).flatMap(({ kind, ms, cell }) => [0, 1].map((up) => [PRESS[kind] + up, ms, cell]));
const [u16, u24, u32, u64] = [2, 3, 4, 8].map(
  (length) => (value) => Array.from({ length }, (_, i) => Math.floor(value / 256 ** (length - 1 - i)) & 255),
);
const text = (string) => [...Buffer.from(string)];
const str0 = (string) => [...text(string), 0];
const zeros = (length) => Array(length).fill(0);
const bytesOf = (...parts) => Uint8Array.from(parts.flat(Infinity));
const xy = (cell) => [cell % 5, Math.floor(cell / 5)];
const pixels = (cell, size) => xy(cell).map((place) => place * size + 5);

export function avf(name = text('Zoë')) {
  const kinds = { 2: 3, 3: 5, 4: 9, 5: 17, 6: 33, 7: 65 };
  const events = MOUSE.map(([code, ms, cell]) => {
    const [x, y] = pixels(cell, 16);
    return [kinds[code], 0, Math.floor(ms / 1000) + 1, x, (ms % 1000) / 10, 0, 0, y];
  });
  const mines = FIELD.mined.map((cell) => [xy(cell)[1] + 1, xy(cell)[0] + 1]);
  const details = text('[3|W5H3M3|17.4.2018.19:45:57:5503|17.19:46:00:0503|B4T3,50]');
  const footer = [text('cs=00\rRealTime: 2.50\rSkin: 1\r'), name, text('\rMinesweeper Arbiter 0.52. Copyright')];
  return bytesOf(52, zeros(4), 6, 4, 2, u16(3), mines, text('[x'), 127, 9, details, 9, 9, events, zeros(8), footer);
}

export function evf(version, { mode = 0, bv = 4, mouse = MOUSE } = {}) {
  const head = [version, 0x80, 0x80, 3, 5, u16(3), 20, u16(mode), u16(bv)];
  const map = [0b00100001, 0b00000100];
  if (version === 3) {
    const events = mouse.map(([code, ms, cell]) => [code, u24(ms), pixels(cell, 20).map(u16)]);
    const texts = ['Test', 'Zoë', '', '', '1000000000000000', '0', 'XX', ''].map(str0);
    return bytesOf(head, u24(2500), texts, map, events, 0, zeros(32));
  }
  const events = mouse.map(([code, ms, cell], i) => {
    const wait = ms - (mouse[i - 1]?.[1] ?? 0);
    const from = i > 0 ? pixels(mouse[i - 1][2], 20) : [0, 0];
    const step = pixels(cell, 20).map((to, axis) => u16((to - from[axis]) & 0xffff));
    return wait > 255 ? [255, u16(wait - 7), code, 7, step] : [code, wait, step];
  });
  const details = [u32(2500), text('XX'), u64(1e15), u64(1e15), ['Test', 'Zoë', '', ''].map(str0), u16(2), 1, 2];
  return bytesOf(head, details, map, u16(1), str0('metric'), events, 82, 0, 0, u16(2), 7, 7);
}

/** Leaves out the first press, and gives the first flag as one placed before the start. */
export function rmv(version) {
  const isOld = version === 1;
  const events = MOUSE.filter(([, , cell], i) => i > 0 && cell !== 2).map(([code, ms, cell]) => {
    const [x, y] = pixels(cell, isOld ? 16 : 24);
    return [code, u24(ms), 0, isOld ? [u16(x + 12), u16(y + 56)] : [u16(x), u16(y), 28, 0, 0xf1], 9, xy(cell)];
  });
  const sections = [
    ...(isOld ? [text('\n3BV:4#\n')] : []),
    text('Test'),
    [u16(1), 4, text('Zoë')],
    [u32(1e9), 5, 3, u16(3), FIELD.mined.map(xy)],
    [u16(1), xy(2)],
    isOld ? [0, 0, 0, 3] : [0, 0, 0, 3, 4, 0, 24],
    ...(isOld ? [] : [u16(0)]),
    [events, 16, u24(2500), zeros(5)],
    [7, 7],
  ].map((section) => section.flat(Infinity));
  const sizes = sections.map(({ length }, i) => (i === sections.length - 2 ? u32 : u16)(length));
  return bytesOf(text('*rmv'), u16(version), isOld ? [] : [1, 5], u32(0), sizes, sections);
}

export const BINARY_REPLAYS = { 'a.avf': avf(), '3.evf': evf(3), '4.evf': evf(4), '1.rmv': rmv(1), '2.rmv': rmv(2) };
export const BINARY = { ...BINARY_REPLAYS, 'a.mbf': writeGameFile(RECORD, 'mbf') };
export const TEXT = {
  'a.minesweeper': writeGameFile(RECORD, 'minesweeper'),
  'a.rawvf': writeGameFile(RECORD, 'rawvf'),
  'a.mine': writeGameFile({ ...RECORD, events: RECORD.events.slice(0, 4) }, 'mine'),
};

const utf16 = (string) => Buffer.from(string, 'utf16le');
/** Ways in which people save and type a text. */
export const SAVINGS = {
  CRLF: (clean) => clean.replaceAll('\n', '\r\n'),
  CR: (clean) => clean.replaceAll('\n', '\r'),
  BOM: (clean) => `\ufeff${clean}`,
  'UTF-16LE': (clean) => utf16(`\ufeff${clean}`),
  'UTF-16BE': (clean) => utf16(`\ufeff${clean}`).swap16(),
  'unmarked UTF-16LE': utf16,
  'unmarked UTF-16BE': (clean) => utf16(clean).swap16(),
  'unmarked UTF-16 under a Chinese title': (clean) => utf16(`一局扫雷\n${clean}`),
  'upper case': (clean) => clean.toUpperCase(),
  'lower case': (clean) => clean.toLowerCase(),
  'blank lines': (clean) => `\n${clean.replaceAll('\n', '\n \n')}`,
  'spaces around lines': (clean) => clean.replaceAll('\n', ' \t\u00a0\n  '),
  'no last line break': (clean) => clean.trimEnd(),
  '× and spaces': (clean) => clean.replaceAll('5x3x3', '5 × 3 × 3'),
  'Windows-1252': (clean) => Buffer.from(`Café\n${clean.replaceAll('5x3x3', '5×3×3')}`, 'latin1'),
  'a title': (clean) => `My best game\n\n${clean}`,
  'a title with a colon': (clean) => `Games: 2026\n${clean}`,
};

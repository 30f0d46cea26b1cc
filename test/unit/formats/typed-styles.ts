/** Writes played positions in the styles that people type. */
import { Playback } from '../../../src/engine/playback';
import { randomLayout } from '../../../src/engine/layout';
import { positionOf } from '../../../src/engine/position';
import { COVERED } from '../../../src/engine/types';
import { scripted } from '../games';

export const pick = (random, choices) => choices[random.below(choices.length)];

/** A game in progress, with right flags on some mines. */
export function playedPosition(random, width = 3 + random.below(12), height = 3 + random.below(10)) {
  const board = { width, height, mines: Math.max(1, Math.round((width * height * (10 + random.below(10))) / 100)) };
  for (;;) {
    const start = random.below(width * height);
    const layout = randomLayout(board, random, start, 'safe');
    const steps = [`open ${start}`];
    for (let left = random.below(4 + (width * height) / 5) | 0; left > 0; left--) {
      const cell = random.below(layout.length);
      steps.push(`${layout[cell] ? 'flag' : 'open'} ${cell}`);
    }
    for (; steps.length > 0; steps.pop()) {
      let game;
      try {
        ({ game } = Playback.of(scripted({ board, layout }, steps)));
      } catch {
        // The game was won before its last step.
        continue;
      }
      if (!game.isOver && game.faces.includes(COVERED)) return positionOf(board, game.faces);
    }
  }
}

const keycap = (digit) => `${digit}\ufe0f\u20e3`;
const fullWidth = (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const signs =
  (covered, zero = '0', flag = 'F', number = String) =>
  (cell) =>
    ({ '.': covered, 0: zero, F: flag })[cell] ?? number(cell);

export const ALPHABETS = {
  x: signs('x'),
  H: signs('H'),
  U: signs('U'),
  query: signs('?', '0', '*'),
  hash: signs('#', '.', '*'),
  dot: signs('.'),
  dash: signs('-'),
  underscoreCovered: signs('_'),
  underscoreZero: signs('x', '_'),
  dashZero: signs('X', '-', '!'),
  dotZero: signs('x', '.'),
  block: signs('■', '0', '⚑'),
  emojiFlag: signs('x', '0', '🚩'),
  emoji: signs('⬜', keycap(0), '🚩', keycap),
  fullWidth: (cell) => fullWidth(signs('X')(cell)),
};
export const ODD_ALPHABETS = {
  space: signs('x', ' '),
  spaceCovered: signs(' '),
  spaceAndDash: signs('-', ' '),
  twoSquares: signs('⬜', '⬛', '🚩', keycap),
  dotAndUnderscore: signs('.', '_'),
  array: signs('10', '0', '11'),
  minusOne: signs('-1'),
  unknown: signs('@'),
  unknownFlag: signs('x', '0', 'P'),
  star: signs('*'),
};

const joined =
  (separator, before = '', after = '') =>
  (rows) =>
    rows.map((row) => before + row.join(separator) + after);
const table = joined(' | ', '| ', ' |');
const rule = (rows, left, stroke, cross, right) => left + rows[0].map(() => stroke).join(cross) + right;

export const GRIDS = {
  compact: joined(''),
  spaced: joined(' '),
  wide: joined('  '),
  csv: joined(','),
  semicolons: joined(';'),
  tsv: joined('\t'),
  table,
  markdown: (rows) => table(rows).toSpliced(1, 0, rule(rows, '|', '---', '|', '|')),
  boxed: (rows) => [
    ...table(rows).flatMap((row) => [rule(rows, '+', '---', '+', '+'), row]),
    rule(rows, '+', '---', '+', '+'),
  ],
  drawn: (rows) => [
    rule(rows, '┌─', '─', '─', '─┐'),
    ...joined(' ', '│ ', ' │')(rows),
    rule(rows, '└─', '─', '─', '─┘'),
  ],
  array: (rows) => rows.map((row, y) => `${y ? ' ' : '['}[${row.join(', ')}]${y + 1 < rows.length ? ',' : ']'}`),
};

const numbers = (from) => (at) => String(at + from);
const letters = (first) => (at) => String.fromCharCode(first.charCodeAt(0) + at);
export const labelled = (column, row) => (rows) => [
  ...(column ? [[...(row ? [' '] : []), ...rows[0].map((_, x) => column(x))]] : []),
  ...rows.map((cells, y) => (row ? [row(y), ...cells] : cells)),
];
export const LABELS = {
  numbers: labelled(numbers(1), numbers(1)),
  fromZero: labelled(numbers(0), numbers(0)),
  letterRows: labelled(numbers(1), letters('A')),
  letterColumns: labelled(letters('a'), numbers(1)),
  capitalColumns: labelled(letters('A'), numbers(1)),
  rowsOnly: labelled(undefined, numbers(1)),
  columnsOnly: labelled(numbers(1)),
};

export const HEADS = {
  words: ({ mines }) => [`${mines} mines`],
  bare: ({ mines }) => [`${mines}`],
  size: ({ width, height, mines }) => [`${width}x${height}x${mines}`],
  key: ({ mines }) => [`Mines: ${mines}`],
  sentence: ({ mines }) => ['Stuck since 12:30, on try 3.', `This board has ${mines} mines. What now?`],
  remain: (position) => [`${minesLeft(position)} mines remain`],
  toGo: (position) => [`Game 17, ${minesLeft(position)} mines to go`],
};
export const minesLeft = ({ mines, rows }) => mines - rows.join('').replace(/[^F]/g, '').length;

const prefixed = (mark) => (head, grid) => [...head, ...grid].map((line) => mark + line);
export const WRAPS = {
  bare: (head, grid) => [...head, ...grid],
  fenced: (head, grid) => [...head, '```text', ...grid, '```', 'Thanks!'],
  quoted: prefixed('> '),
  slashes: prefixed('// '),
  prose: (head, grid) => ['Hi all, a question on game 2026', ...head, ...grid, 'I lost 3 times in 10 minutes.'],
  doubleSpaced: (head, grid) => [...head, ...grid].flatMap((line) => [line, '']),
  blockComment: (head, grid) => ['/*', ...prefixed(' * ')(head, grid), ' */'],
};
export const ODD_WRAPS = {
  hashes: prefixed('# '),
  gridInHashes: (head, grid) => [...head, ...prefixed('# ')([], grid)],
  bullets: (head, grid) => [...head, ...prefixed('* ')([], grid)],
  indented: (head, grid) => [...head, ...prefixed('    ')([], grid)],
  trimmed: (head, grid) => [...head, ...grid].map((line) => line.trimEnd()),
  totalBelow: (head, grid) => [...grid, ...head],
};

/** Each harms the rows of cells, so that a refusal is as right as the position. */
export const DAMAGES = {
  shortRow: (rows, y, random) => rows.with(y, rows[y].slice(0, -1 - random.below(Math.min(3, rows[y].length - 1)))),
  longRow: (rows, y) => rows.with(y, [...rows[y], rows[y][0]]),
  missedBreak: (rows, y) => (y > 0 ? rows.toSpliced(y - 1, 2, [...rows[y - 1], ...rows[y]]) : rows),
  typo: (rows, y, random) => rows.with(y, rows[y].with(random.below(rows[y].length), pick(random, [...'z9%é']))),
};

/** Draws one of each kind of choice. Labels need something between the cells. */
export function writeInStyle(
  position,
  random,
  { alphabets, grids = GRIDS, labels = LABELS, heads = HEADS, wraps, damages },
) {
  const style = [];
  const draw = (choices) => {
    style.push(pick(random, Object.keys(choices)));
    return choices[style.at(-1)];
  };
  const [sign, grid] = [draw(alphabets), draw(grids)];
  let rows = position.rows.map((row) => Array.from(row, (cell) => sign(cell)));
  if (damages) rows = draw(damages)(rows, random.below(rows.length), random);
  if (!/compact|array/i.test(style[1]) && random.below(3) === 0) rows = draw(labels)(rows);
  const lines = draw(wraps)(draw(heads)(position), grid(rows));
  return { text: lines.join(pick(random, ['\n', '\r\n'])) + pick(random, ['', '\n']), style };
}

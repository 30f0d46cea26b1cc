import assert from 'node:assert/strict';
import fs from 'node:fs';
import { describeFile, describeText } from '../../../src/core';
import { Problem } from '../../../src/engine/problem';
import { Random } from '../../../src/engine/random';
import { readBoardText, readOrAsk } from '../../../src/formats/board-texts';
import { findPositionText, writeMine } from '../../../src/formats/community/boards/position-text';
import { UnclearSign } from '../../../src/formats/text/typed/meanings';
import { answeredPosition } from '../../../src/protocol/signs';
import { throwsProblem } from '../helpers';
import {
  ALPHABETS,
  DAMAGES,
  ODD_ALPHABETS,
  ODD_WRAPS,
  pick,
  playedPosition,
  WRAPS,
  writeInStyle,
} from './typed-styles';

const FOLDER = 'test/fixtures/typed';
const CASES = JSON.parse(fs.readFileSync(`${FOLDER}/expected.json`, 'utf8'));
const READERS = [describeText, (text) => describeFile(Buffer.from(text), 'a.mine')];
const ROWS = '0 0 1 x x\n0 1 2 x x\n0 1 F x x\n0 1 x x x';
const rowsOf = (text) => describeText(text).position.rows.join('/');
const refuses = (text, pattern) => READERS.forEach((read) => throwsProblem(() => read(text), pattern));

describe('typed positions from players', () => {
  for (const [name, { position, refusalNames, rows }] of Object.entries(CASES)) {
    if (name.includes('link') || !(position || refusalNames || rows)) continue;
    const text = fs.readFileSync(`${FOLDER}/${name}`, 'utf8');
    it(`${position ? 'reads' : 'refuses'} ${name}`, () => {
      if (position) for (const read of READERS) assert.deepEqual(read(text).position, position);
      else refuses(text, refusalNames ? new RegExp(`${refusalNames} `, 'i') : /How many mines/);
      if (!rows) return;
      const { faces } = findPositionText(text);
      assert.equal(Array.from(faces, (face) => (face > 8 ? '.' : face)).join(''), rows.join(''));
    });
  }
});

describe('a played position in mixed styles', () => {
  /** Fails on any other position, and gives the refusals. */
  function refusalsAmong(count, seed, choices) {
    const random = new Random(seed);
    const refusals = [];
    for (let round = 0; round < count; round++) {
      const position = playedPosition(random);
      const { text } = writeInStyle(position, random, choices);
      try {
        assert.deepEqual(READERS[round % 2](text).position, position, text);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        refusals.push(`${error.message}\n${text}`);
      }
    }
    return refusals;
  }
  const all = { alphabets: { ...ALPHABETS, ...ODD_ALPHABETS }, wraps: { ...WRAPS, ...ODD_WRAPS } };

  it('opens in the ordinary ones', () => {
    assert.deepEqual(refusalsAmong(500, 1, { alphabets: ALPHABETS, wraps: WRAPS }), []);
  });

  it('is the same or is refused in odd ones', () => {
    assert.ok(refusalsAmong(500, 2, all).length < 200);
  });

  it('is the same or is refused when a row is damaged', () => {
    assert.ok(refusalsAmong(500, 3, { ...all, damages: DAMAGES }).length > 400);
  });
});

describe('a position with signs that the reader cannot place', () => {
  const FACES = '012345678.F';
  const UNKNOWN = [...'@$&§zPé☐✅😀', 'e\u0301', '👍🏽', '🏴\u200d☠', '🇳🇴', '👩\u200d👩\u200d👧'];
  const suggested = (text) => readOrAsk(text).asked.map(({ sign, suggestion }) => sign + (FACES[suggestion] ?? '?'));

  it('is the same with the right meanings, and is never read without them', () => {
    const random = new Random(4);
    const counts = { questions: 0, signs: 0, right: 0, wrong: 0 };
    for (let round = 0; round < 600; round++) {
      const position = playedPosition(random);
      const usual = pick(random, Object.values(ALPHABETS));
      const odd = new Map();
      for (let left = 1 + random.below(3); left > 0; left--) {
        const free = UNKNOWN.filter((sign) => ![...odd.values()].includes(sign));
        odd.set(pick(random, [...new Set(position.rows.join(''))]), pick(random, free));
      }
      const alphabet = (cell) => odd.get(cell) ?? usual(cell);
      const { text } = writeInStyle(position, random, { alphabets: { alphabet }, wraps: WRAPS });
      assert.throws(() => describeText(text), Problem, text);
      let question;
      try {
        question = readOrAsk(text);
      } catch (error) {
        if (error instanceof Problem) continue;
        throw error;
      }
      assert.equal(question.kind, 'signs', text);
      const meant = question.asked.map(({ sign }) => [...FACES].findIndex((cell) => alphabet(cell) === sign));
      const { width, mines, faces } = answeredPosition(question, meant);
      const cells = Array.from(faces, (face) => FACES[face]).join('');
      assert.deepEqual([width, mines, cells], [position.rows[0].length, position.mines, position.rows.join('')], text);
      counts.questions++;
      for (const [at, { suggestion }] of question.asked.entries()) {
        counts.signs++;
        if (suggestion !== undefined) counts[suggestion === meant[at] ? 'right' : 'wrong']++;
      }
    }
    const { questions, signs, right, wrong } = counts;
    assert.ok(questions > 540 && right > signs / 2 && wrong < signs / 100, JSON.stringify(counts));
  });

  it('is asked about even if none of its signs is known', () => {
    const text = 'What now?\n🟥🟥🟨\n🟥🟨🟨\n🟥🟪🟨';
    assert.deepEqual(
      readOrAsk(text).asked.map(({ sign }) => sign),
      ['🟥', '🟨', '🟪'],
    );
    refuses(text, /Line 2 holds “🟥” in column 1, which is no cell/);
    for (const prose of ['qrs\nrsq\nsqr', '=====\n=====', 'Hello'])
      throwsProblem(() => readOrAsk(prose), /no board code, link or position.*0 to 8 for an open cell/);
  });

  it('suggests only what fits the numbers', () => {
    assert.deepEqual(suggested(`4 mines\n${ROWS.replaceAll('x', '@')}`), ['@.']);
    assert.deepEqual(suggested(`4 mines\n${ROWS.replaceAll('0', 'O')}`), ['O0']);
    assert.deepEqual(suggested('1 mine\n0 0 0\n0 1 1\n0 @ F'), ['@1']);
    assert.deepEqual(suggested(`4 mines\n${ROWS.replace(/x$/, '@')}`), ['@?']);
  });

  it('also asks about a sign whose meaning depends on the answer', () => {
    assert.deepEqual(suggested(`4 mines\n${ROWS.replaceAll('x', '@').replaceAll('0', '.')}`), ['.0', '@.']);
  });

  it('is refused if it has too many of them, or is no rectangle', () => {
    throwsProblem(() => readOrAsk('2 mines\n1 @ $ &\n1 § é z\n1 P x x'), /Line 2 holds “@” in column 2/);
    throwsProblem(() => readOrAsk('2 mines\n1 x x\n1 @ x x\n1 x x'), /Line 3 looks like a row/);
  });
});

describe('the reader of typed positions', () => {
  it('pastes back what we copy, at every width, with or without its total', () => {
    for (let width = 1; width <= 12; width++) {
      for (const height of [2, 3, 6, 12]) {
        const board = { width, height, mines: 1 };
        const random = new Random(width * height);
        // Mostly digits, which can pass for hex, a size or labels.
        for (let round = 0; round < 30; round++) {
          const faces = Uint8Array.from(
            { length: width * height },
            () => [0, 0, 0, 1, 1, 2, 3, 9, 10][random.below(round % 2 ? 9 : 5)],
          );
          const read = readBoardText(writeMine(board, faces));
          assert.deepEqual([read.kind, read.board, read.faces], ['position', board, faces], writeMine(board, faces));
          const text = writeMine({ ...board, lacksTotal: true }, faces);
          const bare = readBoardText(text);
          assert.deepEqual([bare.lacksTotal, bare.board.width, bare.faces], [true, width, faces], text);
        }
      }
    }
  });

  it('never takes rows for hex, even if they are damaged', () => {
    const rows = '02\n02\n00\n01\n00\n00';
    refuses(`2x8x1\n${rows}\nHH\nH`, /Line 9: Row 8 has 1 cell,/);
    throwsProblem(() => describeText(`1 mine\n${rows}`), /typed position or MBF/);
    assert.deepEqual(describeText(rows).layout, [0]);
    assert.throws(() => describeText('40 mines\nFF21000222000000 / x4200012F1001110'), Problem);
    assert.deepEqual(describeText('FF21000222000000').layout, [0, 34]);
  });

  it('takes a number for the total only if the words round it say so', () => {
    for (const head of [
      '3 mines remain',
      '3 mines to go',
      '3 more mines',
      'Unmarked mines: 3',
      '还剩3颗雷',
      '4 mines in total',
      'This is 4 mines',
      'The board is 4 mines',
    ])
      assert.equal(describeText(`${head}\n${ROWS}`).mines, 4, head);
    const doubtful = ['I found 3 mines', 'Mines: 3/4', 'There are still 3 mines', 'Flagged mines: 3', 'Remaining:\n3'];
    const withoutFlags = ['3 mines, not counting flags', '3 mines, besides the flags', '3 mines, flags not included'];
    const broken = ['3 mines\nleft to find', '3 mines\nare still left', 'Left to find:\n3', 'Mines to go:\n3'];
    for (const head of [...doubtful, ...withoutFlags, ...broken, 'The corner is 1 mine. Help'])
      refuses(`${head}\n${ROWS}`, /How many mines/);
  });

  it('tells figures beside words from cells', () => {
    const rows = '10 mines\nxxxxx\nxxxxx\nxx3xx\nxxxxx';
    assert.equal(rowsOf(rows.replace(/^/gm, '# ')), '...../...../..3../.....');
    assert.equal(rowsOf(`## ${rows}`), '...../...../..3../.....');
    assert.equal(rowsOf('1 mine\n0 0 1 x 1 0 <- here\n0 0 1 1 1 0'), '001.10/001110');
    assert.equal(rowsOf("1 mine\nboard = [['?', '?', '?'],\n[1, 1, 1]]"), '.../111');
  });

  it('does not take a size in a comment for a row as wide as it', () => {
    const { position } = describeText('/*\n * 5x3x2\n * XXXXX\n * 11211\n * 00000\n */');
    assert.deepEqual(position, { width: 5, height: 3, mines: 2, rows: ['.....', '11211', '00000'] });
  });

  it('takes off labels that are bold or begin with R and C', () => {
    assert.equal(rowsOf('1 mine\n   C1 C2 C3\nR1 0  1  x\nR2 0  1  x'), '01./01.');
    assert.equal(rowsOf('1 mine\n| |A|B|C|\n|---|---|---|---|\n|**1**|0|1|x|\n|**2**|0|1|x|'), '01./01.');
    assert.equal(rowsOf('5 mines\n|**2**|\n|xxxxx|'), 'FF2FF/.....');
  });

  it('takes off the letters of more than 26 columns', () => {
    const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    const labels = [...letters, ...letters.map((letter) => `A${letter}`)];
    const row = [1, ...Array(51).fill('x')];
    assert.equal(
      rowsOf(`2 mines\n${[labels, row, row].join('\n')}`),
      Array(2)
        .fill(`1${'.'.repeat(51)}`)
        .join('/'),
    );
  });

  it('does not drop rows whose dots or dashes a keyboard has joined', () => {
    refuses('3 mines\n….\n….\n.2..\n….', /Line \d/);
    refuses('4 mines\n-F2\n-F2\n—-\n—-', /Line \d/);
  });

  it('takes no punctuation above or below a board for a row', () => {
    const random = new Random(5);
    for (let round = 0; round < 300; round++) {
      const position = playedPosition(random);
      const rows = position.rows.map((row) => row.replaceAll('.', 'x')).join('\n');
      const marks = pick(random, [...'.?-_!*#']).repeat(position.width);
      const text = `${position.mines} mines\n${round % 2 ? `${rows}\n\n${marks}` : `${marks}\n\n${rows}`}`;
      try {
        assert.deepEqual(describeText(text).position, position, text);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
      }
    }
    refuses('2 mines\nxxx\n121\n???', /Line 4: “\?” may be part/);
    refuses('2 mines\n...\n121\n\n...', /Line 5: “\.” may be part/);
    assert.equal(rowsOf('3x3x2\n...\n121\n\n...'), '.../121/...');
    assert.equal(rowsOf('2 mines\n.....\n\n.121.\n.....'), '...../.121./.....');
    assert.equal(rowsOf('2 mines\n...\n\n121\n\n...'), '.../121/...');
  });

  it('does not take a first row for a size that only a rule below would fit', () => {
    for (const rule of ['---', '***', '\n???'])
      assert.deepEqual(findPositionText(`1 2 1\nx x x\n${rule}`), findPositionText('121\nxxx'));
  });

  it('drops no blank cells that a box, or a total below them, shows to be there', () => {
    const boxed = (row) => `1 mine\n┌───────┐\n${`│${row}│\n`.repeat(3)}└───────┘`;
    for (const row of ['   1 x ', ' x 1   ']) refuses(boxed(row), /spaces in or beside line 3/);
    assert.equal(rowsOf(boxed(' x 1 x ')), '.1./.1./.1.');
    assert.equal(rowsOf(boxed('  x  1  ')), '.1/.1/.1');
    refuses('- - 1\n- - -\n2 2 1\n     \n2', /spaces in or beside line 3/);
  });

  it('does not take a table’s short last row for prose', () => {
    const rows = [...'ABCDEFGHIJK'].map((label) => `| ${label} | x | 1 | 0 |`);
    refuses(`4 mines\n${rows.join('\n')}\n| L | 0 |`, /Line 13 looks like a row/);
    assert.equal(rowsOf('1 mine\n0 1 x\n0 1 x\n:|'), '01./01.');
  });

  it('takes no cells for labels', () => {
    refuses('2 mines\nF 2 1 0\n2 x 1 0\n1 x 1 0', /Line 2: “2 1 0” may be part/);
    assert.equal(rowsOf('4x3x2\nF 2 1 0\n2 x 1 0\n1 x 1 0'), 'F210/2.10/1.10');
    refuses('2 mines\n  1 2 3\n1 x x F\n2 1 2 1\n3 0 0 0\n4 5', /Line 6 labels 2 columns/);
  });

  it('tells a comment’s mark from an empty first field', () => {
    assert.equal(rowsOf('3x2x1\n*  ,1,x\n*  ,1,x'), '01./01.');
    assert.equal(rowsOf('3x2x1\n# , 1 , 0\n# , 1 , 0'), '.10/.10');
    assert.equal(rowsOf('2x2x2\n* , 2\n* , 2'), 'F2/F2');
  });

  it('names what could be read in two ways', () => {
    refuses('2 mines\nA B C D E\n1 1 2 1 1', /Line 2: “A B C D E” may be part of the board/);
    assert.equal(rowsOf('5x2x2\nA B C D E\n1 1 2 1 1'), '...../11211');
    refuses(`4 mines\n${ROWS.replace(/^/gm, '* ')}`, /Line 2: “\*” may be part/);
    refuses(`4 mines\n${ROWS.replace(/^/gm, '! ')}`, /Line 2: “!” may be part/);
    refuses(`4 mines\n${ROWS.replace(/$/gm, ' # row')}`, /Line 2: “#” may be part/);
    refuses(`4 mines\n${ROWS.replace(/$/gm, '.')}`, /Line 2: “\.” may be part/);
    refuses('1 mine\n#####\n#01x#\n#01x#\n#####', /Line 2: “#” may be part/);
    refuses(`4 mines\n${ROWS.replaceAll('0', ' ')}`, /spaces in or beside line/);
    refuses(`4 mines\n${ROWS.replaceAll('0', 'O')}`, /Line 2 holds “O” in column 1, which could mean/);
    refuses('3 mines left\n0 1 X ?\n0 1 ? ?', /Line 2 holds “X” in column 3/);
    refuses(`4 mines\n${ROWS.replace('\n', '\nand then\n')}`, /Line 2 looks like a row, but stands apart/);
    refuses('1 mine\nso I have 000 at the top\n011\n01x\n01x', /Line 2 looks like a row/);
    refuses('1 mine\n01x 01x 01x', /Line 2 may hold several rows/);
    refuses('2 mines\n0 1 x    0 1 x\n0 1 x    0 1 x', /Line 2 may hold several rows/);
  });

  it('says which sign it does not know, and takes a meaning for it', () => {
    const text = `4 mines\n${ROWS.replaceAll('x', '@')}`;
    assert.throws(
      () => findPositionText(text),
      (error) => error instanceof UnclearSign && error.sign === '@',
    );
    assert.deepEqual(findPositionText(text, new Map([['@', 'covered']])), findPositionText(`4 mines\n${ROWS}`));
  });

  it('refuses a text that is past its limits', () => {
    const read = READERS[1];
    throwsProblem(() => read('>\n'.repeat(50_001)), /at most 50000 lines/);
    throwsProblem(() => read('x'.repeat(10_000_001)), /limit of 10000000 characters/);
  });
});

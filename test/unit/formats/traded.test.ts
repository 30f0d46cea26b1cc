import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { describeFile, describeText } from '../../../src/core';
import { Problem } from '../../../src/engine/problem';
import { Random } from '../../../src/engine/random';
import { writeBoardTexts } from '../../../src/formats/board-texts';
import { writeBoardLink } from '../../../src/formats/community/boards/board-link';
import { BOARD_FORMS } from '../../../src/formats/game-file';
import { writeGameFile } from '../../../src/formats/write-file';
import { randomGames } from '../games';
import { anyField, check, throwsProblem } from '../helpers';
import { evf } from './samples';

const FOLDER = 'test/fixtures/inputs';
const CASES = Object.entries(JSON.parse(fs.readFileSync(`${FOLDER}/expected.json`, 'utf8')));
const read = (name) => fs.readFileSync(`${FOLDER}/${name}`);
const isReplay = (name) => /vf$/.test(name);
const described = (name, bytes) => (isReplay(name) ? describeFile(bytes, name) : describeText(bytes.toString()));
const rowsOf = (text) => describeText(text).position.rows.join('/');

describe('what players trade', () => {
  for (const [name, { expected }] of CASES) {
    const same = (found) =>
      assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])), expected);

    it(`reads ${name}${isReplay(name) ? '' : ', also in a message, a code fence and a quotation'}`, () => {
      same(described(name, read(name)));
      if (isReplay(name)) return;
      const text = read(name).toString().trim();
      for (const wrapped of [
        `Look at this one:\n${text}\nWhat now?`,
        `hi\r\n\`\`\`text\r\n${text.replaceAll('\n', '\r\n')}\r\n\`\`\`\r\nthanks`,
        `see \`\`\`${text}\`\`\` and tell me`,
        text.replace(/^/gm, '> '),
        ...['Board 12', 'Posted 12:30', '2026', 'board added', 'mines: too many!'].map((title) => `${title}\n${text}`),
        `${text}\n\nHmm??`,
      ])
        same(describeText(wrapped));
      if (name.endsWith('.mine')) same(describeFile(read(name), name));
    });

    it(`gives a result or a clear refusal for a mutated ${name}`, () => {
      const random = new Random(name.length);
      let refused = 0;
      for (let round = 0; round < 400; round++) {
        const mutant = [...read(name)];
        for (let edits = 1 + random.below(3); edits > 0; edits--) {
          mutant.splice(
            random.below(mutant.length),
            random.below(3),
            ...[[], [random.below(256)], [mutant[random.below(mutant.length)]]][random.below(3)],
          );
        }
        try {
          const { width, height, mines } = described(name, Buffer.from(mutant));
          assert.ok(mines >= 0 && mines < width * height);
        } catch (error) {
          assert.ok(
            error instanceof Problem && !/undefined|NaN|\[object/.test(error.message),
            `${error.stack}\n${Buffer.from(mutant).toString()}`,
          );
          refused++;
        }
      }
      assert.ok(refused > 0);
    });
  }

  it('reads back each text that it writes, with the start cell where the form holds one', () => {
    check(
      fc.property(anyField, fc.constantFrom(...BOARD_FORMS), ({ board, layout, mined }, form) => {
        fc.pre(mined.length > 0);
        const start = layout.indexOf(0);
        const found = describeText(`Try ${writeBoardTexts({ board, layout, start }, form).join('\n')}`);
        const keepsStart = ['code', 'link', 'discord'].includes(form);
        assert.deepEqual(
          [found.width, found.height, found.layout, found.start],
          [board.width, board.height, mined.toSorted((a, b) => a - b), keepsStart ? start : undefined],
        );
      }),
      400,
    );
  });

  it('writes the usual sizes and uneven ones as the links have them', () => {
    const size = (width, height) =>
      /b=(\d+)/.exec(
        writeBoardLink({ board: { width, height }, layout: new Uint8Array(width * height) }, 'pttacgfans'),
      )[1];
    assert.deepEqual([size(9, 9), size(30, 16), size(40, 5), size(9, 3)], ['1', '3', '4005', '93']);
  });

  it('reads EVF 0 and 1, which name no device', () => {
    const two = read('version-2.evf');
    let device = 13;
    for (let texts = 0; texts < 7; texts++) device = two.indexOf(0, device) + 1;
    for (const version of [0, 1]) {
      const old = Buffer.concat([
        Buffer.from([version]),
        two.subarray(1, device),
        two.subarray(two.indexOf(0, device) + 1),
      ]);
      assert.deepEqual(describeFile(old, 'a.evf'), describeFile(two, 'a.evf'));
    }
  });

  it('takes the other reading of EVF’s bit for question marks where only that fits the events', () => {
    const press = (code, cell) => [
      [code, 0, cell],
      [code + 1, 0, cell],
    ];
    // Without question marks, the third right click is a flag again, which the chord needs.
    const mouse = [
      press(2, 0),
      press(4, 2),
      press(4, 2),
      press(4, 2),
      press(4, 7),
      press(2, 12),
      press(2, 3),
      press(6, 3),
      press(2, 14),
    ].flat();
    const inverted = evf(3, { mouse }).with(2, 0);
    assert.equal(describeFile(inverted, 'a.evf').won, true);
  });

  it('writes RAWVF with no line that switches question marks', () => {
    const texts = randomGames(40).map((record) => Buffer.from(writeGameFile(record, 'rawvf')).toString());
    assert.ok(texts.some((text) => text.includes('Marks: On')) && !texts.some((text) => / mt$/m.test(text)));
  });

  it('passes over a remark that holds a spoiler', () => {
    const text = read('discord.txt').toString();
    for (const message of [`${text}\nhint: top left is ||:zero:||`, `No ||:bomb:|| at the start\n${text}`])
      assert.deepEqual(describeText(message), describeText(text));
  });

  it('reads a Metasweeper board in emoji', () => {
    const text =
      '# MINESWEEPER-BOARD v0.1\n# Render: emoji\nrows: 1\ncolumns: 4\nmines: 1\n[real]\n💣1️⃣0️⃣0️⃣\n[view]\n🚩1️⃣⬜❌';
    assert.deepEqual([describeText(text).layout, rowsOf(text)], [[0], 'F1.F']);
  });
});

describe('a typed position', () => {
  it('may use any sign for covered and for a known mine, and any separator', () => {
    for (const covered of ['x', 'X', '#', '?', 'H', '-1', '.']) {
      for (const separator of ['', ' ', '\t', ',', ', ']) {
        const row = (...cells) => cells.join(separator);
        assert.equal(
          rowsOf(`Mines: 2\n${row(1, '*', covered, covered)}\n${row(1, 2, '!', covered)}`),
          '1F../12F.',
          covered + separator,
        );
      }
    }
  });

  it('has a dot for an open 0 beside another sign for covered, unless only the other reading is possible', () => {
    assert.deepEqual(['3x1x1\n.1H', '4x1x2\n.2HH'].map(rowsOf), ['01.', '.2..']);
  });

  it('completes a layout with ? as before', () => {
    assert.deepEqual(
      ['3x1x1\n?1.', '3x1x1\n?1H'].map((text) => describeText(text).layout),
      [[0], [0]],
    );
  });

  it('is not taken for a size where its first row looks like one', () => {
    assert.equal(rowsOf('3 mines\n1x1x1\nxxxxx'), '1.1.1/.....');
    assert.deepEqual(
      ['3 mines\n2 3 2\nx x x\nx x x', '3\n2 3 2\nx x x\nx x x'].map(rowsOf),
      Array(2).fill('232/.../...'),
    );
    assert.equal(rowsOf('2\n1x2x1\n11211'), '1.2.1/11211');
    assert.equal(rowsOf('1 mine\n3x2\n1xx\n1xx'), '1../1..');
  });

  const ROWS = '001xx\n012xx\n01xxx\n01xxx';
  const clean = (rows = ROWS) => describeText(`5x4x4\n${rows}`);

  it('is the same with remarks on its rows, in a table, and with empty lines', () => {
    for (const rows of [
      `alice: ${ROWS}`,
      `${ROWS} any ideas?`,
      `${ROWS} hmm`,
      ROWS.replace('012xx', '012xx <- here'),
      ROWS.replace('012xx', '012(x)x'),
      ROWS.replace('012xx', '012xx\n'),
      ROWS.replaceAll('\n', '\n\n'),
      `${ROWS.replace(/./g, '$& ')}I think`,
      ROWS.replace(/./g, '| $& ').replace(/$/gm, '|').replace('\n', '\n|-|-|-|-|-|\n'),
      `\`\`\`${ROWS}\`\`\``,
    ]) {
      for (const head of ['4', '4 mines', '5x4x4']) assert.deepEqual(describeText(`${head}\n${rows}`), clean(), rows);
    }
  });

  it('has its size or its total found among words', () => {
    const heads = [
      'Board: 5x4x4',
      '**5x4x4**',
      '5x4x4:',
      '# 5x4x4',
      '5x4x4\nWhat now?',
      '4\n5x4',
      'Total: 4',
      '5x4, 4 mines',
    ];
    const sentences = ['I hit 1 mine, the total is 4', 'I hit 1 mine here. Total 4 mines', 'Mines left: 4', '共4个雷'];
    for (const head of [...heads, ...sentences]) assert.deepEqual(describeText(`${head}\n${ROWS}`), clean(), head);
  });

  it('adds its flags to the mines that are said to be left', () => {
    const flagged = ROWS.replace('01xxx', '01Fxx');
    for (const head of ['3 mines left', 'Mines remaining: 3', '剩余3个雷', '4 mines, 3 mines left'])
      assert.deepEqual(describeText(`${head}\n${flagged}`), clean(flagged), head);
  });

  it('never loses a mistyped row in silence', () => {
    let checked = 0;
    for (const [at, sign] of [...ROWS].entries()) {
      for (const typo of sign === '\n' ? '' : 'A9-_') {
        const text = `4 mines\n${ROWS.slice(0, at)}${typo}${ROWS.slice(at + 1)}`;
        throwsProblem(() => describeText(text), new RegExp(`Line ${2 + Math.floor(at / 6)} `));
        checked++;
      }
    }
    assert.equal(checked, 80);
    throwsProblem(() => describeText('2 mines\nxxxxx\nxxxxx\n11211 <- here'), /Line 4 .* “<- here”/);
    assert.deepEqual(describeText('4 mines\n--1xx\n-12xx\n-1xxx\n-1xxx'), clean());
  });

  it('names the cause where it may be two boards, or has two totals', () => {
    throwsProblem(() => describeText(`4\n${ROWS}\n\n${ROWS}`), /before line 7 may begin a second board/);
    throwsProblem(() => describeText(`I hit 1 mine. It has 4 mines\n${ROWS}`), /both 1 and 4/);
  });

  it('names the cause where it has no total, is ragged, or is no position at all', () => {
    throwsProblem(() => describeText('01x\n01x'), /How many mines/);
    throwsProblem(() => describeText('2\n01xx\n01xx\n01x'), /Line 4 has 3 cells, but the rows beside it have 4/);
    throwsProblem(() => describeText('Hello, how are you?'), /no board code, link or position/);
    throwsProblem(() => describeText('x'.repeat(5_000_001)), /longer than the limit/);
  });
});

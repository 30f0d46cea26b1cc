import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { describeFile, describeText } from '../../../src/core';
import { LEVELS } from '../../../src/engine/grid';
import { randomLayout } from '../../../src/engine/layout';
import { Problem } from '../../../src/engine/problem';
import { Random } from '../../../src/engine/random';
import { writeBoardText } from '../../../src/formats/board-texts';
import { writeBoardLink } from '../../../src/formats/community/boards/board-link';
import { writeDiscordBoard } from '../../../src/formats/community/boards/discord';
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
      ])
        same(describeText(wrapped));
      if (name.endsWith('.mine')) same(describeText(text.replace(/^/gm, '> ')));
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
        const found = describeText(`Try ${writeBoardText({ board, layout, start }, form, 'vscode')}`);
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

  it('refuses a board that one Discord message cannot hold', () => {
    const written = (board) =>
      writeDiscordBoard({ board, layout: randomLayout(board, new Random(1), 0, 'opening'), start: 0 });
    assert.ok(written(LEVELS.intermediate).startsWith('0\ufe0f\u20e3||'));
    throwsProblem(() => written(LEVELS.expert), /a Discord message holds 2000/);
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
  });

  it('names the cause where it has no total, is ragged, or is no position at all', () => {
    throwsProblem(() => describeText('01x\n01x'), /How many mines/);
    throwsProblem(() => describeText('2\n01xx\n01xx\n01x'), /Line 4 has 3 cells, but the rows beside it have 4/);
    throwsProblem(() => describeText('Hello, how are you?'), /no board code, link or position/);
    throwsProblem(() => describeText('x'.repeat(5_000_001)), /longer than the limit/);
  });
});

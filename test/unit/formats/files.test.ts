import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describeFile } from '../../../src/core';
import { Playback } from '../../../src/engine/playback';
import { Problem } from '../../../src/engine/problem';
import { Random } from '../../../src/engine/random';
import { COVERED, QUESTION } from '../../../src/engine/types';
import { MOST_FILE_BYTES } from '../../../src/formats/limits';
import { readReplay, writeReplay } from '../../../src/formats/native/record-text';
import { readGameFile } from '../../../src/formats/read-file';
import { writeGameFile } from '../../../src/formats/write-file';
import { inShared } from '../../support/environment';
import { randomGames, scripted } from '../games';
import { field, throwsProblem } from '../helpers';
import { avf, BINARY, BINARY_REPLAYS, CLICKS, evf, FIELD, MEASURES, rmv, SAVINGS, TEXT } from './samples';

const textOf = (name) => Buffer.from(TEXT[name]).toString();
const refuses = (name, content, pattern) => throwsProblem(() => describeFile(Buffer.from(content), name), pattern);

/** The description, or undefined after a Problem. */
function attempt(bytes, name) {
  try {
    return describeFile(bytes, name);
  } catch (error) {
    assert.ok(error instanceof Problem, `${error.stack}\n${Buffer.from(bytes).toString('hex')}`);
    assert.doesNotMatch(error.message, /undefined|NaN|\[object/);
    return undefined;
  }
}

describe('public replays (skipped without ../shared)', () => {
  const folder = inShared('data/replays');
  const read = (name) => fs.readFileSync(path.join(folder, name));
  const described = (name) => describeFile(read(name), name);
  const isThere = fs.existsSync(folder);
  const test = isThere ? it : it.skip;

  test('gives exactly the values of expected.json', () => {
    const entries = Object.entries(JSON.parse(read('expected.json')));
    assert.ok(entries.length >= 31);
    for (const [name, { expected }] of entries) assert.deepEqual(described(name), expected, name);
  });

  test('reads converted files like their originals', () => {
    assert.deepEqual(described('arbiter_beg.rev6.rawvf'), described('arbiter_beg.avf'));
    const { width, height, mines, bv, openings, islands } = described('cus_30x8_30mines.avf');
    assert.deepEqual(described('30x8.mbf'), { width, height, mines, bv, openings, islands });
    const rows = read('30x8.mine').toString().trim().replaceAll('H', '.').split('\n').slice(1);
    assert.deepEqual(described('30x8.mine').position, { width, height, mines, rows });
  });

  test('reads a GBK name as Chinese', () => {
    const { player } = readGameFile(read('beg_chinese_name.avf'), 'a.avf').record;
    assert.match(player, /^[ -~]*\p{Script=Han}{2,}[ -~]*$/u);
  });
});

describe('game files', () => {
  for (const name of [...Object.keys(BINARY_REPLAYS), 'a.rawvf', 'a.minesweeper']) {
    it(`measures the same game in ${name}`, () => {
      assert.deepEqual(describeFile({ ...BINARY, ...TEXT }[name], name), { ...MEASURES, ...CLICKS });
    });
  }

  it('reads a name as its format declares, and otherwise as GBK', () => {
    const playerOf = (bytes, name) => readGameFile(bytes, name).record.player;
    for (const name of ['3.evf', '4.evf', '2.rmv']) assert.equal(playerOf(BINARY[name], name), 'Zoë');
    assert.equal(playerOf(avf([0xc9, 0xa8, 0xc0, 0xd7]), 'a.avf'), '扫雷');
  });

  it('writes no file that would not open', () => {
    const board = { width: 1000, height: 1000, mines: 1 };
    const layout = new Uint8Array(1e6).fill(1, 0, 1);
    const steps = Array(21).fill(['open 999999', 'undo']).flat();
    throwsProblem(
      () => writeGameFile(scripted({ board, layout }, steps), 'minesweeper'),
      /would not open.*40000000 cells/,
    );
  });

  it('reads back what it writes, through undo, question marks, giving up and re-deals', () => {
    for (const record of randomGames(300)) {
      const { game, layout } = Playback.of(record);
      const back = (format) => readGameFile(writeGameFile(record, format), `a.${format}`);
      assert.deepEqual(back('minesweeper').record, record);
      assert.deepEqual(back('mbf').layout, layout);
      const unmarked = game.faces.map((face) => (face === QUESTION ? COVERED : face));
      assert.deepEqual(back('mine').faces, unmarked);
      const raw = Playback.of(back('rawvf').record);
      assert.deepEqual([raw.game.faces, raw.layout], [game.faces, layout], record.id);
      assert.equal(raw.game.status === 'won', game.status === 'won');
    }
  });

  it('times a RAWVF file from the first move that was not undone', () => {
    const record = scripted(FIELD, ['open 4', 'undo', 'flag 2', 'open 3', 'open 0']);
    assert.equal(describeFile(writeGameFile(record, 'rawvf'), 'a.rawvf').ms, 1000);
  });

  it('takes three bare numbers above a position’s size for a title, and alone for the size', () => {
    const read = (text) => describeFile(Buffer.from(text), 'a.mine');
    for (const text of ['2026 12 25\n3x1x1\nH1H', '3 1 1\nH1H']) assert.deepEqual(read(text), read('3x1x1\nH1H'));
  });

  it('says what MBF cannot hold', () => {
    throwsProblem(() => writeGameFile(scripted(field('.'.repeat(256)), []), 'mbf'), /255×255/);
  });

  const tinyRawvf = (head, ...events) =>
    Buffer.from(`${head}Width: 4\nHeight: 1\nMines: 1\nBoard:\n0*00\nEvents:\n${events.join('\n')}\n`);

  it('does not take a first click on a mine for a protected one', () => {
    const firstClickAt = (x) =>
      readGameFile(tinyRawvf('', `0 lc (${x} 8)`, `0 lr (${x} 8)`), 'a.rawvf').record.firstClick;
    assert.deepEqual([8, 24].map(firstClickAt), ['safe', 'any']);
  });

  it('notices a RAWVF that is cut in its last second', () => {
    const stating = (time) =>
      describeFile(tinyRawvf(`Time: ${time}\n`, '0 lc (8 8)', '0 lr (8 8)', '2 mv (9 9)'), 'a.rawvf');
    assert.deepEqual([stating('2.00').ms, stating('3.00').ms], [2000, 2000]);
    throwsProblem(() => stating('2.40'), /cut short/);
  });

  it('offers no game from a position that is solved', () => {
    const isPlayable = (row) => readGameFile(Buffer.from(`3x1x1\n${row}`), 'a.mine').layout !== undefined;
    assert.deepEqual(['H1F', '01F'].map(isPlayable), [true, false]);
  });

  for (const [way, save] of Object.entries(SAVINGS)) {
    it(`reads text with ${way} like the clean file`, () => {
      for (const name of Object.keys(TEXT)) {
        assert.deepEqual(describeFile(Buffer.from(save(textOf(name))), name), describeFile(TEXT[name], name), name);
      }
    });
  }

  for (const [name, bytes] of Object.entries({ ...BINARY, ...TEXT })) {
    it(`never misreads ${name} when it is cut short`, () => {
      const whole = describeFile(bytes, name);
      for (let length = 0; length < bytes.length; length++) {
        const cut = attempt(bytes.subarray(0, length), name);
        if (cut) assert.deepEqual(cut, whole, `${length} bytes`);
      }
    });

    it(`refuses a mutated ${name}, or gives a sane game`, () => {
      const random = new Random(bytes.length);
      for (let round = 0; round < 1000; round++) {
        const mutant = [...bytes];
        for (let edits = 1 + random.below(3); edits > 0; edits--) {
          const byte = [random.below(256), bytes[random.below(bytes.length)], 0, 255][random.below(4)];
          mutant.splice(random.below(mutant.length), random.below(2), ...(random.below(4) ? [byte] : []));
        }
        const found = attempt(Uint8Array.from(mutant), name);
        if (!found) continue;
        const { position, won, ...numbers } = found;
        for (const value of Object.values(numbers)) assert.ok(Number.isInteger(value) && value >= 0);
        assert.ok(found.mines < found.width * found.height);
        if (position) assert.equal(position.rows.join('').length, found.width * found.height);
        if (won === undefined) continue;
        assert.ok(won ? found.solvedBv === found.bv : found.solvedBv <= found.bv);
        const { record } = readGameFile(Uint8Array.from(mutant), name);
        assert.deepEqual(readReplay(writeReplay(record)).events, record.events);
      }
    });
  }

  it('names the cause and the place', () => {
    refuses('a.evf', evf(5), /byte 0: .*EVF version 5/);
    refuses('a.rmv', rmv(3), /byte 4: .*RMV version 3/);
    refuses('a.rawvf', textOf('a.rawvf').replace('Rev6', 'Rev7'), /Line 1: .*Rev7/);
    refuses('a.minesweeper', textOf('a.minesweeper').replace('replay 3', 'replay 4'), /version 4/);
    refuses('a.minesweeper', textOf('a.minesweeper').replace('09-09', '02-31'), /Line 3: .*not a date/);
    refuses('a.evf', evf(4, { bv: 7 }), /3BV of 7, but its mines give 4/);
    refuses('a.evf', evf(4, { mode: 11 }), /Mode 11/);
    refuses('a.evf', evf(3, { mouse: [] }), /was won, but/);
    refuses('a.evf', evf(3, { mouse: [[77, 0, 0]] }), /byte \d+: The event “77”/);
    refuses('a.mbf', [2, 2, 0, 2, 1, 1, 1, 1], /byte 6: .*row 2, column 2 is listed twice/);
    refuses('a.mbf', [2, 2, 0, 1, 2, 0], /byte 4: Column 3/);
    refuses('a.mine', '3x1x1\nH1Z', /Line 2 holds “Z” in column 3/);
    refuses('a.mine', '3x2x1\nH1H\nHH', /Line 3: Row 2 has 2 cells/);
    refuses('a.mine', '3x1x1\nH2H', /mine/);
    refuses('a.png', 'x', /does not end in/);
  });

  it('refuses what is past its limits', () => {
    refuses('a.avf', '', /empty/);
    throwsProblem(() => describeFile(new Uint8Array(MOST_FILE_BYTES + 1), 'a.avf'), /limit of 64 MB/);
    refuses('a.mine', '999999999x999999999x1\nH', /Line 1: The width/);
    refuses('a.rawvf', 'a: b\n'.repeat(10_001), /more than 10000 lines/);
  });

  it('gets through very long lines, and quotes little of them', () => {
    const lines = [' ', '1', 'a', '1 ', '\u0301\u0316'].map((unit) => `1 a${unit.repeat(500_000)}!\u2028!`);
    const brief = /^[^]{1,300}$/;
    for (const line of lines) {
      for (const name of Object.keys(TEXT)) {
        assert.deepEqual(attempt(Buffer.from(`${line}\n${textOf(name)}`), name), describeFile(TEXT[name], name));
        attempt(Buffer.from(`${textOf(name)}${line}`), name);
      }
      refuses('a.rawvf', textOf('a.rawvf').replace('Width: 5', `Width: ${line}`), brief);
      refuses('a.minesweeper', textOf('a.minesweeper').replace('5x3x3', line), brief);
    }
  });
});

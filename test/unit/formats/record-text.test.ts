import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { ORIGINS } from '../../../src/engine/kinds';
import { Playback } from '../../../src/engine/playback';
import { Problem } from '../../../src/engine/problem';
import { BREAK_KINDS, NOTE_KINDS } from '../../../src/engine/record';
import { resultOf } from '../../../src/statistics/result';
import { FIRST_CLICKS, MODES, MOVE_KINDS } from '../../../src/engine/types';
import { NewerVersion, readReplay, readSave, writeReplay, writeSave } from '../../../src/formats/native/record-text';
import { anyField, check, rowsOf, throwsProblem } from '../helpers';

// Written by the first release. Every later one must read them, so they are never made anew.
const REPLAY = fs.readFileSync('test/fixtures/record-v1.minesweeper', 'utf8');
const SAVE = fs.readFileSync('test/fixtures/save-v1.minesweeper', 'utf8');

const anyRecord = anyField.chain(({ board, layout }) => {
  const action = fc.oneof(
    fc.record({
      kind: fc.constantFrom(...MOVE_KINDS, ...BREAK_KINDS),
      cell: fc.integer({ min: -1, max: layout.length - 1 }),
    }),
    fc.record({ kind: fc.constantFrom(...NOTE_KINDS) }),
  );
  const events = fc.array(fc.tuple(action, fc.nat())).map((steps) => {
    let ms = 0;
    return [{ ms, kind: 'deal', layout }, ...steps.map(([step, wait]) => ({ ...step, ms: (ms += wait) }))];
  });
  return fc
    .record({
      id: fc.stringMatching(/^[a-z0-9]{1,16}$/),
      date: fc.integer({ min: 0, max: 4e12 }),
      mode: fc.constantFrom(...MODES),
      firstClick: fc.constantFrom(...FIRST_CLICKS),
      origin: fc.constantFrom(...ORIGINS),
      start: fc.option(fc.nat(layout.length - 1), { nil: undefined }),
      events,
    })
    .map((record) => ({ ...record, board }));
});

describe('the record text', () => {
  it('round-trips', () => {
    check(
      fc.property(anyRecord, (record) => {
        assert.deepEqual(readReplay(writeReplay(record)), record);
        assert.deepEqual(readSave(writeSave(record)), record);
      }),
    );
  });

  it('reads a version 1 replay, and writes it as version 3', () => {
    const { won, assisted, ms } = resultOf(readReplay(REPLAY));
    assert.deepEqual({ won, assisted, ms }, { won: true, assisted: true, ms: 10_000 });
    assert.equal(writeReplay(readReplay(REPLAY)), REPLAY.replace('replay 1', 'replay 3'));
  });

  it('reads a version 1 save, and writes it as version 3', () => {
    assert.deepEqual(rowsOf(Playback.of(readSave(SAVE)).game), ['02F2.', '03...', '02...']);
    assert.equal(writeSave(readSave(SAVE)), SAVE.replace('replay 1', 'replay 3'));
  });

  it('reads a version 2 replay, whose re-deals hold only the change', () => {
    const text = fs.readFileSync('test/fixtures/record-v2.minesweeper', 'utf8');
    const { game, layout } = Playback.of(readReplay(text));
    assert.deepEqual([game.status, [...layout]], ['won', [0, 0, 1]]);
    assert.equal(writeReplay(readReplay(text)), text.replace('replay 2', 'replay 3'));
    throwsProblem(() => readReplay(text.replace('1 1; 1 3', '1 1')), /should have 1 mine, but has 0/);
    throwsProblem(() => readReplay(text.replace('1 1; 1 3', '1 1; 1 2')), /disagree with the open cell/);
  });

  it('reads other line endings and letter cases', () => {
    for (const text of [REPLAY.replaceAll('\n', '\r\n'), REPLAY.toUpperCase(), `\ufeff${REPLAY.trim()}`]) {
      assert.deepEqual(readReplay(text), readReplay(REPLAY));
    }
  });

  it('keeps the whole events of a save that is cut anywhere after its head', () => {
    const record = readSave(SAVE);
    const prefix = (count) => ({ ...record, events: record.events.slice(0, count) });
    for (let count = 0; count < record.events.length; count++) {
      for (let end = writeSave(prefix(count)).length; end < writeSave(prefix(count + 1)).length; end++) {
        assert.deepEqual(readSave(SAVE.slice(0, end)), prefix(count));
      }
    }
  });

  it('does not take missing rows before a move for a cut', () => {
    const head = SAVE.slice(0, SAVE.indexOf('0.000 deal'));
    throwsProblem(() => readSave(`${head}0.000 deal\n..*..\n0.000 open 1 1\n`), /Row 2/);
    throwsProblem(() => readSave(head + '0.000 deal\n'.repeat(20_000)), /Row 1/);
  });

  it('refuses a replay that is cut anywhere', () => {
    for (let end = 0; end < REPLAY.trimEnd().length; end++)
      assert.throws(() => readReplay(REPLAY.slice(0, end)), Problem);
  });

  it('names the fault', () => {
    for (const [from, to, pattern] of [
      ['open 1 1', 'open 4 1', /^Line \d+: Row 4/],
      ['open 1 1', 'dance', /must be one of/],
      ['10.000', '1.000', /time goes backwards/],
      ['..*..', '.....', /should have 3 mines/],
      ['..*..', '..x..', /Column 3/],
      [/id: .*/, 'id: ../up', /An id has/],
      [/date: .*/, 'date: today', /not a date/],
      [/mode: .*\n/, '', /“mode:” is missing/],
      ['mode:', 'mode: fair\nmode:', /different values/],
      ['end\n', 'end\nmore\n', /after the end/],
    ]) {
      throwsProblem(() => readReplay(REPLAY.replace(from, to)), pattern);
    }
    assert.throws(() => readSave(SAVE.replace('replay 1', 'replay 4')), NewerVersion);
  });

  it('turns any mutation into a Problem, or into a record that plays and round-trips', () => {
    const insert = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom('', '\n', '9', '*', ' deal\n', 'end\n'),
    );
    const edits = fc.array(fc.tuple(fc.nat(SAVE.length), fc.nat(12), insert), { minLength: 1, maxLength: 3 });
    const source = fc.constantFrom([SAVE, readSave], [REPLAY, readReplay]);
    check(
      fc.property(source, edits, ([original, read], changes) => {
        const text = changes.reduce((t, [at, cut, added]) => t.slice(0, at) + added + t.slice(at + cut), original);
        let record;
        try {
          record = read(text);
        } catch (error) {
          return assert.ok(error instanceof Problem, String(error));
        }
        assert.deepEqual(readSave(writeSave(record)), record);
      }),
      3000,
    );
  });
});

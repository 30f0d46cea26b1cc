import assert from 'node:assert/strict';
import fs from 'node:fs';
import { generateNoGuess } from '../../../src/core';
import { Game } from '../../../src/engine/game';
import { cellCount, centreOf, LEVELS } from '../../../src/engine/grid';
import { layoutOf } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { GRADES } from '../../../src/engine/types';
import { crc32 } from '../../../src/formats/checksum';
import { readReplay, writeReplay } from '../../../src/formats/native/record-text';
import { writeCode } from '../../../src/formats/native/share-code';
import { parseBoard } from '../../../src/formats/text/typed-input';
import { gradedLayout } from '../../../src/generator/no-guess/graded';
import { Deducer } from '../../../src/solver/deduction/deducer';
import { hardestOf } from '../../../src/solver/deduction/steps';
import { logicOf } from '../../../src/solver/patterns';
import { resultOf } from '../../../src/statistics/result';
import { throwsProblem } from '../helpers';
import { counter, loadGrader } from '../solver/referee';

const BOARDS = [...Object.values(LEVELS), { width: 30, height: 20, mines: 130 }];

describe('graded boards', () => {
  for (const grade of GRADES) {
    it(`are ${grade} by the referee, from a corner, an edge and the middle (skipped without ../shared)`, async function () {
      const { gradeOf, logicProfile } = (await loadGrader()) ?? this.skip();
      this.timeout(120_000);
      for (const [seed, board] of BOARDS.entries()) {
        for (const start of [0, 3, centreOf(board)]) {
          const layout = generateNoGuess({ ...board, start, seed, grade });
          assert.equal(gradeOf(logicProfile({ ...board, layout, start }), cellCount(board)), grade);
        }
      }
    });
  }

  it('open at the start, need no guess, and take the logic of their grade', () => {
    const board = LEVELS.beginner;
    for (const [grade, logics] of Object.entries({
      easy: ['single'],
      medium: ['pair'],
      hard: ['group', 'count'],
      evil: ['group', 'count'],
    })) {
      for (let seed = 0; seed < 6; seed++) {
        const layout = generateNoGuess({ ...board, start: 13 * seed, seed, grade });
        const game = new Game(board);
        let hardest = 'full';
        game.deal(layoutOf(board, layout));
        game.play({ kind: 'open', cell: 13 * seed });
        assert.equal(game.faces[13 * seed], 0);
        while (!game.isOver) {
          const { cell, pattern } = Deducer.of(counter, { ...board, faces: game.faces }).easiestSafe(0);
          hardest = hardestOf([{ pattern: hardest }, { pattern }]).pattern;
          game.play({ kind: 'open', cell });
        }
        assert.ok(game.status === 'won' && logics.includes(logicOf(hardest)), `${grade} ${seed}: ${hardest}`);
      }
    }
  });

  it('are refused, and never replaced, where the grade cannot be had', () => {
    const tiny = { width: 3, height: 3, mines: 1, start: 0, seed: 1 };
    throwsProblem(() => generateNoGuess({ ...tiny, grade: 'evil' }), /at this grade/);
    throwsProblem(() => generateNoGuess({ ...tiny, grade: 'tricky' }), /“grade” must be one of/);
  });

  it('are refused after little work where the mines are far too few for the grade', () => {
    for (const [grade, size] of [
      ['evil', '100x100x50'],
      ['hard', '100x100x5'],
      ['medium', '100x100x5'],
    ]) {
      let checks = 0;
      const search = () => gradedLayout(counter, parseBoard(size), 0, grade, new Random(1), () => ++checks < 1500);
      throwsProblem(search, /at this grade/);
    }
  }).timeout(60_000);

  it('are still those of release 1.1.0 where the search is long', () => {
    for (const [grade, size, checksum] of [
      ['evil', '16x16x20', 3609003067],
      ['hard', '30x16x4', 3354326715],
      ['medium', '100x100x200', 3202265255],
    ]) {
      const board = parseBoard(size);
      const mined = generateNoGuess({ ...board, start: centreOf(board), seed: 1, grade });
      assert.equal(crc32(layoutOf(board, mined)), checksum, size);
    }
  }).timeout(60_000);

  it('leave the boards without a grade as release 1.0.0 made them', () => {
    const lines = fs.readFileSync('test/fixtures/no-guess-v1.txt', 'utf8').trim().split('\n');
    assert.ok(lines.length > 5);
    for (const [seed, size, code] of lines.map((line) => line.split(' '))) {
      const board = parseBoard(size);
      assert.equal(
        writeCode({ board, layout: layoutOf(board, generateNoGuess({ ...board, start: 10, seed: Number(seed) })) }),
        code,
      );
    }
  });

  it('keep their grade in a record, of version 2', () => {
    const text = fs.readFileSync('test/fixtures/record-v2-graded.minesweeper', 'utf8');
    assert.equal(resultOf(readReplay(text)).grade, 'medium');
    assert.equal(writeReplay(readReplay(text)), text.replace('replay 2', 'replay 3'));
  });
});

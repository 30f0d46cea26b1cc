import assert from 'node:assert/strict';
import fs from 'node:fs';
import { explain, makePuzzle, mineProbabilities, patterns } from '../../../src/core';
import { cellsWhere, coveredAround, LEVELS } from '../../../src/engine/grid';
import { Random } from '../../../src/engine/random';
import { readBoardText } from '../../../src/formats/board-texts';
import { linkTo } from '../../../src/formats/native/checked-code';
import { writePuzzleCode } from '../../../src/formats/native/puzzle-code';
import { distinct, hardestOf } from '../../../src/solver/deduction/steps';
import { logicOf, LOGICS } from '../../../src/solver/patterns';
import { conclusionsOf } from '../../../src/solver/proofs';
import { allProofs, puzzleFrom } from '../../../src/training/making/answers';
import { cutPuzzle } from '../../../src/training/making/cut';
import { puzzleFor } from '../../../src/training/making/made-to-order';
import { rotatedPosition } from '../../../src/training/puzzle';
import { throwsProblem } from '../helpers';
import { counter, loadGrader, loadOracle, playedPositions, seen } from '../solver/referee';

describe('puzzles made to order', () => {
  for (const { id: pattern, logic } of patterns()) {
    it(`of ${pattern} ask for all that can be proved, and need just its logic`, async () => {
      const [oracle, grader] = [await loadOracle(), await loadGrader()];
      const made = [0, 1, 2, 3].map((seed) => makePuzzle({ pattern, seed }));
      assert.ok(new Set(made.map(({ position }) => position.rows.join())).size > 2);
      for (const { position, safe, mines } of made) {
        const cells = position.rows.join('');
        const unflagged = { ...position, rows: position.rows.map((row) => row.replaceAll('F', '.')) };
        // Without the shared folder, the solver stands in for the oracle and the referee.
        const chances = [...(oracle?.mineProbabilities ?? mineProbabilities)(unflagged)];
        const hardest = (cell) => hardestOf(explain(position, cell).steps).pattern;
        const kinds =
          grader?.kindsNeeded(position) ??
          chances.map((chance, cell) => (chance === 0 || chance === 1) && logicOf(hardest(cell)));
        assert.ok(position.width <= 10 && position.height <= 10);
        assert.deepEqual(
          [safe, mines],
          [0, 1].map((chance) => cellsWhere(chances, (each, cell) => each === chance && cells[cell] === '.')),
        );
        assert.deepEqual(distinct([...safe, ...mines].map((cell) => kinds[cell])), [logic]);
        assert.ok([...safe, ...mines].some((cell) => hardest(cell) === pattern));
        for (const flag of cellsWhere(chances, (_, cell) => cells[cell] === 'F')) {
          assert.ok(chances[flag] === 1 && LOGICS.indexOf(kinds[flag]) < Math.max(1, LOGICS.indexOf(logic)));
        }
      }
    });
  }

  it('look like play, and end with more than one cell to find', () => {
    for (const pattern of ['full', 'satisfied', 'mines-left']) {
      for (let seed = 0; seed < 6; seed++) {
        const { visible, answers } = puzzleFor(counter, pattern, new Random(seed));
        const isOpenEnded = (face, cell) => face === 0 && coveredAround(visible, cell).length > 0;
        assert.deepEqual(cellsWhere(visible.faces, isOpenEnded), []);
        assert.ok(pattern !== 'mines-left' || answers.length >= 3);
      }
    }
  });

  it('show a pattern’s own digits in a worked example', () => {
    const { visible, answers } = puzzleFor(counter, '1-2-1', new Random(0), true);
    assert.deepEqual(
      answers[0].steps.at(-1).clues.map((clue) => visible.faces[clue]),
      [1, 2, 1],
    );
  });

  it('are the same for the same seed, and refuse an unknown pattern', () => {
    assert.deepEqual(makePuzzle({ pattern: '1-2-1', seed: 7 }), makePuzzle({ pattern: '1-2-1', seed: 7 }));
    throwsProblem(() => makePuzzle({ pattern: '1-9-1', seed: 1 }), /“pattern” must be one of/);
  });
});

describe('puzzles cut from a played position', () => {
  it('mostly fit, and keep the step’s pattern and its number of cells', () => {
    let [tried, cut] = [0, 0];
    for (const situation of [0, 1, 2].flatMap((seed) => [...playedPositions(LEVELS.expert, seed)])) {
      const proof = allProofs(counter, situation).find(({ pattern }) => logicOf(pattern) === 'pair');
      if (!proof) continue;
      const step = hardestOf(proof.steps);
      const puzzle = cutPuzzle(counter, situation, step);
      tried++;
      if (!puzzle) continue;
      cut++;
      assert.ok(puzzle.pattern === step.pattern && puzzle.answers.length >= conclusionsOf(step).length);
      const turned = puzzleFrom(counter, rotatedPosition(puzzle.visible, 1 + (cut % 7)));
      assert.equal(turned.answers.length, puzzle.answers.length);
    }
    assert.ok(tried > 30 && cut > 0.8 * tried, `${cut} of ${tried}`);
  });
});

describe('a puzzle’s code', () => {
  it('of version 1 opens, also from a link in a message', () => {
    const code = fs.readFileSync('test/fixtures/puzzle-v1.txt', 'utf8').trim();
    const visible = seen(3, '.....', '.....', '11211');
    assert.equal(writePuzzleCode(visible), code);
    assert.deepEqual(readBoardText(`Try ${linkTo(code, 'vscode')} now`), { kind: 'puzzle', visible });
  });

  it('is refused if its position poses no puzzle', () => {
    for (const row of ['.1.', 'F1...']) throwsProblem(() => puzzleFrom(counter, seen(1, row)), /no puzzle/);
  });
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generateNoGuess } from '../../../src/core';
import { LEVELS } from '../../../src/engine/grid';
import { countMines, layoutOf, numbersOf, protectedCells } from '../../../src/engine/layout';
import { Problem } from '../../../src/engine/problem';
import { Random } from '../../../src/engine/random';
import { COVERED } from '../../../src/engine/types';
import { noGuessLayout } from '../../../src/generator/no-guess';
import { chancesOf, safeCells } from '../../../src/solver/probabilities';
import { check, throwsProblem } from '../helpers';

const generate = (board, start, seed) => layoutOf(board, generateNoGuess({ ...board, start, seed }));

/** The referee: the exact solver, which shares no code with the generator's rules. */
function needsNoGuess(board, layout, start) {
  const numbers = numbersOf(board, layout);
  const faces = new Uint8Array(layout.length).fill(COVERED);
  for (let safe = [start]; safe.length > 0; safe = safeCells(chancesOf({ ...board, faces }))) {
    for (const cell of safe) faces[cell] = numbers[cell];
  }
  return faces.every((face, cell) => (face === COVERED) === (layout[cell] === 1));
}

function assertSound(board, start, seed) {
  const layout = generate(board, start, seed);
  const name = JSON.stringify({ ...board, start, seed });
  assert.equal(countMines(layout), board.mines, name);
  for (const cell of protectedCells(board, start, 'opening')) assert.equal(layout[cell], 0, name);
  assert.ok(needsNoGuess(board, layout, start), name);
}

describe('noGuessLayout', () => {
  it('needs no guess from any start of a Beginner board', () => {
    for (let start = 0; start < 81; start++) assertSound(LEVELS.beginner, start, start);
  });

  it('needs no guess at any shape and density', () => {
    const side = fc.integer({ min: 5, max: 20 });
    check(
      fc.property(side, side, fc.integer({ min: 0, max: 100 }), fc.nat(), (width, height, percent, seed) => {
        const mines = Math.floor(((width * height - 9) * percent) / 100);
        assertSound({ width, height, mines }, seed % (width * height), seed);
      }),
      400,
    );
  });

  it('gives the same board for the same seed', () => {
    for (const board of [LEVELS.expert, { width: 30, height: 16, mines: 170 }]) {
      assert.deepEqual(generate(board, 40, 7), generate(board, 40, 7));
      assert.notDeepEqual(generate(board, 40, 7), generate(board, 40, 8));
    }
  });

  it('gives no board when no time is allowed', () => {
    for (const mines of [0, 10, 80]) {
      const run = () => noGuessLayout({ width: 9, height: 9, mines }, 0, new Random(1), () => false);
      throwsProblem(run, new RegExp(`9×9 no-guess board with ${mines} mines .* time allowed`));
    }
  });
});

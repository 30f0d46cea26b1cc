import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generateNoGuess } from '../../../src/core';
import { cellsWhere, LEVELS } from '../../../src/engine/grid';
import { countMines, layoutOf, numbersOf, protectedCells } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { COVERED } from '../../../src/engine/types';
import { Draft } from '../../../src/generator/no-guess/draft';
import { noGuessLayout } from '../../../src/generator/no-guess/no-guess';
import { Prover } from '../../../src/generator/no-guess/prover';
import { scatter } from '../../../src/generator/no-guess/scatter';
import { WorkMeter } from '../../../src/generator/no-guess/work-meter';
import { chancesOf, safeCells } from '../../../src/solver/counting/probabilities';
import { ProofSearch } from '../../../src/solver/deduction/search';
import { SingleFacts } from '../../../src/solver/deduction/single-facts';
import { check, throwsProblem } from '../helpers';
import { counter } from '../solver/referee';

const generate = (board, start, seed) => layoutOf(board, generateNoGuess({ ...board, start, seed }));

/** The referee: the exact solver, which shares no code with the generator's rules. */
function needsNoGuess(board, layout, start) {
  const numbers = numbersOf(board, layout);
  const faces = new Uint8Array(layout.length).fill(COVERED);
  for (let safe = [start]; safe.length > 0; safe = safeCells(chancesOf(counter, { ...board, faces }))) {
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

function hasNoGuessLayout(board, start) {
  const cells = board.width * board.height;
  const kept = protectedCells(board, start, 'opening');
  for (let set = 0; set < 1 << cells; set++) {
    if (kept.some((cell) => set & (1 << cell))) continue;
    const layout = new Uint8Array(cells).map((_, cell) => (set >> cell) & 1);
    if (countMines(layout) === board.mines && needsNoGuess(board, layout, start)) return true;
  }
  return false;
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

  it('refuses a tiny board only if none of its layouts will do', () => {
    for (let width = 1; width <= 12; width++) {
      for (let height = 1; width * height <= 12; height++) {
        for (let mines = 0; mines < width * height; mines++) {
          for (let start = 0; start < width * height; start++) {
            const board = { width, height, mines };
            if (hasNoGuessLayout(board, start)) assertSound(board, start, mines + start);
            else
              throwsProblem(
                () => generate(board, start, 1),
                new RegExp(`${width}×${height} .*with ${mines === 1 ? '1 mine' : `${mines} mines`} `),
              );
          }
        }
      }
    }
  });

  it('fills long, thin boards', () => {
    for (const across of [1, 2, 3, 4]) {
      for (const mines of [0, 2, 20, 40 * across, 80 * across]) {
        for (const start of [0, 51, 100 * across - 1]) {
          assertSound({ width: across, height: 100, mines }, start, mines);
          assertSound({ width: 100, height: across, mines }, start, mines);
        }
      }
    }
  });

  it('repairs large and dense boards', () => {
    for (const mines of [500, 900, 1200, 1500, 2480]) assertSound({ width: 50, height: 50, mines }, 1275, mines);
    for (let seed = 0; seed < 40; seed++) assertSound({ width: 30, height: 16, mines: 170 }, seed * 12, seed);
  });

  it('leaves only the start safe when all else is mined', () => {
    assertSound({ width: 30, height: 16, mines: 479 }, 100, 1);
  });

  it('refuses a hopeless board at once', () => {
    for (const board of [
      { width: 1000, height: 1000, mines: 999_998 },
      { width: 1000, height: 2, mines: 101 },
    ]) {
      let checks = 0;
      const run = () => noGuessLayout(board, 5, new Random(1), () => ++checks === 1);
      throwsProblem(run, /^Every 1000×\d+ board with \d+ mines needs a guess/);
    }
  });

  it('reports progress that only rises, and stops when told to', () => {
    const board = { width: 300, height: 300, mines: 18_000 };
    const fractions = [];
    noGuessLayout(board, 0, new Random(1), (fraction) => fractions.push(fraction) > 0);
    assert.equal(fractions[0], 0);
    assert.ok(fractions.length > 10 && fractions.at(-1) > 0.8 && fractions.at(-1) <= 1);
    assert.ok(fractions.every((fraction, i) => i === 0 || fraction >= fractions[i - 1]));
    let checks = 0;
    throwsProblem(() => noGuessLayout(board, 0, new Random(1), () => ++checks < 10), /time allowed/);
    assert.equal(checks, 10);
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

describe('the generator’s prover', () => {
  /** The cells that the solver's own one- and two-number rules open. */
  function openedByRules(board, layout, start) {
    const numbers = numbersOf(board, layout);
    const faces = new Uint8Array(layout.length).fill(COVERED);
    for (let safe = protectedCells(board, start, 'opening'); safe.length > 0;) {
      for (const cell of safe) faces[cell] = numbers[cell];
      const facts = new SingleFacts({ ...board, faces });
      const search = new ProofSearch(counter, facts, { near: 0, wants: () => false });
      search.includeAll();
      search.bySimpleRules();
      safe = cellsWhere(faces, (_, cell) => search.knowledge.isMine(cell) === false);
    }
    return faces.filter((face) => face < COVERED).length;
  }

  it('gets stuck just where the solver’s rules for one and two numbers do', () => {
    const board = { width: 12, height: 9, mines: 24 };
    const meter = new WorkMeter(board, () => true);
    const draft = new Draft(board, protectedCells(board, 50, 'opening'), meter);
    const prover = new Prover(draft, meter);
    let stuck = 0;
    for (let seed = 0; seed < 200; seed++) {
      scatter(draft, board.mines, new Random(seed), meter);
      prover.begin();
      if (prover.run()) continue;
      assert.equal(prover.opened, openedByRules(board, draft.toLayout(), 50), `seed ${seed}`);
      stuck++;
    }
    assert.ok(stuck > 100);
  });
});

describe('generateNoGuess', () => {
  it('names what is wrong with its options', () => {
    const good = { ...LEVELS.beginner, start: 0, seed: 1 };
    throwsProblem(() => generateNoGuess(null), /options/);
    throwsProblem(() => generateNoGuess({ ...good, width: 0 }), /width/);
    throwsProblem(() => generateNoGuess({ ...good, mines: 81 }), /0 to 80 mines/);
    throwsProblem(() => generateNoGuess({ ...good, start: 81 }), /Cell 81/);
    throwsProblem(() => generateNoGuess({ ...good, seed: undefined }), /seed/);
  });
});

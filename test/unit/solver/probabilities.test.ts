import assert from 'node:assert/strict';
import { hint, mineProbabilities } from '../../../src/core';
import { LEVELS, neighboursOf } from '../../../src/engine/grid';
import { positionOf } from '../../../src/engine/position';
import { COVERED } from '../../../src/engine/types';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { throwsProblem } from '../helpers';
import {
  allLayouts,
  counter,
  coveredCells,
  hugePosition,
  loadOracle,
  playedPositions,
  position,
  scattered,
  smallPositions,
  tangledPosition,
} from './referee';

function assertChances(plain, expected) {
  const chances = mineProbabilities(plain);
  assert.equal(chances.length, expected.length);
  expected.forEach((wanted, cell) => {
    const chance = chances[cell];
    const certain = [wanted, chance].some((value) => value === 0 || value === 1);
    if (wanted === null ? Number.isNaN(chance) : certain ? chance === wanted : Math.abs(chance - wanted) <= 1e-9)
      return;
    assert.fail(`Cell ${cell} has ${chance}, not ${wanted}, in ${JSON.stringify(plain).slice(0, 600)}`);
  });
}

describe('mine probabilities', () => {
  it('equal brute force on small boards, and refuse just the totals that no layout fits', () => {
    let refused = 0;
    for (const small of smallPositions(700)) {
      for (const mines of [small.mines, small.mines + 1]) {
        const layouts = allLayouts({ ...small, mines });
        const plain = positionOf({ ...small, mines }, small.faces);
        const share = (cell) => layouts.filter((mined) => mined.includes(cell)).length / layouts.length;
        if (layouts.length > 0) {
          assertChances(
            plain,
            Array.from(small.faces, (face, cell) => (face < COVERED ? null : share(cell))),
          );
        } else {
          throwsProblem(() => mineProbabilities(plain), /impossible/);
          throwsProblem(() => hint(plain), /impossible/);
          refused++;
        }
      }
    }
    assert.ok(refused > 100);
  });

  it('use the mine count, and take flags for covered cells', () => {
    assertChances(position(1, '.1...'), [0.5, null, 0.5, 0, 0]);
    assertChances(position(1, 'F1.F.'), [0.5, null, 0.5, 0, 0]);
    assertChances(position(1, '.1.'), [0.5, null, 0.5]);
  });

  it('refuse numbers that contradict each other or the edge', () => {
    for (const plain of [position(1, '0.1'), position(2, '2..'), position(1, '10.'), position(2, '...', '131')]) {
      throwsProblem(() => mineProbabilities(plain), /impossible/);
      throwsProblem(() => hint(plain), /impossible/);
    }
  });

  it('refuse malformed positions', () => {
    const good = position(1, '.1.');
    throwsProblem(() => mineProbabilities(null), /must be an object/);
    for (const rows of [undefined, '.', [], ['...', '...']])
      throwsProblem(() => mineProbabilities({ ...good, rows }), /1 row\./);
    for (const row of ['..', '....', 111])
      throwsProblem(() => mineProbabilities({ ...good, rows: [row] }), /3 characters/);
    for (const row of ['.9.', '.*.', '.é.'])
      throwsProblem(() => mineProbabilities({ ...good, rows: [row] }), /column 2/);
    for (const mines of [-1, 0.5, 4, NaN, '1']) throwsProblem(() => mineProbabilities({ ...good, mines }), /mines/);
    for (const width of [0, 2.5, 1001]) throwsProblem(() => mineProbabilities({ ...good, width }), /width/);
  });

  it('refuse a position that is too tangled, and then answer the next', () => {
    throwsProblem(() => chancesOf(counter, tangledPosition()), /too tangled/);
    assertChances(position(1, '.1.'), [0.5, null, 0.5]);
  });

  it('add up to every number and to the total on 1000×1000, and are certain only of the truth', () => {
    const huge = hugePosition();
    const chances = chancesOf(counter, huge);
    const sum = (cells) => cells.reduce((total, cell) => total + (chances[cell] || 0), 0);
    assert.ok(Math.abs(sum(coveredCells(huge)) - huge.mines) < 1e-4);
    const wrong = huge.faces.findIndex((face, cell) =>
      face < COVERED
        ? !(Math.abs(sum(neighboursOf(huge, cell)) - face) < 1e-9)
        : chances[cell] === 1 - huge.layout[cell],
    );
    assert.equal(wrong, -1);
  });

  describe('against the oracle (skipped without ../shared)', () => {
    let oracle;
    const compare = (plain) => assertChances(plain, oracle.mineProbabilities(plain));

    before(async function () {
      oracle = await loadOracle();
      if (!oracle) this.skip();
    });

    it('agree on its positions', () => {
      assert.ok(oracle.positions.length > 100);
      oracle.positions.forEach(compare);
    });

    it('agree throughout played games', () => {
      for (const board of [LEVELS.beginner, LEVELS.expert, { width: 30, height: 16, mines: 150 }]) {
        for (let seed = 0; seed < 4; seed++) {
          for (const visible of playedPositions(board, seed)) compare(positionOf(board, visible.faces));
        }
      }
    });

    it('agree on hundreds of components, from the fewest mines that fit to the most', () => {
      // Each block holds one mine or two, so that totals near either end lie far out in the tails.
      for (const spare of [0, 40]) {
        const blocks = 150;
        const row = '.1.1.'.repeat(blocks) + '.'.repeat(spare);
        for (const extra of [0, 1, 2, 20, 75, 149, 150, 149 + spare, 150 + spare])
          compare(position(blocks + extra, row));
        for (const mines of [blocks - 1, 2 * blocks + spare + 1]) {
          throwsProblem(() => mineProbabilities(position(mines, row)), /impossible/);
        }
      }
    });

    it('agree on large boards whose total is far from what the numbers suggest', () => {
      const board = { width: 48, height: 48, mines: 600 };
      const { faces } = scattered(board, 3, (x, y) => y % 4 === 1 && [1, 2].includes(x % 5));
      for (const mines of [420, 600, 1150]) compare(positionOf({ ...board, mines }, faces));
    });
  });
});

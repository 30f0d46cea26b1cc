import assert from 'node:assert/strict';
import fc from 'fast-check';
import { neighboursOf } from '../../../src/engine/grid';
import { countMines, randomLayout } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { FIRST_CLICKS } from '../../../src/engine/types';
import { anyField, check } from '../helpers';

describe('randomLayout', () => {
  it('lays exactly the mines asked for, away from the first click', () => {
    check(
      fc.property(anyField, fc.nat(), fc.constantFrom(...FIRST_CLICKS), ({ board }, seed, firstClick) => {
        const cells = board.width * board.height;
        const start = seed % cells;
        const layout = randomLayout(board, new Random(seed), start, firstClick);
        assert.equal(countMines(layout), board.mines);
        if (firstClick !== 'any') assert.equal(layout[start], 0);
        const around = neighboursOf(board, start);
        if (firstClick === 'opening' && board.mines < cells - around.length)
          assert.ok(around.every((cell) => !layout[cell]));
      }),
      1000,
    );
  });

  // `layouts` is the number of ways to choose the mines among the unprotected cells.
  for (const { mines, firstClick, layouts } of [
    { mines: 2, firstClick: 'any', layouts: 36 },
    { mines: 6, firstClick: 'safe', layouts: 28 },
    { mines: 2, firstClick: 'opening', layouts: 10 },
    { mines: 7, firstClick: 'opening', layouts: 8 },
  ]) {
    it(`is uniform over consecutive seeds with ${mines} mines on 3×3, first click “${firstClick}”`, () => {
      const expected = 300;
      const counts = new Map();
      for (let seed = 0; seed < layouts * expected; seed++) {
        const key = randomLayout({ width: 3, height: 3, mines }, new Random(seed), 0, firstClick).join('');
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
      assert.equal(counts.size, layouts);
      const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
      // Four standard deviations above the mean.
      assert.ok(chiSquare < layouts - 1 + 4 * Math.sqrt(2 * (layouts - 1)), `χ² is ${chiSquare}`);
    });
  }
});

describe('Random', () => {
  it('gives each finite number a sequence of its own', () => {
    const seeds = [0, 1, -1, 0.5, 2 ** 32, 2 ** 32 + 1, 1e300];
    const first = (seed) => new Random(seed).next();
    assert.equal(new Set(seeds.map(first)).size, seeds.length);
    assert.equal(first(-0), first(0));
  });
});

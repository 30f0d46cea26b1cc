import assert from 'node:assert/strict';
import { numbersOf, randomLayout } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { COVERED, MINE } from '../../../src/engine/types';
import { findingsFor } from '../../../src/solver/findings';
import { counter } from './referee';

function partlyOpen(board, share, random) {
  const numbers = numbersOf(board, randomLayout(board, random, 0, 'opening'));
  return { ...board, faces: numbers.map((face) => (face !== MINE && random.fraction() < share ? face : COVERED)) };
}

describe('the nearest total that fits', () => {
  it('is the one that trying every total finds, from above, from below and from a gap', () => {
    const random = new Random(1);
    const sides = new Set();
    for (let round = 0; round < 1500; round++) {
      const board = { width: 3 + random.below(4), height: 3 + random.below(3), mines: 1 + random.below(5) };
      const visible = partlyOpen(board, 0.2 + 0.5 * random.fraction(), random);
      const totals = [...visible.faces.keys()];
      const fitting = totals.filter((mines) => counter.count({ ...visible, mines }));
      for (const mines of totals.filter((total) => !fitting.includes(total))) {
        const [nearest] = fitting.toSorted((a, b) => Math.abs(a - mines) - Math.abs(b - mines) || b - a);
        assert.equal(findingsFor(counter, { ...visible, mines }).nearestTotal, nearest);
        sides.add(mines < fitting[0] ? 'below' : mines > fitting.at(-1) ? 'above' : 'gap');
      }
    }
    assert.deepEqual([...sides].sort(), ['above', 'below', 'gap']);
  });

  it('is found however far off the total is', () => {
    const visible = partlyOpen({ width: 100, height: 100, mines: 2000 }, 0.1, new Random(2));
    for (const [mines, step] of [
      [20, -1],
      [9000, 1],
    ]) {
      const { nearestTotal } = findingsFor(counter, { ...visible, mines });
      const fits = [nearestTotal, nearestTotal + step].map((total) => counter.count({ ...visible, mines: total }));
      assert.deepEqual(fits, [true, false]);
    }
  });
});

import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { countMines, minedCells, numbersOf } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { COVERED } from '../../../src/engine/types';
import { rescue } from '../../../src/generator/fair';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { allLayouts, coveredCells, playedPositions, seen, smallPositions } from '../solver/referee';

describe('fair re-deals', () => {
  it('save either end of .1., but no needless guess, certain mine or hopeless chord', () => {
    const random = new Random(1);
    assert.deepEqual(
      [0, 2].map((cell) => minedCells(rescue(seen(1, '.1.'), [cell], random))),
      [[2], [0]],
    );
    assert.equal(rescue(seen(1, '.1...'), [0], random), undefined);
    assert.equal(rescue(seen(2, '1...'), [1], random), undefined);
    assert.equal(rescue(seen(1, '.1.'), [0, 2], random), undefined);
  });

  it('happen just when no cell is safe and the target could be', () => {
    const random = new Random(2);
    for (const visible of smallPositions(600)) {
      const layouts = allLayouts(visible);
      const covered = coveredCells(visible);
      const target = covered[random.below(covered.length)];
      const forced = covered.every((cell) => layouts.some((mined) => mined.includes(cell)));
      const allowed = forced ? layouts.filter((mined) => !mined.includes(target)).map(String) : [];
      const layout = rescue(visible, [target], random);
      assert.ok(layout ? allowed.includes(String(minedCells(layout))) : allowed.length === 0);
    }
  });

  it('keep every open number and the total in Expert games', () => {
    let dealt = 0;
    for (let seed = 0; seed < 10; seed++) {
      for (const visible of playedPositions(LEVELS.expert, seed)) {
        const chances = chancesOf(visible);
        if (chances.includes(0)) continue;
        const target = chances.findIndex((chance) => chance < 1);
        const layout = rescue(visible, [target], new Random(seed));
        assert.deepEqual([countMines(layout), layout[target]], [99, 0]);
        const numbers = numbersOf(visible, layout);
        assert.ok(visible.faces.every((face, cell) => face >= COVERED || face === numbers[cell]));
        dealt++;
      }
    }
    assert.ok(dealt > 10);
  });

  it('are uniform across components of varying size and the cells beside no number', () => {
    for (const visible of [seen(5, '.1.1..1.1....'), seen(5, '.....', '.2.2.', '.....', '.....')]) {
      const target = visible.faces.length - 1;
      const layouts = allLayouts(visible).filter((mined) => !mined.includes(target));
      const counts = new Map(layouts.map((mined) => [String(mined), 0]));
      const [random, each] = [new Random(3), Math.max(20, Math.ceil(5000 / layouts.length))];
      for (let i = 0; i < each * layouts.length; i++) {
        const key = String(minedCells(rescue(visible, [target], random)));
        counts.set(key, counts.get(key) + 1);
      }
      assert.equal(counts.size, layouts.length);
      const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
      assert.ok(chiSquare < layouts.length + 4 * Math.sqrt(2 * layouts.length), `${chiSquare} for ${layouts.length}`);
    }
  });
});

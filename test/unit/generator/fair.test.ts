import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { countMines, layoutOf, minedCells, numbersOf, randomLayout } from '../../../src/engine/layout';
import { Random } from '../../../src/engine/random';
import { COVERED } from '../../../src/engine/types';
import { redealFairly } from '../../../src/generator/fair';
import { chancesOf } from '../../../src/solver/counting/probabilities';
import { allLayouts, counter, coveredCells, playedPositions, seen, smallPositions } from '../solver/referee';

const redeal = (visible, mined, targets, random) =>
  redealFairly(counter, { visible, layout: layoutOf(visible, mined), targets }, random);

describe('fair re-deals', () => {
  it('save either end of .1., but no needless guess, certain mine or hopeless chord', () => {
    const random = new Random(1);
    assert.deepEqual(
      [0, 2].map((cell) => minedCells(redeal(seen(1, '.1.'), [cell], [cell], random))),
      [[2], [0]],
    );
    assert.equal(redeal(seen(1, '.1...'), [0], [0], random), undefined);
    assert.equal(redeal(seen(2, '1...'), [1, 2], [1], random), undefined);
    assert.equal(redeal(seen(1, '.1.'), [0], [0, 2], random), undefined);
  });

  it('happen just when no cell is safe and the target could be', () => {
    const random = new Random(2);
    const outcomes = [0, 0];
    for (const visible of smallPositions(600).filter(({ mines }) => mines > 0)) {
      const layouts = allLayouts(visible);
      const mines = minedCells(visible.layout);
      const target = mines[random.below(mines.length)];
      const forced = coveredCells(visible).every((cell) => layouts.some((mined) => mined.includes(cell)));
      const allowed = forced ? layouts.filter((mined) => !mined.includes(target)).map(String) : [];
      const layout = redeal(visible, mines, [target], random);
      assert.ok(layout ? allowed.includes(String(minedCells(layout))) : allowed.length === 0);
      outcomes[Number(layout !== undefined)]++;
    }
    assert.ok(Math.min(...outcomes) > 50);
  });

  it('move few mines on a large board', () => {
    const board = { width: 300, height: 300, mines: 18_000 };
    const layout = randomLayout(board, new Random(1), 0, 'safe');
    const visible = { ...board, faces: new Uint8Array(layout.length).fill(COVERED) };
    const fresh = redealFairly(counter, { visible, layout, targets: [layout.indexOf(1)] }, new Random(2));
    assert.equal(layout.filter((mine, cell) => mine !== fresh[cell]).length, 2);
  });

  it('keep every open number and the total in Expert games', () => {
    let dealt = 0;
    for (let seed = 0; seed < 10; seed++) {
      for (const visible of playedPositions(LEVELS.expert, seed)) {
        const chances = chancesOf(counter, visible);
        if (chances.includes(0)) continue;
        const target = chances.findIndex((chance, cell) => chance < 1 && visible.layout[cell]);
        const layout = redeal(visible, minedCells(visible.layout), [target], new Random(seed));
        assert.deepEqual([countMines(layout), layout[target]], [99, 0]);
        const numbers = numbersOf(visible, layout);
        assert.ok(visible.faces.every((face, cell) => face >= COVERED || face === numbers[cell]));
        dealt++;
      }
    }
    assert.ok(dealt > 10);
  });

  it('are uniform across components of varying size and the cells beside no number', () => {
    const [row, block] = [seen(5, '.1.1..1.1....'), seen(5, '.....', '.2.2.', '.....', '.....')];
    for (const [visible, target] of [
      [row, 12],
      [row, 0],
      [block, 19],
      [block, 2],
    ]) {
      const fitting = allLayouts(visible);
      const before = fitting.filter((mined) => mined.includes(target));
      const layouts = fitting.filter((mined) => !mined.includes(target));
      const counts = new Map(layouts.map((mined) => [String(mined), 0]));
      const [random, each] = [new Random(3), Math.max(20, Math.ceil(5000 / layouts.length))];
      for (let i = 0; i < each * layouts.length; i++) {
        const key = String(minedCells(redeal(visible, before[random.below(before.length)], [target], random)));
        counts.set(key, counts.get(key) + 1);
      }
      assert.equal(counts.size, layouts.length);
      const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
      assert.ok(chiSquare < layouts.length + 4 * Math.sqrt(2 * layouts.length), `${chiSquare} for ${layouts.length}`);
    }
  });
});

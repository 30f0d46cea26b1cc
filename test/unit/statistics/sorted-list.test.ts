import assert from 'node:assert/strict';
import { Random } from '../../../src/engine/random';
import { listByDate } from '../../../src/statistics/sorted-list';

describe('a sorted list', () => {
  it('equals a stable sort, whenever it is read', () => {
    const random = new Random(1);
    for (const readEvery of [1, 7, 400, 3000]) {
      const [list, added] = [listByDate(), []];
      for (let id = 1; id <= Math.min(3000, 300 * readEvery); id++) {
        added.push({ id, date: random.below(2) ? id : random.below(500) });
        list.add(added.at(-1));
        if (id % readEvery === 0)
          assert.deepEqual(
            list.items,
            added.toSorted((a, b) => a.date - b.date),
          );
      }
    }
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { freshId } from '../../../src/engine/random';
import { readGameFile } from '../../../src/formats/read-file';
import { isImported } from '../../../src/statistics/imported';
import { ResultSet } from '../../../src/statistics/result-set';
import { FIRST_VIEW, statisticsInSteps } from '../../../src/statistics/statistics';
import { inSlices } from '../../../src/storage/in-slices';

const BOARD = { width: 9, height: 9, mines: 10 };
const game = (id, date, won, ms) => ({
  ...BOARD,
  mode: 'classic',
  assisted: false,
  right: 0,
  bv: 9,
  id,
  date,
  won,
  ms,
});
const IMPORTED = [
  game('file-a-1', 2, false, 5),
  game('file-b-1', 4, true, 700),
  game('0123456789abcdef', 1000, true, 800),
];
const chosenOf = async (results, trend) =>
  (await inSlices(statisticsInSteps(new ResultSet(results), { ...FIRST_VIEW, trend }))).statistics.chosen;

describe('imported games', () => {
  it('are told from those that were played here', () => {
    const { record } = readGameFile(fs.readFileSync('test/fixtures/inputs/version-2.evf'), 'a.evf');
    assert.deepEqual([record, { id: freshId(), date: 1 }].map(isImported), [true, false]);
  });

  it('give a best time and a rank, and leave the wins, the streak and the day alone', () => {
    const own = [game('a', 1, true, 900), game('b', 3, true, 950)];
    const set = new ResultSet([...own, ...IMPORTED]);
    assert.deepEqual(set.standing(BOARD, { mode: 'classic' }).unaided, {
      games: 2,
      wins: 2,
      streak: 2,
      bestStreak: 2,
      bestMs: 700,
    });
    assert.deepEqual([set.since(0), set.rankOf(own[0]).place], [{ games: 2, wins: 2 }, 3]);
  });

  it('are in the history, but not in the trend of the win rate', async () => {
    const own = [game('a', 1, true, 900), game('b', 3, true, 950)];
    const { games, history, trend } = await chosenOf([...own, ...IMPORTED], 'winRate');
    assert.deepEqual([games, history.length, trend.points.map(({ value }) => value)], [5, 5, [100, 100]]);
    assert.equal((await chosenOf(IMPORTED, 'winRate')).trend.measure, 'time');
  });
});

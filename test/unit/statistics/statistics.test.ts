import assert from 'node:assert/strict';
import { patternStatistics } from '../../../src/statistics/patterns';
import { FIRST_VIEW, statisticsInSteps } from '../../../src/statistics/statistics';
import { resultSetOf } from '../games';
import { WALL } from '../helpers';

describe('statistics', () => {
  const result = (ms, more) => ({
    ...WALL.board,
    mode: 'classic',
    assisted: false,
    won: true,
    solvedBv: 2,
    left: 2,
    right: 0,
    chord: 0,
    ms,
    ...more,
  });

  function shown(all, view) {
    const steps = statisticsInSteps(resultSetOf(all), { ...FIRST_VIEW, ...view });
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value.statistics;
  }

  it('keeps categories apart, and sums up the newest', () => {
    const losses = ['forced', 'mistake', undefined].map((loss) => result(1, { won: false, loss }));
    const wins = [700, 100, 600, 200, 500, 300].map((ms) => result(ms));
    const all = [result(5, { assisted: true }), result(5, { mode: 'fair' }), ...wins, ...losses, result(400)];
    const { categories, chosen } = shown(all, { historyLength: 2 });
    const msOf = (list) => list.map(({ ms }) => ms);
    assert.deepEqual(
      categories.map(({ games }) => games),
      [10, 1, 1],
    );
    assert.deepEqual(chosen.tally, { games: 10, wins: 7, streak: 1, bestStreak: 6, bestMs: 100 });
    assert.deepEqual([chosen.trends.length, shown(losses, {}).chosen.trends], [4, ['winRate']]);
    assert.deepEqual(
      [msOf(shown(all, { sortKey: 'time', isAscending: true, historyLength: 5 }).chosen.history), msOf(chosen.history)],
      [
        [100, 200, 300, 400, 500],
        [400, 1],
      ],
    );
    assert.deepEqual(chosen.recent, [{ wins: 5, bestMs: 200, meanMs: 400 }]);
  });

  it('keeps flagging apart from no-flag, on request', () => {
    const all = [result(100), result(200, { right: 3 }), result(300, { right: 1, won: false })];
    const tallies = ['all', 'flagging', 'no-flag'].map((style) => shown(all, { style }).chosen.tally);
    assert.deepEqual(
      tallies.map(({ games, bestMs }) => [games, bestMs]),
      [
        [3, 100],
        [2, 200],
        [1, 100],
      ],
    );
  });

  it('gives a trend over real dates with its moving average, and averages a long one in runs', () => {
    const trend = (count, measure) =>
      shown(
        Array.from({ length: count }, (_, i) => result(1000 * (i + 1), { won: i !== 1 })),
        { trend: measure },
      ).chosen.trend;
    assert.deepEqual(trend(3, 'time').points, [
      { date: 0, value: 1, average: 1 },
      { date: 2, value: 3, average: 2 },
    ]);
    assert.deepEqual(
      trend(2, 'winRate').points.map(({ average }) => average),
      [100, 50],
    );
    const long = trend(801, 'time');
    assert.deepEqual(
      [long.points.length, long.gamesAPoint, long.points.at(-1)],
      [400, 2, { date: 800, value: 800.5, average: 789.5 }],
    );
  });

  it('times each pattern beside the player’s usual wait, and says when there is too little to tell', () => {
    const game = (wait, more) => ({
      waits: { satisfied: [200, 200, 200], '1-2-1': Array(4).fill(wait), chain: [] },
      slowMoves: [],
      ...more,
    });
    const games = [...Array(4).fill(game(1200)), ...Array(3).fill(game(600)), game(600, { killedBy: 'chain' })];
    const { usualWaitMs, patterns } = patternStatistics(games);
    assert.equal(usualWaitMs, 200);
    assert.deepEqual(patterns[1], {
      pattern: '1-2-1',
      met: 32,
      losses: 0,
      medianMs: 900,
      trend: 0.5,
    });
    assert.deepEqual(patterns[2], { pattern: 'chain', met: 0, losses: 1 });
    assert.equal(patternStatistics(games.slice(0, 2)).usualWaitMs, undefined);
  });

  it('counts the days in a row whose first game was won unaided', () => {
    const days = ['2026-02-27', '2026-02-28', '2026-03-01'].map((daily) => result(1, { daily }));
    assert.deepEqual(
      ['01', '02', '03'].map((day) => resultSetOf(days).dailyStreak(`2026-03-${day}`)),
      [3, 3, 0],
    );
    for (const spoilt of [{ won: false }, { assisted: true }]) {
      assert.equal(resultSetOf([{ ...days[1], ...spoilt }, ...days]).dailyStreak('2026-03-01'), 1);
    }
  });
});

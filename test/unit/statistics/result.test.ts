import assert from 'node:assert/strict';
import { resultOf } from '../../../src/statistics/result';
import { resultSetOf } from '../games';
import { recordOf, throwsProblem, WALL } from '../helpers';

describe('results', () => {
  it('come from the first end of a game', () => {
    const record = recordOf();
    record.events.push({ ms: 0, kind: 'open', cell: 0 });
    throwsProblem(() => resultOf(record), /not finished/);
    record.events.push({ ms: 7, kind: 'open', cell: 2 }, { ms: 7, kind: 'undo' }, { ms: 9, kind: 'open', cell: 4 });
    const { won, assisted, ms } = resultOf(record);
    assert.deepEqual({ won, assisted, ms }, { won: false, assisted: false, ms: 7 });
  });

  it('are tallied by board and mode, assisted games apart', () => {
    const result = (won, ms, other) => ({ ...WALL.board, mode: 'classic', assisted: false, won, ms, ...other });
    const others = [{ assisted: true }, { mines: 4 }, { mode: 'fair' }].map((other) => result(true, 2, other));
    const results = [result(true, 9), result(true, 5), result(false, 1), ...others, result(true, 7)];
    assert.deepEqual(resultSetOf(results).standing(WALL.board, { mode: 'classic' }), {
      unaided: { games: 4, wins: 3, streak: 1, bestStreak: 2, bestMs: 5 },
      assisted: { games: 1, wins: 1, streak: 1, bestStreak: 1, bestMs: 2 },
    });
  });
});

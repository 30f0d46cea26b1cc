import assert from 'node:assert/strict';
import { kindOf, ORIGINS } from '../../../src/engine/kinds';
import { WALL } from '../helpers';

describe('kinds of game', () => {
  it('include every origin that a release has stored, each assisted as it was', () => {
    const released = { new: false, daily: false, retry: true, replay: true, shared: true, lesson: true };
    const kinds = ORIGINS.filter((origin) => origin in released).map((origin) => [
      origin,
      kindOf({ ...WALL, origin }).assisted,
    ]);
    assert.deepEqual(Object.fromEntries(kinds), released);
  });

  it('keep the day, and its safe first click, in a retry of the daily board', () => {
    const { day, firstClickOpensStart, assisted } = kindOf({ ...WALL, origin: 'retry', daily: '2026-01-31' });
    assert.deepEqual([day, firstClickOpensStart, assisted], ['2026-01-31', true, true]);
  });
});

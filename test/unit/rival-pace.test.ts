import assert from 'node:assert/strict';
import { LEVELS } from '../../src/engine/grid';
import { Playback } from '../../src/engine/playback';
import { isPace, shareAt } from '../../src/engine/rival';
import { rivalPaceOf } from '../../src/engine/rival-pace';
import { simulatedGame } from '../support/simulated-player';

describe('a rival’s pace', () => {
  it('stays within one point of the share that was open at each time', () => {
    const points = 32;
    let wins = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const record = simulatedGame({ board: LEVELS.beginner, seed });
      const { game, ms } = Playback.of(record);
      if (game.status !== 'won') continue;
      wins++;
      const rival = { ms, pace: rivalPaceOf(record, points) };
      assert.ok(rival.pace.length === points && isPace(rival.pace, ms));
      for (let time = 0; time < ms + 200; time += 199) {
        const then = Playback.of(record, record.events.filter((event) => event.ms <= time).length);
        assert.ok(Math.abs(shareAt(rival, time) - then.game.openCount / game.openCount) <= 1 / points, `seed ${seed}`);
      }
    }
    assert.ok(wins >= 5);
  });
});

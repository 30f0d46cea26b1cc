import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { COVERED, FLAG, QUESTION } from '../../../src/engine/types';
import { play, playWall, rowsOf, useMachine } from '../helpers';

describe('GameSlot', () => {
  const machine = useMachine();
  let host, slot;
  beforeEach(async () => {
    host = machine().startHost();
    slot = await host.open();
  });

  describe('the clock', () => {
    it('runs from the first opened cell to the end', () => {
      playWall(slot);
      slot.perform({ kind: 'flag', cell: 2 });
      host.clock.ms += 9000;
      play(slot, 0);
      host.clock.ms += 1500.7;
      play(slot, 4);
      host.clock.ms += 9000;
      assert.deepEqual([slot.parts.live.game.status, slot.parts.live.ms], ['won', 1500]);
    });

    it('stands while the board is hidden', () => {
      playWall(slot, 0);
      host.clock.ms += 5000;
      slot.setWatched(false);
      host.clock.ms += 60_000;
      slot.setWatched(true);
      assert.equal(slot.parts.live.ms, 5000);
      host.clock.ms += 1000;
      assert.equal(slot.parts.live.ms, 6000);
    });

    it('stands in a pause, which takes no move and outlasts hiding', () => {
      playWall(slot, 0);
      const { live } = slot.parts;
      const before = [rowsOf(live.game), live.cursor];
      live.setPaused(true);
      slot.setWatched(false);
      slot.setWatched(true);
      host.clock.ms += 5000;
      play(slot, 4);
      slot.perform({ kind: 'flag', cell: 2 });
      slot.perform({ kind: 'undo' });
      slot.perform({ kind: 'moveCursor', motion: 'right' });
      assert.deepEqual([live.paused, live.ms, rowsOf(live.game), live.cursor], [true, 0, ...before]);
    });
  });

  it('lays the mines around the first click', () => {
    play(slot, 40);
    assert.deepEqual([slot.parts.live.game.board, slot.parts.live.game.faces[40]], [LEVELS.beginner, 0]);
  });

  it('chords on a satisfied number only where that is allowed', () => {
    playWall(slot, 3);
    slot.perform({ kind: 'flag', cell: 2 });
    slot.perform({ kind: 'flag', cell: 7 });
    host.settings.chordOnClick = false;
    slot.perform({ kind: 'reveal', cell: 3 });
    assert.equal(rowsOf(slot.parts.live.game)[0], '..F2.');
    slot.perform({ kind: 'openOrChord', cell: 3 });
    assert.equal(rowsOf(slot.parts.live.game)[0], '..F20');
  });

  it('cycles through a question mark by setting', () => {
    const flag = () => (slot.perform({ kind: 'flag', cell: 0 }), slot.parts.live.game.faces[0]);
    assert.deepEqual([flag(), flag()], [FLAG, COVERED]);
    host.settings.questionMarks = true;
    assert.deepEqual([flag(), flag(), flag()], [FLAG, QUESTION, COVERED]);
  });

  it('retries the same mines, as an assisted game', () => {
    playWall(slot, 0, 2);
    const former = slot.parts.live;
    slot.perform({ kind: 'retry' });
    const { playback, game, start, record } = slot.parts.live;
    assert.deepEqual(
      [playback.layout, playback.assisted, game.status, start],
      [former.playback.layout, true, 'ready', 0],
    );
    assert.notEqual(record.id, former.record.id);
  });

  it('makes a game assisted by retrying it, since the retry can show its mines', async () => {
    playWall(slot, 0);
    slot.perform({ kind: 'retry' });
    play(slot, 2);
    await slot.perform({ kind: 'takeBack' });
    assert.deepEqual([slot.parts.live.game.status, slot.parts.live.playback.assisted], ['playing', true]);
  });

  it('never offers a mine as the cell to start from', () => {
    playWall(slot, 2);
    assert.equal(slot.parts.live.start, undefined);
    slot.perform({ kind: 'undo' });
    assert.equal(slot.parts.live.start, undefined);
  });

  it('gives up a paused game, but not an untouched one', () => {
    slot.perform({ kind: 'giveUp' });
    assert.equal(slot.parts.live.game.status, 'ready');
    playWall(slot, 0);
    slot.perform({ kind: 'pause' });
    slot.perform({ kind: 'giveUp' });
    assert.equal(slot.parts.live.game.status, 'lost');
  });

  it('takes an unfinished game back with its time, unassisted, even after two new boards', async () => {
    playWall(slot, 0);
    const { id } = slot.parts.live.record;
    host.clock.ms += 3000;
    slot.perform({ kind: 'newGame' });
    slot.perform({ kind: 'newGame', board: LEVELS.expert });
    host.clock.ms += 9000;
    await slot.perform({ kind: 'undo' });
    await host.settled();
    const { record, ms, playback, paused } = slot.parts.live;
    assert.deepEqual(
      [record.id, ms, playback.assisted, paused, host.services.saves.unfinished.hasAny],
      [id, 3000, false, false, false],
    );
  });

  it('swaps two games in progress on a take-back', async () => {
    const takeBack = async () => (await slot.perform({ kind: 'takeBack' }), slot.view.id);
    const ids = [playWall(slot, 0), playWall(slot, 0)];
    assert.deepEqual([await takeBack(), await takeBack()], ids);
  });

  it('applies a new level to an untouched board only', () => {
    const setLevel = (level) => {
      const former = host.services.settings();
      host.settings.level = level;
      slot.applySettings(former);
      return slot.parts.live.game.board;
    };
    assert.deepEqual(setLevel('expert'), LEVELS.expert);
    slot.perform({ kind: 'flag', cell: 0 });
    assert.deepEqual(setLevel('intermediate'), LEVELS.expert);
  });
});

import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/grid';
import { COVERED, FLAG, QUESTION } from '../../../src/engine/types';
import { play, playWall, rowsOf, useMachine } from '../helpers';

describe('GameSlot', () => {
  const machine = useMachine();
  let host, table;
  beforeEach(async () => {
    host = machine().startHost();
    table = await host.open();
  });

  describe('the clock', () => {
    it('runs from the first opened cell to the end', () => {
      playWall(table);
      table.flag(2);
      host.clock.ms += 9000;
      play(table, 0);
      host.clock.ms += 1500.7;
      play(table, 4);
      host.clock.ms += 9000;
      assert.deepEqual([table.session.game.status, table.session.ms], ['won', 1500]);
    });

    it('stands while the board is hidden', () => {
      playWall(table, 0);
      host.clock.ms += 5000;
      table.setWatched(false);
      host.clock.ms += 60_000;
      table.setWatched(true);
      assert.equal(table.session.ms, 5000);
      host.clock.ms += 1000;
      assert.equal(table.session.ms, 6000);
    });

    it('stands in a pause, which takes no move and outlasts hiding', () => {
      playWall(table, 0);
      const { session } = table;
      const before = [rowsOf(session.game), session.cursor];
      session.setPaused(true);
      table.setWatched(false);
      table.setWatched(true);
      host.clock.ms += 5000;
      play(table, 4);
      table.flag(2);
      table.undo();
      table.moveCursor('right');
      assert.deepEqual([session.paused, session.ms, rowsOf(session.game), session.cursor], [true, 0, ...before]);
    });
  });

  it('lays the mines around the first click', () => {
    play(table, 40);
    assert.deepEqual([table.session.game.board, table.session.game.faces[40]], [LEVELS.beginner, 0]);
  });

  it('chords on a satisfied number only where that is allowed', () => {
    playWall(table, 3);
    table.flag(2);
    table.flag(7);
    table.reveal(3, false);
    assert.equal(rowsOf(table.session.game)[0], '..F2.');
    table.reveal(3, true);
    assert.equal(rowsOf(table.session.game)[0], '..F20');
  });

  it('cycles through a question mark by setting', () => {
    const flag = () => (table.flag(0), table.session.game.faces[0]);
    assert.deepEqual([flag(), flag()], [FLAG, COVERED]);
    host.settings.questionMarks = true;
    assert.deepEqual([flag(), flag(), flag()], [FLAG, QUESTION, COVERED]);
  });

  it('retries the same mines, as an assisted game', () => {
    playWall(table, 0, 2);
    const former = table.session;
    table.retry();
    const { playback, game, start, record } = table.session;
    assert.deepEqual(
      [playback.layout, playback.assisted, game.status, start],
      [former.playback.layout, true, 'ready', 0],
    );
    assert.notEqual(record.id, former.record.id);
  });

  it('makes a game assisted by retrying it, since the retry can show its mines', () => {
    playWall(table, 0);
    table.retry();
    play(table, 2);
    table.takeBack();
    assert.deepEqual([table.session.game.status, table.session.playback.assisted], ['playing', true]);
  });

  it('never offers a mine as the cell to start from', () => {
    playWall(table, 2);
    assert.equal(table.session.start, undefined);
    table.undo();
    assert.equal(table.session.start, undefined);
  });

  it('gives up a paused game, but not an untouched one', () => {
    table.giveUp();
    assert.equal(table.session.game.status, 'ready');
    playWall(table, 0);
    table.session.setPaused(true);
    table.giveUp();
    assert.equal(table.session.game.status, 'lost');
  });

  it('takes an abandoned game back with its time, unassisted, even after two new boards', () => {
    playWall(table, 0);
    const { id } = table.session.record;
    host.clock.ms += 3000;
    table.newGame();
    table.newGame(LEVELS.expert);
    host.clock.ms += 9000;
    table.undo();
    const { record, ms, playback, paused } = table.session;
    assert.deepEqual([record.id, ms, playback.assisted, paused, table.canTakeBack], [id, 3000, false, false, false]);
  });

  it('swaps two games in progress on a take-back', () => {
    const begin = () => (playWall(table, 0), table.session.record.id);
    const takeBack = () => (table.takeBack(), table.session.record.id);
    const ids = [begin(), begin()];
    assert.deepEqual([takeBack(), takeBack()], ids);
  });

  it('applies a new level to an untouched board only', () => {
    const setLevel = (level) => {
      const former = host.services.settings();
      host.settings.level = level;
      table.applySettings(former);
      return table.session.game.board;
    };
    assert.deepEqual(setLevel('expert'), LEVELS.expert);
    table.flag(0);
    assert.deepEqual(setLevel('intermediate'), LEVELS.expert);
  });
});

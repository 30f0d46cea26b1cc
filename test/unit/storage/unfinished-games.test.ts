import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { continuedRecord } from '../../../src/play/new-records';
import { MOST_UNFINISHED } from '../../../src/storage/saves/unfinished-games';
import { clockTime, shareCleared, timeAgo } from '../../../src/wording/progress';
import { flag, play, playWall, recordOf, TODAY, useMachine, WALL } from '../helpers';

describe('unfinished games', () => {
  const machine = useMachine();
  let host, slot;
  beforeEach(async () => {
    host = machine().startHost();
    slot = await host.open();
  });
  const newBoard = () => slot.perform({ kind: 'newGame' });

  it('keep every game through New, Space, New, newest first, and through a restart', async () => {
    const first = playWall(slot, 0);
    host.clock.ms += 7000;
    slot.perform({ kind: 'newGame', board: { width: 30, height: 16, mines: 99 } });
    slot.perform({ kind: 'openOrChord' });
    const second = slot.view.id;
    newBoard();
    const next = await host.restart();
    await next.open();
    const games = await next.unfinished();
    assert.deepEqual(await next.unfinishedIds(), [second, first]);
    assert.deepEqual([games[1].summary.board, games[1].summary.opened, games[1].summary.ms], [WALL.board, 6, 7000]);
  });

  it('keep no board on which nothing is open, no lesson and no game that is over', async () => {
    flag(slot, 0);
    slot.load({ ...recordOf(), origin: 'lesson' });
    play(slot, 0);
    playWall(slot, 0, 4);
    newBoard();
    await host.settled();
    assert.deepEqual([await host.unfinishedIds(), machine().list('games/work').length], [[], 1]);
  });

  it('take a position that is played on from twice as one game', async () => {
    const real = playWall(slot, 0);
    const record = slot.view.record();
    for (let presses = 0; presses < 2; presses++) slot.load(continuedRecord(record, 2));
    assert.deepEqual(await host.unfinishedIds(), [real]);
    flag(slot, 2);
    const played = slot.view.id;
    slot.load(continuedRecord(record, 2));
    assert.deepEqual(await host.unfinishedIds(), [played, real]);
  });

  it('keep both games when the sidebar moves to the panel twice', async () => {
    const sidebar = await host.open('sidebar');
    const ids = [playWall(slot, 0), playWall(sidebar, 4)];
    for (let presses = 0; presses < 2; presses++) sidebar.moveTo(slot);
    assert.deepEqual(await host.unfinishedIds(), ids.toReversed());
  });

  it('give back one game for a double press', async () => {
    const ids = [playWall(slot, 0), playWall(slot, 4)];
    newBoard();
    await Promise.all([slot.perform({ kind: 'undo' }), slot.perform({ kind: 'undo' })]);
    assert.deepEqual([slot.view.id, await host.unfinishedIds()], [ids[1], [ids[0]]]);
  });

  it('lose no move to a double click on Undo, or to a key that is held', async () => {
    const id = playWall(slot, 0);
    flag(slot, 2);
    newBoard();
    for (const ms of [0, 500, 30, 300, 300]) {
      host.clock.ms += ms;
      await slot.perform({ kind: 'undo' });
    }
    assert.deepEqual([slot.view.id, slot.view.assisted], [id, false]);
    host.clock.ms += 1000;
    slot.perform({ kind: 'undo' });
    assert.equal(slot.view.assisted, true);
  });

  it('give up a result that could not be stored before they are discarded, with the date of its game', async () => {
    host.files.failWrites('replays');
    const id = playWall(slot, 0, 2);
    slot.perform({ kind: 'undo' });
    newBoard();
    const next = await host.restart();
    await next.open();
    const [game] = await next.unfinished();
    await next.services.saves.unfinished.discard(game);
    await next.settled();
    assert.deepEqual(
      [(await next.results()).map((result) => [result.id, result.date]), await next.unfinishedIds()],
      [[[id, game.save.lastPlayed]], []],
    );
  });

  it('forget another window’s game once its untouched copy is discarded', async () => {
    playWall(slot, 0);
    await host.settled();
    const other = machine().startHost();
    (await other.open()).perform({ kind: 'newGame' });
    const games = await other.unfinished();
    await other.services.saves.unfinished.discard(games[0]);
    assert.deepEqual([games.length, await other.unfinishedIds()], [1, []]);
  });

  it('can be taken or discarded, by one window only', async () => {
    const ids = [playWall(slot, 0), playWall(slot, 4), playWall(slot, 0)];
    newBoard();
    await host.settled();
    const other = machine().startHost();
    await other.open();
    const [mine, theirs] = [await host.unfinished(), await other.unfinished()];
    const { unfinished } = host.services.saves;
    await unfinished.discard(mine[0]);
    assert.equal((await unfinished.take(mine[2], 'panel')).record.id, ids[0]);
    for (const index of [0, 2])
      assert.equal(await other.services.saves.unfinished.take(theirs[index], 'panel'), undefined);
    assert.deepEqual(await host.unfinishedIds(), [ids[1]]);
  });

  it('leave out one that is damaged, and say where it is kept', async () => {
    const ids = [playWall(slot, 0), playWall(slot, 4)];
    newBoard();
    const next = await host.restart();
    const newest = machine()
      .list('games/work')
      .filter((file) => path.basename(file).startsWith('unfinished.'))
      .sort()[1];
    fs.writeFileSync(newest, 'nonsense\n');
    const restored = await next.open();
    await restored.perform({ kind: 'takeBack' });
    assert.deepEqual([restored.view.id, machine().list('kept-aside').length], [ids[0], 1]);
    assert.match(next.problems.join(), /is damaged/);
  });

  for (const isDiskFull of [false, true]) {
    it(`keep a long game, today’s daily and the newest through 100 restarts${isDiskFull ? ' on a full disk' : ''}`, async () => {
      if (isDiskFull) host.files.failWrites();
      const begin = (ms, more) => {
        slot.load({ ...recordOf(), ...more });
        play(slot, 0);
        host.clock.ms += ms;
        return slot.view.id;
      };
      const yesterday = begin(0, { origin: 'daily', daily: '2026-01-30' });
      const wanted = [begin(3_600_000), begin(0, { origin: 'daily', daily: TODAY })];
      for (let count = 0; count < 100; count++) begin(2000);
      wanted.push(begin(0));
      newBoard();
      await host.settled();
      const kept = await host.unfinishedIds();
      assert.deepEqual([kept.length, kept.includes(yesterday)], [MOST_UNFINISHED, false]);
      assert.deepEqual(
        kept.filter((id) => wanted.includes(id)),
        wanted.toReversed(),
      );
      assert.equal(machine().list('games/work').length, isDiskFull ? 0 : MOST_UNFINISHED + 1);
    });
  }

  it('are worded by share, time and age', () => {
    const board = { width: 30, height: 16, mines: 99 };
    assert.deepEqual(
      [0, 1, 190, 380].map((opened) => shareCleared(board, opened)),
      ['0', '<1', '49', '99'].map((share) => `${share}% cleared`),
    );
    assert.deepEqual([999, 61_000, 3_909_000].map(clockTime), ['0:00', '1:01', '1:05:09']);
    assert.deepEqual(
      [-5, 59_000, 120_000, 90_000_000].map((ms) => timeAgo(ms, 'en')),
      ['just now', 'just now', '2 minutes ago', '1 day ago'],
    );
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { standingOf } from '../../../src/statistics/result';
import { play, playWall, useMachine, WALL } from '../helpers';

const [WIN, LOSS] = [
  [0, 4],
  [0, 2],
];

describe('stored results', () => {
  const machine = useMachine();
  let host, table;
  beforeEach(async () => {
    host = machine().startHost();
    table = await host.open();
  });

  async function finish(...games) {
    for (const cells of games) {
      playWall(table, ...cells);
      await host.settled();
      // Results are ordered by the millisecond at which they ended.
      await delay(2);
    }
  }

  async function outcomes(of) {
    await of.settled();
    return (await of.services.results.all()).map(({ won }) => won);
  }

  it('keep three wins and a loss through an undo and a reload', async () => {
    await finish(WIN, WIN, WIN, LOSS);
    table.undo();
    const next = await host.restart();
    const restored = await next.open();
    next.clock.ms += 1000;
    const { game, ms, playback } = restored.session;
    assert.deepEqual([game.status, ms, playback.assisted], ['playing', 1000, true]);
    play(restored, 4);
    assert.equal(game.status, 'won');
    assert.deepEqual(await outcomes(next), [true, true, true, false]);
  });

  it('hold a game once, with its moves, through undo, redo and reloads', async () => {
    await finish(WIN);
    const { id, events } = table.session.record;
    table.undo();
    table.session.redo();
    const next = await host.restart();
    await next.open();
    assert.deepEqual(await outcomes(next), [true]);
    assert.deepEqual((await next.services.results.load(id)).events, events.slice(0, 3));
  });

  it('count retried and undone games apart', async () => {
    await finish(LOSS);
    table.retry();
    play(table, ...WIN);
    playWall(table, 0);
    table.undo();
    play(table, ...WIN);
    await host.settled();
    const { unaided, assisted } = standingOf(await host.services.results.all(), WALL.board, 'classic');
    assert.deepEqual([unaided.games, unaided.wins, assisted.games, assisted.wins], [1, 0, 2, 2]);
  });

  it('add up across two hosts that finish at once', async () => {
    const other = machine().startHost();
    const tables = [table, await other.open()];
    for (let i = 0; i < 10; i++) for (const each of tables) playWall(each, ...WIN);
    await other.settled();
    for (const each of [host, other, machine().startHost()]) {
      assert.deepEqual([await outcomes(each), each.problems], [Array(20).fill(true), []]);
    }
  });

  it('count while they cannot be written, and are written with the next one', async () => {
    host.files.failWrites('replays');
    await finish(WIN);
    assert.deepEqual(host.problems, ['The result could not be saved, but you can play on. The disk is full.']);
    assert.deepEqual(await outcomes(host), [true]);
    host.files.mend();
    await finish(LOSS);
    assert.deepEqual(await outcomes(machine().startHost()), [true, false]);
  });

  it('are stored by the next host when the save alone was written', async () => {
    host.files.failWrites('replays');
    await finish(WIN);
    const next = await host.restart();
    await next.open();
    assert.deepEqual(await outcomes(next), [true]);
  });

  it('are worked out again when the index is damaged', async () => {
    await finish(WIN, LOSS);
    fs.writeFileSync(path.join(machine().root, 'index-1.jsonl'), '{"id":1}\n{"id');
    assert.deepEqual(await outcomes(machine().startHost()), [true, false]);
  });

  it('leave out an unreadable replay, and say so once', async () => {
    await finish(WIN);
    fs.writeFileSync(path.join(machine().root, 'replays', 'bad.minesweeper'), 'nonsense');
    assert.deepEqual(await outcomes(host), [true]);
    assert.equal(host.problems.length, 1);
    assert.match(host.problems[0], /bad\.minesweeper cannot be read/);
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { summariserOf } from '../../../src/jobs/summariser';
import { Results } from '../../../src/storage/results/results';
import { scripted } from '../games';
import { play, playWall, useMachine, WALL } from '../helpers';

const [WIN, LOSS] = [
  [0, 4],
  [0, 2],
];

describe('stored results', () => {
  const machine = useMachine();
  let host, slot;
  beforeEach(async () => {
    host = machine().startHost();
    slot = await host.open();
  });

  async function finish(...games) {
    for (const cells of games) {
      playWall(slot, ...cells);
      await host.settled();
      // Results are ordered by the millisecond at which they ended.
      await delay(2);
    }
  }

  async function outcomes(of) {
    await of.settled();
    return (await of.results()).map(({ won }) => won);
  }

  it('keep three wins and a loss through an undo and a reload', async () => {
    await finish(WIN, WIN, WIN, LOSS);
    slot.perform({ kind: 'undo' });
    const next = await host.restart();
    const restored = await next.open();
    next.clock.ms += 1000;
    const { game, ms, playback } = restored.parts.live;
    assert.deepEqual([game.status, ms, playback.assisted], ['playing', 1000, true]);
    play(restored, 4);
    assert.equal(game.status, 'won');
    assert.deepEqual(await outcomes(next), [true, true, true, false]);
  });

  it('hold a game once, with its moves, through undo, redo and reloads', async () => {
    await finish(WIN);
    const { id, events } = slot.parts.live.record;
    slot.perform({ kind: 'undo' });
    slot.perform({ kind: 'redo' });
    const next = await host.restart();
    await next.open();
    assert.deepEqual(await outcomes(next), [true]);
    assert.deepEqual(
      (await next.stored(id)).events,
      events.filter(({ kind }) => kind !== 'stored'),
    );
  });

  it('count retried and undone games apart', async () => {
    await finish(LOSS);
    slot.perform({ kind: 'retry' });
    play(slot, ...WIN);
    playWall(slot, 0);
    slot.perform({ kind: 'undo' });
    play(slot, ...WIN);
    await host.settled();
    const { unaided, assisted } = (await host.services.results.read()).standing(WALL.board, { mode: 'classic' });
    assert.deepEqual([unaided.games, unaided.wins, assisted.games, assisted.wins], [1, 0, 2, 2]);
  });

  it('add up across two hosts that finish at once', async () => {
    const other = machine().startHost();
    const slots = [slot, await other.open()];
    for (let i = 0; i < 10; i++) for (const each of slots) playWall(each, ...WIN);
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
    fs.writeFileSync(path.join(machine().root, 'index-3', '0.jsonl'), '{"id":1}\n{"id');
    assert.deepEqual(await outcomes(machine().startHost()), [true, false]);
  });

  it('leave out an unreadable replay, and say so once', async () => {
    await finish(WIN);
    fs.writeFileSync(path.join(machine().root, 'replays', 'bad.minesweeper'), 'nonsense');
    const next = await host.restart();
    assert.deepEqual([await outcomes(next), await outcomes(next), next.problems.length], [[true], [true], 1]);
    assert.match(next.problems[0], /bad\.minesweeper cannot be read/);
  });

  it('keep what was played after an undo of the ending, and count the first ending', async () => {
    await finish(LOSS);
    slot.perform({ kind: 'undo' });
    play(slot, 4);
    assert.deepEqual(await outcomes(host), [false]);
    assert.deepEqual(
      (await host.stored(slot.view.id)).events.map(({ kind }) => kind),
      ['deal', 'open', 'open', 'undo', 'open'],
    );
  });

  it('keep the longer way, and say so, where two windows play on from one undone ending', async () => {
    await finish(LOSS);
    slot.perform({ kind: 'undo' });
    await host.settled();
    const other = machine().startHost();
    const copy = await other.open();
    await other.settled();
    play(slot, 7);
    await host.settled();
    play(copy, 3, 4);
    await other.settled();
    const { events } = await host.stored(slot.view.id);
    assert.deepEqual([events.slice(-2).map(({ cell }) => cell), await outcomes(host)], [[3, 4], [false]]);
    assert.match(other.problems.join(), /Two windows played on differently/);
  });

  it('check all the stored copies that differ from an import in one job', async () => {
    await finish(WIN, LOSS, WIN);
    const games = [];
    for (const result of await host.results())
      games.push({
        result,
        replay: (await host.services.results.textOf(result.id)).replace('mode:', 'player: A\nmode:'),
      });
    const jobs = [];
    const summarise = (replays) => (jobs.push(replays.length), summariserOf(host.services.workers)(replays));
    const outcomes = await new Results(host.files, assert.ifError, summarise).adopt(games);
    assert.deepEqual([outcomes, jobs], [['present', 'present', 'present'], [3]]);
  });

  it('extend a replay of version 1, and leave one of a newer version alone', async () => {
    for (const [version, last] of [
      [1, /^Minesweeper replay 3\n.*undo\n.*open 1 5\nend\n$/s],
      [4, /^Minesweeper replay 4\n(?!.*undo)/s],
    ]) {
      await finish(LOSS);
      const file = path.join(machine().root, 'replays', `${slot.view.id}.minesweeper`);
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('replay 3', `replay ${version}`));
      slot.perform({ kind: 'undo' });
      play(slot, 4);
      await host.settled();
      assert.match(fs.readFileSync(file, 'utf8'), last);
    }
    assert.deepEqual(host.problems, []);
  });

  it('survive a full disk, a new board and a restart', async () => {
    host.files.failWrites('replays');
    await finish(WIN);
    slot.perform({ kind: 'newGame' });
    const next = await host.restart();
    await next.open();
    assert.deepEqual([await outcomes(next), machine().list('replays').length], [[true], 1]);
  });

  it('are on disk at once while the index is being rebuilt', async () => {
    await finish(LOSS);
    fs.rmSync(path.join(machine().root, 'index-3'), { recursive: true });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const results = new Results(host.files, assert.ifError, async (replays) => {
      await released;
      return summariserOf(host.services.workers)(replays);
    });
    const rebuilt = results.read();
    assert.equal(await results.add(scripted(WALL, ['open 0', 'open 4'])), true);
    assert.equal(machine().list('replays').length, 2);
    release();
    await Promise.all([rebuilt, results.settled()]);
    assert.equal((await results.read()).all.length, 2);
  });

  it('keep the index when a line cannot be added to it', async () => {
    await finish(WIN);
    const index = () => fs.readFileSync(path.join(machine().root, 'index-3', '0.jsonl'), 'utf8');
    const before = index();
    host.files.failWrites('index');
    await finish(LOSS);
    assert.deepEqual([index(), await outcomes(host)], [before, [true, false]]);
    assert.deepEqual(await outcomes(machine().startHost()), [true, false]);
  });
});

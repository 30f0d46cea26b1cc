import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { readSave } from '../../../src/formats/native/record-text';
import { dailyUnderWay } from '../../../src/storage/saves/daily-game';
import { MOST_UNFINISHED } from '../../../src/storage/saves/unfinished-games';
import { flag, play, playWall, recordOf, TODAY, useMachine } from '../helpers';

describe('the games of other folders', () => {
  const machine = useMachine();
  const windowOn = async (folder, options = {}) => {
    const host = machine().startHost({ folders: [`games/${folder}`], ...options });
    await host.open();
    return host;
  };
  const close = async (host) => {
    await host.slots.close();
    await host.settled();
    machine().running.delete(host.id);
  };
  const resume = async (host, game) => {
    host.slots.panel.resume(await host.services.saves.unfinished.take(game, 'panel'));
    return host.slots.panel;
  };
  const savesIn = (folder) =>
    machine()
      .list(`games/${folder}`)
      .filter((file) => file.endsWith('.minesweeper'))
      .map((file) => [file, fs.readFileSync(file, 'utf8')]);
  const beginDaily = ({ slots: { panel } }, origin = 'daily') => {
    panel.load({ ...recordOf(), origin, daily: TODAY });
    play(panel, 0);
    return panel;
  };

  it('are listed after a rename, from both boards too, and move to the folder that takes them', async () => {
    const old = await windowOn('old');
    const ids = [playWall(old.slots.panel, 0), playWall(old.slots.panel, 4), playWall(await old.open('sidebar'), 0)];
    await close(old);
    fs.writeFileSync(path.join(machine().root, 'games/.DS_Store'), '');
    const renamed = await windowOn('new');
    assert.deepEqual((await renamed.unfinishedIds()).sort(), ids.toSorted());
    for (const game of await renamed.unfinished()) assert.equal((await resume(renamed, game)).view.id, game.summary.id);
    await renamed.settled();
    assert.deepEqual([savesIn('old').length, savesIn('new').length, renamed.problems], [0, 3, []]);
  });

  for (const fixture of ['storage-v1', 'storage-v2']) {
    it(`open whole from ${fixture}`, async () => {
      fs.cpSync(`test/fixtures/${fixture}`, machine().root, { recursive: true });
      const records = savesIn('work').map(([, text]) => readSave(text));
      const stored = new Set(
        machine()
          .list('replays')
          .map((file) => path.parse(file).name),
      );
      const host = await windowOn('new');
      const taken = [];
      for (const game of await host.unfinished())
        taken.push((await host.services.saves.unfinished.take(game, 'panel')).record);
      const byId = (a, b) => a.id.localeCompare(b.id);
      assert.ok(taken.length >= 3);
      assert.deepEqual(taken.sort(byId), records.filter(({ id }) => !stored.has(id)).sort(byId));
    });
  }

  for (const [where, seesOwnWorkspaceOnly] of [
    ['on the desktop', false],
    ['where its host cannot be seen', true],
  ]) {
    it(`stay with a window that plays them, ${where}`, async () => {
      const live = await windowOn('one');
      const id = playWall(live.slots.panel, 0);
      await live.settled();
      if (seesOwnWorkspaceOnly) machine().running.delete(live.id);
      const before = savesIn('one');
      const other = await windowOn('two', { seesOwnWorkspaceOnly });
      flag(await resume(other, (await other.unfinished())[0]), 2);
      assert.deepEqual([await other.unfinishedIds(), savesIn('one')], [[], before]);

      flag(live.slots.panel, 7, 12);
      await live.settled();
      const after = savesIn('one');
      const [game] = await other.unfinished();
      await other.services.saves.unfinished.discard(game);
      assert.deepEqual([game.summary.id, await other.unfinishedIds(), savesIn('one')], [id, [], after]);
    });
  }

  it('count towards no limit but their own folder’s, and cost a start and a new game nothing', async () => {
    for (const folder of ['one', 'two']) {
      const host = await windowOn(folder);
      for (let count = 0; count <= MOST_UNFINISHED; count++) playWall(host.slots.panel, 0);
      await close(host);
    }
    const host = machine().startHost({ folders: ['games/three'] });
    const touched = [];
    const locate = host.files.locate.bind(host.files);
    host.files.locate = (file) => (touched.push(file), locate(file));
    const slot = await host.open();
    for (const cell of [0, 4]) playWall(slot, cell);
    await host.settled();
    assert.deepEqual(
      [...new Set(touched.filter((file) => file.startsWith('games')).map((file) => file.split('/')[1]))],
      ['three'],
    );
    await host.unfinished();
    playWall(slot, 0);
    assert.equal((await host.unfinished()).length, 2 * (MOST_UNFINISHED + 1) + 2);
  });

  it('give up a result that their window could not store', async () => {
    const old = await windowOn('old');
    old.files.failWrites('replays');
    const id = playWall(old.slots.panel, 0, 4);
    await close(old);
    const host = await windowOn('new');
    assert.deepEqual(await host.unfinishedIds(), []);
    await host.settled();
    assert.deepEqual(
      (await host.results()).map((result) => [result.id, result.won]),
      [[id, true]],
    );
  });

  it('leave out a save that stops short of its stored ending', async () => {
    const old = await windowOn('old');
    playWall(old.slots.panel, 0);
    await old.settled();
    old.files.failWrites('games');
    play(old.slots.panel, 2);
    await close(old);
    assert.deepEqual(await (await windowOn('new')).unfinishedIds(), []);
  });

  for (const state of ['open', 'closed']) {
    it(`let the daily board be won unaided, when the window that began it is ${state}`, async () => {
      const first = await windowOn('one');
      beginDaily(first);
      await (state === 'closed' ? close(first) : first.settled());
      const second = await windowOn('two');
      play(await resume(second, dailyUnderWay(await second.unfinished(), TODAY)), 4);
      await second.settled();
      if (state === 'open') play(first.slots.panel, 2);
      await first.settled();
      const results = await (await windowOn('three')).services.results.read();
      assert.deepEqual([results.daily(TODAY).assisted, results.dailyStreak(TODAY)], [false, 1]);
    });
  }

  it('offer the daily board’s first try before a longer retry, and before an untouched board', async () => {
    const [first, second, third] = [await windowOn('one'), await windowOn('two'), await windowOn('three')];
    const { id } = beginDaily(first).view;
    flag(beginDaily(second, 'retry'), 2, 7);
    for (const host of [first, second]) await close(host);
    third.slots.panel.load({ ...recordOf(), origin: 'daily', daily: TODAY });
    const games = [{ summary: third.slots.panel.view.summary() }, ...(await third.unfinished())];
    assert.deepEqual([dailyUnderWay(games, TODAY).summary.id, dailyUnderWay(games, '2026-01-30')], [id, undefined]);
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { check, flag, Machine, play, playWall, useMachine } from '../helpers';

/** A machine with the files that a crash would leave at this moment. */
function crash(machine) {
  const crashed = new Machine();
  for (const folder of ['games/work', 'replays']) {
    for (const file of machine.list(folder).filter((name) => name.endsWith('.minesweeper'))) {
      fs.cpSync(file, path.join(crashed.root, folder, path.basename(file)));
    }
  }
  return crashed;
}

/** Every game that a host has: begun on a board, unfinished, or among the results. */
async function gamesOf(host) {
  await host.open();
  await host.settled();
  const onBoards = host.slots.all.filter(({ view }) => view.status === 'playing').map(({ view }) => view.id);
  const finished = (await host.results()).map(({ id }) => id);
  return [...onBoards, ...(await host.unfinishedIds()), ...finished].sort();
}

/** The games that come back after a crash. */
async function survivorsOn(crashed) {
  const first = crashed.startHost();
  await first.open();
  // A second start shows that the first has put in order what it found.
  const second = await first.restart();
  const ids = await gamesOf(second);
  assert.deepEqual([first.problems, second.problems, ids], [[], [], [...new Set(ids)]]);
  await crashed.remove();
  return ids;
}

describe('games that replace each other', () => {
  const machine = useMachine();
  let host, slot, sidebar, all;
  beforeEach(async () => {
    host = machine().startHost();
    [slot, sidebar] = [await host.open(), await host.open('sidebar')];
    all = [playWall(slot, 0), playWall(slot, 4), playWall(sidebar, 0)].sort();
    await host.settled();
  });

  const ACTS = {
    'a new game begins': () => playWall(slot, 4),
    'two change places, again and again': async () => {
      for (let count = 0; count < 3; count++) {
        await slot.perform({ kind: 'takeBack' });
        flag(slot, 2);
      }
    },
    'one moves to the panel': () => (sidebar.moveTo(slot), flag(sidebar, 0), flag(slot, 2)),
    'one ends, and a new board follows': () => (play(slot, 0), slot.perform({ kind: 'newGame' })),
  };

  for (const [what, act] of Object.entries(ACTS)) {
    it(`all stay through a crash at any write while ${what}`, async () => {
      const crashes = [];
      // One write at a time, so that each copy is of a moment between two of them.
      let turn = Promise.resolve();
      host.files.beforeWrite = () =>
        (turn = turn.then(async () => {
          await new Promise((resolve) => setTimeout(resolve, 10));
          crashes.push(crash(machine()));
        }));
      await act();
      await host.settled();
      crashes.push(crash(machine()));
      assert.ok(crashes.length > 2);
      for (const ids of await Promise.all(crashes.map(survivorsOn))) {
        assert.deepEqual(
          ids.filter((id) => all.includes(id)),
          all,
        );
      }
    });

    for (const place of ['', 'panel', 'sidebar', 'unfinished', 'finished']) {
      it(`all stay, and catch up, when writes to “${place}” fail while ${what}`, async () => {
        host.files.failWrites(place && `games/work/${place}.`);
        await act();
        await host.settled();
        const survivors = await survivorsOn(crash(machine()));
        assert.deepEqual(
          survivors.filter((id) => all.includes(id)),
          all,
        );
        host.files.mend();
        await host.slots.close();
        const [games, rows] = [await gamesOf(host), slot.view.record().events];
        const next = await host.restart();
        assert.deepEqual([await gamesOf(next), next.slots.panel.view.record().events], [games, rows]);
      });
    }
  }

  it('are never lost once saved, in any order of play and failure', async () => {
    const steps = {
      start: ({ panel }) => playWall(panel, 0),
      startAside: ({ sidebar }) => playWall(sidebar, 0),
      move: ({ panel, sidebar }) => sidebar.moveTo(panel),
      ...Object.fromEntries(
        ['newGame', 'takeBack', 'giveUp', 'flag'].map((kind) => [kind, ({ panel }) => panel.perform({ kind })]),
      ),
      failBoard: (_, files) => files.failWrites('games/work/panel.'),
      failUnfinished: (_, files) => files.failWrites('games/work/unfinished.'),
      failResults: (_, files) => files.failWrites('replays'),
      failAll: (_, files) => files.failWrites(),
      mend: (_, files) => files.mend(),
    };
    const anyStep = fc.oneof(fc.constantFrom(...Object.keys(steps)), fc.constantFrom('start', 'takeBack', 'giveUp'));
    let checked = 0;
    const property = fc.asyncProperty(fc.array(anyStep, { minLength: 8, maxLength: 12 }), async (names) => {
      const host = new Machine().startHost();
      await Promise.all([host.open(), host.open('sidebar')]);
      let saved = [];
      for (const name of ['start', ...names]) {
        await steps[name](host.slots, host.files);
        await host.settled();
        const survivors = await survivorsOn(crash(host.machine));
        assert.deepEqual(
          saved.filter((id) => !survivors.includes(id)),
          [],
        );
        checked += saved.length;
        saved = survivors;
      }
      host.files.mend();
      await host.slots.close();
      const games = await gamesOf(host);
      assert.deepEqual(await gamesOf(await host.restart()), games);
      await host.machine.remove();
    });
    await check(property, 20);
    assert.ok(checked > 200);
  });

  it('leave the others when the one on the board is damaged', async () => {
    const damaged = slot.view.id;
    fs.writeFileSync(
      machine()
        .list('games/work')
        .find((file) => path.basename(file).startsWith('panel.')),
      '',
    );
    assert.deepEqual(
      await gamesOf(await host.restart()),
      all.filter((id) => id !== damaged),
    );
  });

  it('stay with their window when another restarts first and plays on', async () => {
    const other = machine().startHost();
    const otherId = playWall(await other.open(), 4);
    const restarted = [await other.restart(), await host.restart()];
    const first = await restarted[0].open();
    assert.equal(first.view.id, otherId);
    playWall(first, 4);
    await restarted[0].settled();
    assert.equal((await restarted[1].open()).view.id, slot.view.id);
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { check, Machine, playWall, useMachine } from '../helpers';

const idsOf = (...tables) => tables.flatMap(({ records }) => records.map(({ id }) => id)).sort();

/** A machine with the saves that a crash would leave at this moment. */
function crash(machine) {
  const crashed = new Machine();
  for (const file of machine.list('games/work').filter((name) => name.endsWith('.minesweeper')))
    fs.cpSync(file, path.join(crashed.root, 'games/work', path.basename(file)));
  return crashed;
}

/** The ids of the games that come back after a crash. */
async function survivorsOn(crashed) {
  const first = crashed.startHost();
  await first.open();
  // A second start shows that the first has put in order what it found.
  const second = await first.restart();
  const ids = idsOf(await second.open());
  assert.deepEqual([first.problems, second.problems], [[], []]);
  assert.ok(crashed.list('games/work').length <= 2);
  await crashed.remove();
  return ids;
}

describe('a game and the one that it interrupted', () => {
  const machine = useMachine();
  let host, table;
  beforeEach(async () => {
    host = machine().startHost();
    table = await host.open();
    playWall(table, 0);
    await host.settled();
  });

  async function startSecondGame() {
    playWall(table, 4);
    await host.settled();
    return idsOf(table);
  }

  describe('through a crash at any write', () => {
    /** The ids of the games that come back, for each moment at which `act` can be cut short. */
    async function survivors(act) {
      const crashes = [];
      // A slow disk under all but the board's own file, whose writes could then overtake the others.
      host.files.beforeWrite = async (file) => {
        if (!path.basename(file).startsWith('panel.')) await new Promise((resolve) => setTimeout(resolve, 20));
        crashes.push(crash(machine()));
      };
      await act();
      await host.settled();
      crashes.push(crash(machine()));
      assert.ok(crashes.length > 2);
      return Promise.all(crashes.map(survivorsOn));
    }

    it('keep the game that a new one replaces, however soon its first move comes', async () => {
      const { id } = table.session.record;
      for (const ids of await survivors(() => playWall(table, 4))) assert.ok(ids.includes(id));
    });

    for (const swaps of [1, 2, 3]) {
      it(`both stay while they change places (${swaps}×)`, async () => {
        const both = await startSecondGame();
        const swap = async () => {
          for (let count = 0; count < swaps; count++) {
            table.takeBack();
            table.flag(2);
            await new Promise((resolve) => setTimeout(resolve, 5));
          }
        };
        for (const ids of await survivors(swap)) assert.deepEqual(ids, both);
      });
    }
  });

  describe('through a write that fails', () => {
    for (const slot of ['panel', 'panel-abandoned', 'panel-spare']) {
      it(`both stay while they change places, and catch up (${slot})`, async () => {
        const both = await startSecondGame();
        host.files.failWrites(`games/work/${slot}.`);
        table.takeBack();
        await host.settled();
        assert.deepEqual(await survivorsOn(crash(machine())), both);
        assert.equal(host.problems.length, 1);
        host.files.mend();
        table.flag(2);
        assert.deepEqual((await (await host.restart()).open()).records, table.records);
      });
    }

    it('keep a game that is taken back', async () => {
      const { id } = table.session.record;
      table.newGame();
      await host.settled();
      host.files.failWrites();
      table.takeBack();
      await host.settled();
      assert.ok((await survivorsOn(crash(machine()))).includes(id));
    });

    it('keep a game that moves to the panel', async () => {
      const sidebar = await host.open('sidebar');
      playWall(sidebar, 4);
      await host.settled();
      const { id } = sidebar.session.record;
      host.files.failWrites('games/work/panel');
      sidebar.moveTo(table);
      sidebar.flag(0);
      assert.equal((await (await host.restart()).open('sidebar')).session.record.id, id);
    });

    it('never lose a saved game that is still wanted, in any order of play and failure', async () => {
      const steps = {
        start: ({ table }) => playWall(table, 0),
        newBoard: ({ table }) => table.newGame(),
        takeBack: ({ table }) => table.takeBack(),
        giveUp: ({ table }) => table.giveUp(),
        flag: ({ table }) => table.flag(2),
        failBoard: ({ files }) => files.failWrites('games/work/panel.'),
        failAbandoned: ({ files }) => files.failWrites('games/work/panel-abandoned.'),
        failSpare: ({ files }) => files.failWrites('games/work/panel-spare.'),
        mend: ({ files }) => files.mend(),
      };
      const anyStep = fc.oneof(fc.constantFrom(...Object.keys(steps)), fc.constantFrom('start', 'takeBack'));
      const property = fc.asyncProperty(fc.array(anyStep, { minLength: 8, maxLength: 12 }), async (names) => {
        const host = new Machine().startHost();
        const table = await host.open();
        let saved = [];
        for (const name of ['start', ...names]) {
          steps[name]({ table, files: host.files });
          await host.settled();
          const wanted = saved.filter((id) => idsOf(table).includes(id));
          saved = await survivorsOn(crash(host.machine));
          assert.deepEqual(
            wanted.filter((id) => !saved.includes(id)),
            [],
          );
        }
        host.files.mend();
        playWall(table, 0);
        assert.deepEqual((await (await host.restart()).open()).records, table.records);
        await host.machine.remove();
      });
      await check(property, 30);
    });
  });

  it('take no more writes for many changes of place than for one', async () => {
    await startSecondGame();
    const writesFor = async (swaps) => {
      let writes = 0;
      host.files.beforeWrite = () => Promise.resolve(writes++);
      for (let count = 0; count < swaps; count++) table.takeBack();
      await host.settled();
      return writes;
    };
    assert.equal(await writesFor(11), await writesFor(1));
  });

  it('are saved at closing, if the disk works again by then', async () => {
    await startSecondGame();
    host.files.failWrites();
    table.takeBack();
    table.pause();
    await host.settled();
    host.files.mend();
    await table.close();
    assert.deepEqual((await (await host.restart()).open()).records, table.records);
  });

  it('come back together after a crash while they were taken over', async () => {
    const both = await startSecondGame();
    const file = path.join(machine().root, 'games/work/panel');
    fs.renameSync(`${file}.${host.id}.minesweeper`, `${file}.crashed.minesweeper`);
    assert.deepEqual(idsOf(await (await host.restart()).open()), both);
  });

  it('leave the abandoned one to take back when the other is damaged', async () => {
    await startSecondGame();
    fs.writeFileSync(path.join(machine().root, `games/work/panel.${host.id}.minesweeper`), '');
    assert.deepEqual((await (await host.restart()).open()).records[1], table.records[1]);
  });

  it('are both copied from a host that lingers, stuck while they change places', async () => {
    await startSecondGame();
    host.files.failWrites('games/work/panel-abandoned.');
    table.takeBack();
    await host.settled();
    const eventsOf = ({ records }) => records.map(({ events }) => events);
    assert.deepEqual(eventsOf(await machine().startHost({ formerId: host.id }).open()), eventsOf(table));
  });

  it('are on the panel alone after a crash while one moved there', async () => {
    const sidebar = await host.open('sidebar');
    playWall(sidebar, 4);
    await host.settled();
    host.files.failWrites('games/work/sidebar');
    sidebar.moveTo(table);
    const next = await host.restart();
    const [panel, emptied] = [await next.open(), await next.open('sidebar')];
    emptied.finishMoveTo(panel);
    assert.deepEqual([idsOf(panel), emptied.session.game.status], [idsOf(table), 'ready']);
  });

  describe('stay with their window when another restarts first and plays on', () => {
    let other, otherTable;
    beforeEach(async () => {
      other = machine().startHost();
      otherTable = await other.open();
    });

    async function expectBothKept() {
      const restarted = [await other.restart(), await host.restart()];
      const first = await restarted[0].open();
      assert.deepEqual(idsOf(first), idsOf(otherTable));
      playWall(first, 4);
      await first.settled();
      assert.deepEqual(idsOf(await restarted[1].open()), idsOf(table));
    }

    it('after a clean end', async () => {
      await startSecondGame();
      await expectBothKept();
    });

    for (const otherHasTwo of [false, true]) {
      it(`after a crash while they change places, beside ${otherHasTwo ? 'two games' : 'one game'}`, async () => {
        if (otherHasTwo) playWall(otherTable, 4);
        await startSecondGame();
        host.files.failWrites('games/work/panel-abandoned.');
        table.takeBack();
        await expectBothKept();
      });
    }
  });
});

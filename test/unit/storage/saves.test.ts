import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { processPresence } from '../../../src/storage/node-files';
import { play, playWall, rowsOf, useMachine } from '../helpers';

const stateOf = ({ session: { game, ms, cursor, paused } }) => ({ rows: rowsOf(game), ms, cursor, paused });

describe('saved games', () => {
  const machine = useMachine();
  let host, table;
  beforeEach(async () => {
    host = machine().startHost();
    table = await host.open();
    playWall(table, 0);
    await host.settled();
  });
  const savePath = () => machine().list('games/work')[0];

  it('survive a killed host, to the last move', async () => {
    host.clock.ms += 4000;
    table.flag(2);
    table.session.cursor = 2;
    const next = await host.restart();
    assert.deepEqual(stateOf(await next.open()), stateOf(table));
    assert.deepEqual([next.problems, machine().list('games/work').length], [[], 1]);
  });

  it('keep a pause and the cursor', async () => {
    table.session.setCursor(9);
    table.session.setPaused(true);
    assert.deepEqual(stateOf(await (await host.restart()).open()), stateOf(table));
  });

  it('keep an abandoned game', async () => {
    const { id } = table.session.record;
    table.newGame();
    const restored = await (await host.restart()).open();
    restored.takeBack();
    assert.equal(restored.session.record.id, id);
  });

  it('follow a game from the sidebar to the panel', async () => {
    const sidebar = await host.open('sidebar');
    playWall(sidebar, 4);
    const { id } = sidebar.session.record;
    sidebar.moveTo(table);
    const next = await host.restart();
    const [panel, emptied] = [await next.open(), await next.open('sidebar')];
    assert.deepEqual([panel.session.record.id, panel.canTakeBack, emptied.session.game.status], [id, true, 'ready']);
  });

  it('stay readable when a game moves on before its result is written', async () => {
    const other = await host.open('sidebar');
    play(table, 2);
    table.moveTo(other);
    other.undo();
    host.clock.ms += 1000;
    other.flag(2);
    await host.settled();
    other.flag(7);
    const next = await host.restart();
    const restored = await next.open('sidebar');
    assert.deepEqual([next.problems, rowsOf(restored.session.game)], [[], rowsOf(other.session.game)]);
  });

  it('go on after a torn last line', async () => {
    fs.appendFileSync(savePath(), '1.000 open 1');
    const second = await host.restart();
    (await second.open()).flag(2);
    const third = await second.restart();
    assert.equal(rowsOf((await third.open()).session.game)[0], '02F..');
    assert.deepEqual([second.problems, third.problems], [[], []]);
  });

  for (const [what, spoil, pattern] of [
    ['damaged', (text) => text.replace('..*..', '..?..'), /is damaged/],
    ['empty', () => '', /is damaged/],
    ['from a newer version', (text) => text.replace('replay 1', 'replay 2'), /newer version/],
  ]) {
    it(`are kept aside when ${what}`, async () => {
      const text = spoil(fs.readFileSync(savePath(), 'utf8'));
      fs.writeFileSync(savePath(), text);
      const next = await host.restart();
      assert.equal((await next.open()).session.game.status, 'ready');
      const [aside] = machine().list('kept-aside');
      assert.equal(fs.readFileSync(aside, 'utf8'), text);
      assert.equal(next.problems.length, 1);
      assert.match(next.problems[0], pattern);
      assert.ok(next.problems[0].includes(aside));
    });
  }

  it('report failing writes once, and catch up afterwards', async () => {
    host.files.failWrites();
    for (const cell of [2, 7]) {
      table.flag(cell);
      await host.settled();
    }
    assert.deepEqual(host.problems, ['The game could not be saved, but you can play on. The disk is full.']);
    host.files.mend();
    table.flag(12);
    assert.equal((await (await host.restart()).open()).session.game.minesLeft, 0);
  });

  it('are written anew when their folder vanishes', async () => {
    fs.rmSync(path.join(machine().root, 'games'), { recursive: true });
    table.flag(2);
    assert.deepEqual(rowsOf((await (await host.restart()).open()).session.game), rowsOf(table.session.game));
  });

  describe('with two hosts on one folder', () => {
    it('are copied, played apart and restored to their own windows', async () => {
      const second = machine().startHost();
      const copy = await second.open();
      assert.deepEqual(rowsOf(copy.session.game), rowsOf(table.session.game));
      assert.notEqual(copy.session.record.id, table.session.record.id);
      table.flag(2);
      copy.flag(7);
      const restarted = [await host.restart(), await second.restart()];
      for (const [index, former] of [table, copy].entries()) {
        assert.deepEqual(rowsOf((await restarted[index].open()).session.game), rowsOf(former.session.game));
      }
    });

    for (const first of ['original', 'copy']) {
      it(`count as assisted once the ${first} has ended`, async () => {
        const second = machine().startHost();
        const copy = await second.open();
        const [loser, winner] = first === 'copy' ? [copy, table] : [table, copy];
        play(loser, 2);
        await loser.settled();
        play(winner, 4);
        await winner.settled();
        const outcomes = (await second.services.results.all()).map(({ won, assisted }) => [won, assisted].join());
        assert.deepEqual(outcomes.sort(), ['false,false', 'true,true']);
      });
    }

    it('go to one host only when both start at once', async () => {
      const hosts = [await host.restart(), machine().startHost()];
      const tables = await Promise.all(hosts.map((each) => each.open()));
      assert.equal(tables.filter(({ session }) => session.record.id === table.session.record.id).length, 1);
    });

    it('keep an undone loss for a window whose former host lingers', async () => {
      play(table, 2);
      await host.settled();
      table.undo();
      await host.settled();
      const next = machine().startHost({ formerId: host.id });
      const restored = await next.open();
      assert.deepEqual(rowsOf(restored.session.game), rowsOf(table.session.game));
      play(restored, 4);
      await next.settled();
      assert.deepEqual(
        (await next.services.results.all()).map(({ won }) => won),
        [false],
      );
    });

    it('count once when copied before their result is written', async () => {
      host.files.failWrites('replays');
      play(table, 4);
      await host.settled();
      const second = machine().startHost();
      await second.open();
      await second.settled();
      host.files.mend();
      playWall(table, 0, 2);
      await host.settled();
      assert.equal(machine().list('replays').length, 2);
    });
  });
});

describe('processPresence', () => {
  it('knows itself and a live process from a former host', async () => {
    const { id, isRunning } = processPresence();
    const ids = [id, `${process.ppid}-parent`, `${process.pid}-former`, 'junk', '0-a'];
    assert.deepEqual(await Promise.all(ids.map(isRunning)), [true, true, false, false, false]);
  });
});

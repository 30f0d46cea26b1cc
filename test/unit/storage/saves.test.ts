import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { laidRecord } from '../../../src/play/new-records';
import { processPresence } from '../../../src/storage/node-files';
import { saveFoldersOf } from '../../../src/storage/saves/save-names';
import { until } from '../../support/until';
import { field, flag, play, playWall, rowsOf, useMachine } from '../helpers';

const stateOf = ({ view: { position, ms, cursor, paused } }) => ({ rows: position().rows, ms, cursor, paused });
const flagsOn = ({ view }) => view.position().rows.join('').split('F').length - 1;

describe('saved games', () => {
  const machine = useMachine();
  let host, slot;
  beforeEach(async () => {
    host = machine().startHost();
    slot = await host.open();
    playWall(slot, 0);
    await host.settled();
  });
  const savePath = () => machine().list('games/work')[0];

  it('survive a killed host, to the last move', async () => {
    host.clock.ms += 4000;
    slot.perform({ kind: 'flag', cell: 2 });
    slot.parts.live.cursor = 2;
    const next = await host.restart();
    assert.deepEqual(stateOf(await next.open()), stateOf(slot));
    assert.deepEqual([next.problems, machine().list('games/work').length], [[], 1]);
  });

  it('keep a pause and the cursor', async () => {
    slot.parts.live.setCursor(9);
    slot.perform({ kind: 'pause' });
    assert.deepEqual(stateOf(await (await host.restart()).open()), stateOf(slot));
  });

  it('keep an interrupted game', async () => {
    const { id } = slot.parts.live.record;
    slot.perform({ kind: 'newGame' });
    const restored = await (await host.restart()).open();
    await restored.perform({ kind: 'takeBack' });
    assert.equal(restored.parts.live.record.id, id);
  });

  it('follow a game from the sidebar to the panel', async () => {
    const sidebar = await host.open('sidebar');
    playWall(sidebar, 4);
    const [{ id }, replaced] = [sidebar.view, slot.view.id];
    sidebar.moveTo(slot);
    const next = await host.restart();
    const [panel, emptied] = [await next.open(), await next.open('sidebar')];
    assert.deepEqual(
      [panel.parts.live.record.id, await next.unfinishedIds(), emptied.view.status],
      [id, [replaced], 'ready'],
    );
  });

  it('stay readable when a game moves on before its result is written', async () => {
    const other = await host.open('sidebar');
    play(slot, 2);
    slot.moveTo(other);
    other.perform({ kind: 'undo' });
    host.clock.ms += 1000;
    other.perform({ kind: 'flag', cell: 2 });
    await host.settled();
    other.perform({ kind: 'flag', cell: 7 });
    const next = await host.restart();
    const restored = await next.open('sidebar');
    assert.deepEqual([next.problems, rowsOf(restored.parts.live.game)], [[], rowsOf(other.parts.live.game)]);
  });

  it('go on after a torn last line', async () => {
    fs.appendFileSync(savePath(), '1.000 open 1');
    const second = await host.restart();
    flag(await second.open(), 2);
    const third = await second.restart();
    assert.equal(rowsOf((await third.open()).parts.live.game)[0], '02F..');
    assert.deepEqual([second.problems, third.problems], [[], []]);
  });

  for (const version of [1, 2]) {
    it(`go on from a save of version ${version}, which becomes version 3`, async () => {
      fs.writeFileSync(savePath(), fs.readFileSync(savePath(), 'utf8').replace('replay 3', `replay ${version}`));
      const next = await host.restart();
      const restored = await next.open();
      flag(restored, 2, 7);
      const last = await next.restart();
      assert.match(fs.readFileSync(savePath(), 'utf8'), /^Minesweeper replay 3\n/);
      assert.deepEqual((await last.open()).parts.live.game.faces, restored.parts.live.game.faces);
      assert.deepEqual([next.problems, last.problems], [[], []]);
    });
  }

  for (const [what, spoil, pattern] of [
    ['damaged', (text) => text.replace('..*..', '..?..'), /is damaged/],
    ['empty', () => '', /is damaged/],
    ['from a newer version', (text) => text.replace('replay 3', 'replay 99'), /newer version/],
  ]) {
    it(`are kept aside when ${what}`, async () => {
      const text = spoil(fs.readFileSync(savePath(), 'utf8'));
      fs.writeFileSync(savePath(), text);
      const next = await host.restart();
      assert.equal((await next.open()).parts.live.game.status, 'ready');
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
      slot.perform({ kind: 'flag', cell });
      await host.settled();
    }
    assert.deepEqual(host.problems, ['The game could not be saved, but you can play on. The disk is full.']);
    host.files.mend();
    slot.perform({ kind: 'flag', cell: 12 });
    assert.equal((await (await host.restart()).open()).parts.live.game.minesLeft, 0);
  });

  it('are written anew when their folder vanishes', async () => {
    fs.rmSync(path.join(machine().root, 'games'), { recursive: true });
    slot.perform({ kind: 'flag', cell: 2 });
    assert.deepEqual(rowsOf((await (await host.restart()).open()).parts.live.game), rowsOf(slot.parts.live.game));
  });

  it('are taken over without being written anew', async () => {
    const { ino } = fs.statSync(savePath());
    const next = await host.restart();
    flag(await next.open(), 2);
    await next.settled();
    assert.equal(fs.statSync(savePath()).ino, ino);
  });

  it('grow by the change alone when fair play moves mines', async () => {
    const { board, layout } = field('*..');
    slot.load(laidRecord(board, 'fair', 'new', layout));
    play(slot, 1, 0);
    await until(() => slot.view.isOver, 'the move');
    await host.settled();
    const text = fs.readFileSync(
      machine()
        .list('games/work')
        .find((file) => file.includes('panel.')),
      'utf8',
    );
    assert.deepEqual([text.match(/ deal\n/g).length, text.match(/ redeal/g).length], [1, 1]);
  });

  describe('that have ended', () => {
    const outcomes = async ({ services }) => (await services.results.read()).all.map(({ id, won }) => [id, won]);

    it('stay until their results are stored, through a full disk, new games and a restart', async () => {
      host.files.failWrites('replays');
      const won = slot.view.id;
      play(slot, 4);
      const lost = playWall(slot, 0, 2);
      slot.perform({ kind: 'newGame' });
      const next = await host.restart();
      await next.open();
      await next.settled();
      assert.deepEqual(
        (await outcomes(next)).sort(),
        [
          [won, true],
          [lost, false],
        ].sort(),
      );
      assert.deepEqual([machine().list('games/work').length, await next.unfinishedIds()], [1, []]);
    });

    it('come back as far as they were saved when nothing at all can be written', async () => {
      const { id } = slot.view;
      host.files.failWrites();
      play(slot, 4);
      slot.perform({ kind: 'newGame' });
      assert.equal((await (await host.restart()).open()).view.id, id);
    });

    it('are stored at closing, if the disk works again by then', async () => {
      const { id } = slot.view;
      host.files.failWrites();
      play(slot, 4);
      slot.perform({ kind: 'newGame' });
      await host.settled();
      host.files.mend();
      await host.slots.close();
      assert.deepEqual(await outcomes(machine().startHost()), [[id, true]]);
    });

    for (const [what, end, last] of [
      ['won', () => play(slot, 4), 'open'],
      ['interrupted', () => slot.perform({ kind: 'newGame' }), 'leave'],
    ]) {
      it(`are stored whole, and count once, when a loss is undone and the game is then ${what}`, async () => {
        const { id } = slot.view;
        play(slot, 2);
        await host.settled();
        slot.perform({ kind: 'undo' });
        flag(slot, 2);
        end();
        await host.settled();
        const { events } = await host.stored(id);
        assert.deepEqual(
          events.slice(2).map(({ kind }) => kind),
          ['open', 'undo', 'flag', last],
        );
        assert.deepEqual(await outcomes(host), [[id, false]]);
      });
    }
  });

  describe('never lose further progress to less', () => {
    const MINES = [2, 7, 12, 3, 8, 13];

    /** A second window opens on the folder, does something or nothing, and closes. */
    async function visit(act = () => undefined) {
      const other = machine().startHost({ formerId: host.id });
      act(await other.open());
      await other.slots.close();
      machine().running.delete(other.id);
      return other;
    }

    for (const isBegun of [true, false]) {
      for (const lingers of [true, false]) {
        it(`${isBegun ? 'in play' : 'before the first click'}, when the first host ${lingers ? 'lingers' : 'ends'}`, async () => {
          if (!isBegun) {
            play(slot, 4);
            slot.perform({ kind: 'newGame' });
          }
          flag(slot, MINES[0]);
          await host.settled();
          const other = await visit();
          flag(slot, ...MINES.slice(1));
          await host.settled();
          if (!lingers) machine().running.delete(host.id);
          // A reload, and then a crash that leaves its host running.
          for (let starts = 0; starts < 2; starts++) {
            const next = machine().startHost({ formerId: other.id });
            assert.equal(flagsOn(await next.open()), 6);
            await next.settled();
            if (lingers) assert.deepEqual(await next.unfinishedIds(), []);
          }
        });
      }
    }

    it('and keep the copy that is not chosen among the unfinished games', async () => {
      const other = await visit((copy) => flag(copy, 14));
      flag(slot, ...MINES);
      await host.settled();
      const next = machine().startHost({ formerId: other.id });
      const restored = await next.open();
      assert.equal(flagsOn(restored), 6);
      await restored.perform({ kind: 'takeBack' });
      assert.deepEqual([flagsOn(restored), restored.view.position().rows[2].at(-1)], [1, 'F']);
    });

    it('and forget a lingering host’s game once its copy has gone on', async () => {
      const next = machine().startHost({ formerId: host.id });
      const restored = await next.open();
      play(restored, 4);
      restored.perform({ kind: 'newGame' });
      await next.settled();
      assert.deepEqual(await next.unfinishedIds(), []);
      machine().running.delete(host.id);
      const last = await next.restart();
      assert.deepEqual([(await last.open()).view.status, await last.unfinishedIds()], ['ready', []]);
      await last.settled();
      assert.equal(machine().list('games/work').length, 1);
    });

    it('and offer the other game of a host whose process id is in use again', async () => {
      const other = await visit((copy) => playWall(copy, 4));
      flag(slot, 2);
      await host.settled();
      const next = machine().startHost({ formerId: other.id });
      await next.open();
      assert.ok((await next.unfinishedIds()).includes(slot.view.id));
    });
  });

  it('are found whichever case a drive letter had, and has', async () => {
    const [upper, lower] = [saveFoldersOf('/C:/Work'), saveFoldersOf('/c:/Work')];
    // The keys that 1.0.0 gave these paths.
    assert.deepEqual([upper, lower], Array(2).fill(['games/cb627d57', 'games/04df44cb']));
    assert.deepEqual(saveFoldersOf('/home/Work'), ['games/905db23b']);
    const former = machine().startHost({ folders: upper.slice(1) });
    const id = playWall(await former.open(), 0);
    await former.restart();
    assert.equal((await machine().startHost({ folders: lower }).open()).view.id, id);
  });

  describe('with two hosts on one folder', () => {
    it('are copied, played apart and restored to their own windows', async () => {
      const second = machine().startHost();
      const copy = await second.open();
      assert.deepEqual(rowsOf(copy.parts.live.game), rowsOf(slot.parts.live.game));
      assert.notEqual(copy.parts.live.record.id, slot.parts.live.record.id);
      slot.perform({ kind: 'flag', cell: 2 });
      copy.perform({ kind: 'flag', cell: 7 });
      const restarted = [await host.restart(), await second.restart()];
      for (const [index, former] of [slot, copy].entries()) {
        assert.deepEqual(rowsOf((await restarted[index].open()).parts.live.game), rowsOf(former.parts.live.game));
      }
    });

    for (const first of ['original', 'copy']) {
      it(`count as assisted once the ${first} has ended`, async () => {
        const second = machine().startHost();
        const copy = await second.open();
        const [loser, winner] = first === 'copy' ? [copy, slot] : [slot, copy];
        play(loser, 2);
        await Promise.all([host.settled(), second.settled()]);
        play(winner, 4);
        await Promise.all([host.settled(), second.settled()]);
        const outcomes = (await second.results()).map(({ won, assisted }) => [won, assisted].join());
        assert.deepEqual(outcomes.sort(), ['false,false', 'true,true']);
      });
    }

    it('go to one host only when both start at once', async () => {
      const hosts = [await host.restart(), machine().startHost()];
      const slots = await Promise.all(hosts.map((each) => each.open()));
      assert.equal(slots.filter(({ view }) => view.id === slot.parts.live.record.id).length, 1);
    });

    it('keep an undone loss for a window whose former host lingers', async () => {
      play(slot, 2);
      await host.settled();
      slot.perform({ kind: 'undo' });
      await host.settled();
      const next = machine().startHost({ formerId: host.id });
      const restored = await next.open();
      assert.deepEqual(rowsOf(restored.parts.live.game), rowsOf(slot.parts.live.game));
      play(restored, 4);
      await next.settled();
      assert.deepEqual(
        (await next.results()).map(({ won }) => won),
        [false],
      );
    });

    it('count once when copied before their result is written', async () => {
      host.files.failWrites('replays');
      play(slot, 4);
      await host.settled();
      const second = machine().startHost();
      await second.open();
      await second.settled();
      host.files.mend();
      playWall(slot, 0, 2);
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

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { NodeFiles } from '../../../src/storage/node-files';
import { Machine, playWall, useMachine } from '../helpers';

const attempt = (id) => ({ id, date: 1e12, kind: 'sprint', score: 1 });
const attempts = (count) => Array.from({ length: count }, (_, index) => attempt(`a${index}`));
const filesIn = ({ root }) =>
  fs.readdirSync(root, { recursive: true }).filter((name) => fs.statSync(path.join(root, name)).isFile());
const historyIn = (machine) => filesIn(machine).filter((name) => !/^(games|reset-)/.test(name));

/** How many games and attempts a host shows. */
async function counts(host) {
  await host.settled();
  return [(await host.results()).length, (await host.services.attempts.read()).all.length];
}

async function playOne(host, id) {
  await delay(2);
  playWall(await host.open(), 0, 4);
  host.services.attempts.add(attempt(id));
  await host.settled();
  await delay(20);
}

describe('Reset', () => {
  const machine = useMachine();

  for (const resetsBefore of [0, 1]) {
    it(`leaves all or nothing after a kill at any file operation, with ${resetsBefore} before it`, async () => {
      const host = machine().startHost();
      if (resetsBefore) await host.services.results.resetHistory();
      for (const id of ['b', 'c']) await playOne(host, id);
      await host.services.attempts.adopt(attempts(2500));
      const kills = [];
      const kill = () => {
        kills.push(new Machine());
        fs.cpSync(machine().root, kills.at(-1).root, { recursive: true });
      };
      host.files.appendOrCreate = async (file, text) => {
        for (const piece of ['', text.slice(0, 3), text.slice(3)]) {
          kill();
          fs.appendFileSync(host.files.locate(file), piece);
        }
      };
      host.files.remove = async (folder) => {
        for (const name of filesIn(machine()).filter((each) => each.startsWith(path.normalize(folder)))) {
          kill();
          fs.rmSync(host.files.locate(name));
        }
        await new NodeFiles(machine().root).remove(folder);
      };
      await host.services.results.resetHistory();
      assert.ok(kills.length >= 9);
      for (const [index, killed] of kills.entries()) {
        const [games, tries] = index === 0 ? [2, 2502] : [0, 0];
        const next = killed.startHost();
        await next.open();
        assert.deepEqual(await counts(next), [games, tries]);
        await next.settled();
        if (index > 0) assert.deepEqual(historyIn(killed), []);
        await playOne(next, 'd');
        assert.deepEqual([await counts(await next.restart()), next.problems], [[games + 1, tries + 1], []]);
        await killed.remove();
      }
    }).timeout(20_000);
  }

  it('reaches a second window, which loses nothing that it stores while the old files go', async () => {
    const [host, other] = [machine().startHost(), machine().startHost()];
    for (const each of [host, other]) await playOne(each, each.id);
    assert.deepEqual(await counts(other), [2, 2]);
    let played;
    host.files.beforeWrite = (file) => file === 'replays' && (played ??= playOne(other, 'later'));
    await host.services.results.resetHistory();
    for (const each of [host, other, machine().startHost()]) assert.deepEqual(await counts(each), [1, 1]);
  });

  it('deletes nothing, and says so, if it cannot begin', async () => {
    const host = machine().startHost();
    await playOne(host, 'a');
    host.files.failWrites();
    await assert.rejects(host.services.results.resetHistory(), /Nothing was deleted\. The disk is full\./);
    for (const each of [host, machine().startHost()]) assert.deepEqual(await counts(each), [1, 1]);
  });

  for (const who of ['the same window', 'another window', 'a window that has ended']) {
    it(`deletes for good what a full disk kept ${who} from storing`, async () => {
      let host = machine().startHost();
      host.files.beforeWrite = (file) => /replays|practice/.test(file) && Promise.reject(new Error('Full.'));
      for (const id of ['a', 'b']) await playOne(host, id);
      assert.deepEqual(await counts(host), [2, 2]);
      if (who === 'a window that has ended') host = await host.restart();
      const resetting = who === 'another window' ? machine().startHost() : host;
      // A full disk takes an empty file.
      resetting.files.appendOrCreate = (file) => {
        fs.writeFileSync(resetting.files.locate(file), '');
        return Promise.reject(new Error('Full.'));
      };
      await resetting.services.results.resetHistory();
      delete resetting.files.appendOrCreate;
      host.files.mend();
      await playOne(host, 'c');
      assert.deepEqual(await counts(host), [1, 1]);
      const next = await host.restart();
      await next.open();
      assert.deepEqual(await counts(next), [1, 1]);
    });
  }

  it('keeps new games after the clock is put back', async () => {
    fs.writeFileSync(path.join(machine().root, 'reset-1'), `${Date.now() + 3_600_000}\n`);
    const host = machine().startHost();
    await playOne(host, 'a');
    assert.deepEqual(await counts(await host.restart()), [1, 1]);
  });

  it('hides nothing, and stores on, if its mark does not open', async () => {
    fs.cpSync('test/fixtures/storage-after-reset', machine().root, { recursive: true });
    const host = machine().startHost();
    const read = host.files.read.bind(host.files);
    host.files.read = (file) => (file === 'reset-1' ? Promise.reject(new Error('Held.')) : read(file));
    assert.deepEqual(await counts(host), [1, 2]);
    await playOne(host, 'a');
    assert.deepEqual([await counts(machine().startHost()), host.problems], [[2, 3], []]);
  });

  for (const isMarkLost of [false, true]) {
    it(`leaves a folder that later releases open${isMarkLost ? ', even without its mark' : ''}`, async () => {
      fs.cpSync('test/fixtures/storage-after-reset', machine().root, { recursive: true });
      if (isMarkLost) fs.rmSync(path.join(machine().root, 'reset-1'));
      assert.deepEqual(await counts(machine().startHost()), [1, 2]);
    });
  }
});

describe('what could not be stored', () => {
  const machine = useMachine();

  it('is tried again with nothing more played', async () => {
    const host = machine().startHost();
    host.files.failWrites();
    await playOne(host, 'a');
    host.files.mend();
    await delay(2100);
    await host.settled();
    assert.deepEqual(await counts(machine().startHost()), [1, 1]);
  }).timeout(10_000);
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { readSave } from '../../../src/formats/native/record-text';
import { useMachine } from '../helpers';

const fixture = (version) => path.join('test', 'fixtures', `storage-v${version}`);

for (const version of [1, 2]) {
  describe(`a storage folder of layout ${version}`, () => {
    const machine = useMachine();
    beforeEach(() => fs.cpSync(fixture(version), machine().root, { recursive: true }));
    const saves = fs.readdirSync(path.join(fixture(version), 'games/work')).sort();
    const saved = (start) =>
      saves
        .filter((name) => name.startsWith(start))
        .map((name) => readSave(fs.readFileSync(path.join(fixture(version), 'games/work', name), 'utf8')));

    it('gives back both boards, the interrupted games and the results', async () => {
      const host = machine().startHost();
      const [panel, sidebar] = [await host.open(), await host.open('sidebar')];
      assert.deepEqual([panel.view.record(), sidebar.view.record()], [...saved('panel.'), ...saved('sidebar.')]);
      const interrupted = [...saved('panel-abandoned.'), ...saved('sidebar-abandoned.'), ...saved('unfinished.')];
      assert.equal(interrupted.length, 2);
      for (const record of interrupted) {
        const game = (await host.unfinished()).find(({ summary }) => summary.id === record.id);
        assert.deepEqual((await host.services.saves.unfinished.take(game, 'panel')).record, record);
      }
      assert.deepEqual((await host.results()).map(({ won }) => won).sort(), [false, true]);
      assert.deepEqual(host.problems, []);
    });
  });
}

describe('what a crash left of layout 1', () => {
  const machine = useMachine();

  for (const [from, to] of [
    ['panel', 'panel-spare'],
    ['panel', 'panel-abandoned'],
    ['panel', 'sidebar'],
  ]) {
    it(`gives a game once that is in both ${from} and ${to}`, async () => {
      fs.cpSync(fixture(1), machine().root, { recursive: true });
      const file = (place) => path.join(machine().root, 'games/work', `${place}.4242-ended.minesweeper`);
      fs.copyFileSync(file(from), file(to));
      const { id } = readSave(fs.readFileSync(file(from), 'utf8'));
      const host = machine().startHost();
      const ids = [(await host.open()).view.id, (await host.open('sidebar')).view.id, ...(await host.unfinishedIds())];
      assert.deepEqual([ids.indexOf(id), ids.lastIndexOf(id)], [0, 0]);
    });
  }
});

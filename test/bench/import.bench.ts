// What importing a folder of replays costs.
import assert from 'node:assert/strict';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { importReplays } from '../../src/jobs/replays/import';
import { writeReplayFolder } from '../support/replay-folder';
import { Machine } from '../unit/helpers';
import { longestHold, MOST_HELD_MS, realWorkers, report, reportMachine, reportRatio, time } from './measure';

const tree = {
  list: async (folder) =>
    (await fs.readdir(folder, { withFileTypes: true })).map((each) => [each.name, each.isFile() ? 'file' : 'folder']),
  inside: path.join,
  stat: (file) => fs.stat(file).then(({ size, mtimeMs }) => ({ size, modified: mtimeMs })),
  read: (file) => fs.readFile(file),
};

async function measure(workers, count) {
  const [machine, place] = [new Machine(), await fs.mkdtemp(path.join(os.tmpdir(), 'minesweeper-'))];
  try {
    writeReplayFolder(place, count);
    const { services } = machine.startHost({ workers });
    const request = { tree, chosen: [{ place, name: 'games', kind: 'folder' }], progress: () => true };
    let ms;
    const held = await longestHold(async () => {
      ms = await time(async () => assert.equal((await importReplays(services, request)).added, count));
    });
    return { ms, held };
  } finally {
    await machine.remove();
    await fs.rm(place, { recursive: true });
  }
}

async function main() {
  // The first run only warms up.
  const runs = [];
  for (const count of [300, 1000, 10_000]) {
    const workers = realWorkers();
    runs.push(await measure(workers, count).finally(() => workers.dispose()));
  }
  const [, few, many] = runs;
  reportRatio('importing 10,000 replays, against 1,000', many.ms, few.ms, 15);
  report('host held, importing 10,000 replays', many.held, MOST_HELD_MS, 'ms of processor time');
  reportMachine();
}

void main();

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { resultOf } from '../../src/statistics/result';
import { statisticsOf } from '../../src/statistics/statistics';
import { writeReplay } from '../../src/formats/native/record-text';
import { PageSync } from '../../src/play/page-sync';
import { NodeFiles } from '../../src/storage/node-files';
import { ResultIndex } from '../../src/storage/results/result-index';
import { Results } from '../../src/storage/results/results';
import { scripted } from '../unit/games';
import { Machine, WALL } from '../unit/helpers';
import { interleave, report, reportMachine, reportRatio, time } from './measure';

let replaysRead = 0;

class CountingFiles extends NodeFiles {
  read(path) {
    if (path.startsWith('replays/')) replaysRead++;
    return super.read(path);
  }
}

async function store(machine, games) {
  const files = new NodeFiles(machine.root);
  fs.mkdirSync(files.locate('replays'));
  const results = Array.from({ length: games }, (_, i) => {
    const record = scripted(WALL, ['open 0', i % 3 ? 'open 4' : 'open 2'], { id: `game-${i}`, date: 1e12 + i });
    fs.writeFileSync(files.locate(`replays/${record.id}.minesweeper`), writeReplay(record));
    return resultOf(record);
  });
  await new ResultIndex(files).add(results);
}

async function openBoard(machine) {
  const host = machine.startHost();
  const start = performance.now();
  let ms;
  const feed = new PageSync(await host.open(), ({ type }) => {
    if (type === 'snapshot') ms ??= performance.now() - start;
  });
  feed.start();
  feed.dispose();
  // What loads after the snapshot must not run into the next sample.
  await host.settled();
  return ms;
}

function openStatistics(machine, games) {
  return time(async () => {
    const results = new Results(new CountingFiles(machine.root), assert.ifError);
    assert.equal(statisticsOf(await results.all(), undefined, 50).chosen.tally.games, games);
  });
}

async function main() {
  const [none, some, many] = [new Machine(), new Machine(), new Machine()];
  try {
    await store(some, 1000);
    await store(many, 10_000);
    reportMachine();
    const turns = { rounds: 21, warmUp: 3 };
    // Loading 10,000 results leaves garbage and cold caches to whichever sample is next, so each starts alike.
    const afresh = (machine) => async () => {
      globalThis.gc();
      for (let i = 0; i < 3; i++) await openBoard(none);
      return openBoard(machine);
    };
    const board = await interleave({ none: afresh(none), many: afresh(many) }, turns);
    reportRatio('Opening the board, 10,000 games against none', board.many, board.none, 1.5);
    const statistics = await interleave(
      { some: () => openStatistics(some, 1000), many: () => openStatistics(many, 10_000) },
      turns,
    );
    reportRatio('Statistics, 10,000 games against 1,000', statistics.many, statistics.some, 15);
    report('Replay files read for the statistics', replaysRead, 0, 'over all samples');
  } finally {
    for (const machine of [none, some, many]) await machine.remove();
  }
}

void main();

// What a long history costs: play, loading, statistics, export and import.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { LEVELS } from '../../src/engine/grid';
import { writeReplay } from '../../src/formats/native/record-text';
import { readGameFile } from '../../src/formats/read-file';
import { summariserOf } from '../../src/jobs/summariser';
import { exportResults, importResults } from '../../src/jobs/transfer';
import { PageSync } from '../../src/play/page-sync';
import { resultOf } from '../../src/statistics/result';
import { FIRST_VIEW, statisticsInSteps } from '../../src/statistics/statistics';
import { inSlices } from '../../src/storage/in-slices';
import { NodeFiles, nodeLargeFiles } from '../../src/storage/node-files';
import { ResultIndex } from '../../src/storage/results/result-index';
import { Results } from '../../src/storage/results/results';
import { randomGames } from '../unit/games';
import { Machine, playWall } from '../unit/helpers';
import {
  interleave,
  longestHold,
  MOST_HELD_MS,
  realWorkers,
  report,
  reportMachine,
  reportRatio,
  time,
} from './measure';

const [FEW, SOME, MANY] = [4000, 10_000, 100_000];
const MB = 2 ** 20;
const goOn = () => true;

/** Beginner games, stored as the extension stores them. */
async function machineWith(games) {
  const machine = new Machine();
  const files = new NodeFiles(machine.root);
  const samples = randomGames(300, LEVELS.beginner)
    .map((record) => ({ ...record, events: [...record.events, { ms: 1e6, kind: 'resign', cell: -1 }] }))
    .filter(({ events }) => events.length > 30)
    .map((record) => ({ replay: writeReplay({ ...record, id: 'ID' }), result: resultOf(record) }));
  fs.mkdirSync(files.locate('replays'));
  const results = Array.from({ length: games }, (_, i) => {
    const { replay, result } = samples[i % samples.length];
    // An id of hex digits alone would mark the game as imported, and an import takes equal ones of those for one.
    const id = `game${i.toString(36).padStart(12, '0')}`;
    fs.writeFileSync(files.locate(`replays/${id}.minesweeper`), replay.replace('ID', id));
    return { ...result, id, date: 1e12 + i };
  });
  await new ResultIndex(files).add(results);
  return machine;
}

function memoryInUse() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A host with its board in sight, and its history loaded. */
async function openHost(machine) {
  const host = machine.startHost({ workers: realWorkers() });
  new PageSync(await host.open(), (message) => void structuredClone(message)).start();
  await host.settled();
  return host;
}

async function reportHold(name, work) {
  report(`host held, 100,000 games: ${name}`, await longestHold(work), MOST_HELD_MS, 'ms of processor time');
}

async function benchPlay(none, many) {
  const [before, hosts] = [memoryInUse(), {}];
  await reportHold('loading', async () => (hosts.many = await openHost(many)));
  report('memory kept for 100,000 games', (memoryInUse() - before) / MB, 50, 'MB');
  hosts.none = await openHost(none);
  const works = {
    'New Game': (slot) => slot.perform({ kind: 'newGame' }),
    'finishing a game': (slot) => playWall(slot, 0, 4),
  };
  for (const [name, work] of Object.entries(works)) {
    const once = async (host) => {
      work(host.slots.panel);
      await host.settled();
    };
    const samplers = { none: () => time(() => once(hosts.none)), many: () => time(() => once(hosts.many)) };
    const ms = await interleave(samplers, { rounds: 101, warmUp: 10 });
    reportRatio(`${name}, 100,000 games against none`, ms.many, ms.none, 1.5);
    await reportHold(name, () => once(hosts.many));
  }
  const view = { ...FIRST_VIEW, category: '9x9x10 classic assisted', sortKey: 'speed' };
  await reportHold('statistics', async () =>
    inSlices(statisticsInSteps(await hosts.many.services.results.read(), view)),
  );
  return hosts.many;
}

function exportTo(file, { services }) {
  return exportResults(services, (pieces) => nodeLargeFiles.write(file, pieces), goOn);
}

function importFrom(file, services) {
  return importResults(services, { size: fs.statSync(file).size, pieces: nodeLargeFiles.read(file) }, goOn);
}

/** The most memory that the whole process, with its workers, takes during the work. */
async function peakOf(work) {
  globalThis.gc();
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20);
  const held = await longestHold(work).finally(() => clearInterval(timer));
  return { held, mb: peak / MB };
}

async function transfer(host, games) {
  const [file, target] = [path.join(host.machine.root, 'archive'), new Machine()];
  try {
    const exported = await peakOf(async () => assert.ok((await exportTo(file, host)).exported >= games));
    const { services } = target.startHost({ workers: host.services.workers });
    const imported = await peakOf(async () => assert.ok((await importFrom(file, services)).added >= games));
    return { export: exported, import: imported };
  } finally {
    await target.remove();
  }
}

/** As on the web, where an append writes the whole file again. */
class RewritingFiles extends NodeFiles {
  written = 0;

  write(file, text) {
    this.written += text.length;
    return super.write(file, text);
  }

  async appendOrCreate(file, text) {
    await this.write(file, ((await this.read(file)) ?? '') + text);
  }
}

async function benchWebImport(source, target) {
  const [file, host] = [path.join(source.root, 'archive'), await openHost(source)];
  await exportTo(file, host);
  const [files, { workers }] = [new RewritingFiles(target.root), host.services];
  await importFrom(file, { results: new Results(files, assert.ifError, summariserOf(workers)), workers });
  const { size } = fs.statSync(file);
  report(
    'bytes that a web import of 4,000 games writes, against the archive',
    files.written / size,
    3,
    `${size} bytes`,
  );
}

async function benchRefusal() {
  const blank = Buffer.alloc(63 * MB, '\n');
  const samplers = {
    refusal: () => time(() => assert.throws(() => readGameFile(blank, 'a.minesweeper'), /no replay/)),
    split: () => time(() => blank.toString().split('\n')),
  };
  const ms = await interleave(samplers, { rounds: 3, warmUp: 0 });
  reportRatio('refusing 63 MB of blank lines, against splitting them', ms.refusal, ms.split, 1);
}

async function main() {
  const machines = [];
  const make = async (games) => machines[machines.push(await machineWith(games)) - 1];
  try {
    await benchWebImport(await make(FEW), await make(0));
    const some = await transfer(await openHost(await make(SOME)), SOME);
    const many = await transfer(await benchPlay(await make(0), await make(MANY)), MANY);
    for (const way of ['export', 'import']) {
      report(`host held, 100,000 games: ${way}`, many[way].held, MOST_HELD_MS, 'ms of processor time');
      const detail = `${many[way].mb.toFixed(0)} MB against ${some[way].mb.toFixed(0)} MB`;
      report(`peak memory of ${way}, 100,000 games against 10,000`, many[way].mb / some[way].mb, 2, detail);
    }
    await benchRefusal();
  } finally {
    for (const machine of machines) await machine.remove();
  }
  reportMachine();
}

void main();

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { layoutOf } from '../../src/engine/layout';
import { positionOf } from '../../src/engine/position';
import { Problem } from '../../src/engine/problem';
import { readReplay } from '../../src/formats/native/record-text';
import { Analyses } from '../../src/jobs/analyses';
import { WorkerPool } from '../../src/jobs/pool';
import { summariserOf } from '../../src/jobs/summariser';
import { doJob } from '../../src/jobs/worker/job-table';
import { GameSlots } from '../../src/play/game-slots';
import { laidRecord } from '../../src/play/new-records';
import { readSettings } from '../../src/play/settings';
import { Attempts } from '../../src/storage/attempts';
import { NodeFiles } from '../../src/storage/node-files';
import { Results } from '../../src/storage/results/results';
import { Saves } from '../../src/storage/saves/saves';

/** Checks a property with a fixed seed, so that a failure repeats. */
export function check(property, numRuns = 200) {
  return fc.assert(property, { seed: 20_260_131, numRuns });
}

export function throwsProblem(run, pattern) {
  assert.throws(run, (error) => {
    assert.ok(error instanceof Problem, String(error));
    assert.match(error.message, pattern);
    return true;
  });
}

/** A board and its layout from rows of '.' and '*'. */
export function field(...rows) {
  const mined = [...rows.join('')].flatMap((character, cell) => (character === '*' ? [cell] : []));
  const board = { width: rows[0].length, height: rows.length, mines: mined.length };
  return { board, mined, layout: layoutOf(board, mined) };
}

/** Small boards of every shape and density. */
export const anyField = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }))
  .chain(([width, height]) =>
    fc.uniqueArray(fc.nat(width * height - 1), { maxLength: width * height - 1 }).map((mined) => {
      const board = { width, height, mines: mined.length };
      return { board, mined, layout: layoutOf(board, mined) };
    }),
  );

export function rowsOf(game) {
  return positionOf(game.board, game.faces).rows;
}

/** A wall of mines with an opening on either side: cell 0, then cell 4, wins, and cell 2 loses. */
export const WALL = field('..*..', '..*..', '..*..');

export function recordOf({ board, layout } = WALL) {
  return laidRecord(board, 'classic', 'new', layout);
}

export class FakeClock {
  ms = 0;
  now = () => this.ms;
}

/** Real files whose writes can be made to fail, or to wait. */
export class FaultyFiles extends NodeFiles {
  beforeWrite = (file) => Promise.resolve(file);

  failWrites(prefix = '') {
    this.beforeWrite = (file) =>
      file.startsWith(prefix) ? Promise.reject(new Error('The disk is full.')) : Promise.resolve();
  }

  mend() {
    this.beforeWrite = () => Promise.resolve();
  }

  async write(file, text) {
    await this.beforeWrite(file);
    return super.write(file, text);
  }

  async append(file, text) {
    await this.beforeWrite(file);
    return super.append(file, text);
  }

  async appendOrCreate(file, text) {
    await this.beforeWrite(file);
    return super.appendOrCreate(file, text);
  }

  async rename(from, to) {
    await this.beforeWrite(to);
    return super.rename(from, to);
  }

  async remove(file) {
    await this.beforeWrite(file);
    return super.remove(file);
  }
}

/** The worker's own code, on this thread, answering a moment later. */
export function inlineThread(receive) {
  return { post: (request) => void setImmediate(() => doJob(request, receive)), end: () => undefined };
}

export const TODAY = '2026-01-31';

/** The one place that builds a slot's services. */
export function slotServices({
  files,
  presence,
  formerId,
  folders = ['games/work'],
  seesOwnWorkspaceOnly,
  report,
  settings = {},
  now,
  workers = new WorkerPool(inlineThread),
}) {
  const attempts = new Attempts(files, report);
  const results = new Results(files, report, summariserOf(workers));
  return {
    saves: new Saves({ files, presence, folders, seesOwnWorkspaceOnly, formerId, today: () => TODAY, report }),
    results,
    attempts,
    analyses: new Analyses(files, results, attempts, workers),
    settings: () => readSettings((key) => settings[key]).settings,
    now,
    date: () => Date.now(),
    utcOffset: () => 0,
    workers,
  };
}

/** A temporary storage folder, and the extension hosts that share it. */
export class Machine {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'minesweeper-'));
  running = new Set();
  hosts = [];

  startHost(options = {}) {
    const host = new Host(this, `host${this.hosts.length}`, options);
    this.hosts.push(host);
    this.running.add(host.id);
    return host;
  }

  /** The full paths of the files in one of the storage's folders. */
  list(folder) {
    const full = path.join(this.root, folder);
    return fs.existsSync(full) ? fs.readdirSync(full).map((name) => path.join(full, name)) : [];
  }

  async remove() {
    for (const host of this.hosts) await host.settled();
    for (const host of this.hosts) host.services.workers.dispose();
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}

class Host {
  slots;
  clock = new FakeClock();
  problems = [];

  constructor(machine, id, { settings = {}, formerId, folders, seesOwnWorkspaceOnly, workers }) {
    Object.assign(this, { machine, id, settings, files: new FaultyFiles(machine.root) });
    this.services = slotServices({
      files: this.files,
      presence: { id, isRunning: (other) => Promise.resolve(machine.running.has(other)) },
      formerId,
      folders,
      seesOwnWorkspaceOnly,
      report: (problem) => this.problems.push(problem.message),
      settings,
      now: this.clock.now,
      workers,
    });
  }

  /** Restores the slots, and puts one in sight. */
  async open(name = 'panel') {
    await (this.slots ??= new GameSlots(this.services)).restore();
    this.slots[name].setWatched(true);
    return this.slots[name];
  }

  async settled() {
    await this.slots?.settled();
    await this.services.results.settled();
    await this.services.attempts.settled();
  }

  /** The results, oldest first. */
  async results() {
    return (await this.services.results.read()).all;
  }

  async stored(id) {
    return readReplay(await this.services.results.textOf(id));
  }

  /** The unfinished games, newest first. */
  unfinished() {
    return this.services.saves.unfinished.list();
  }

  async unfinishedIds() {
    return (await this.unfinished()).map(({ summary }) => summary.id);
  }

  /** Ends this host without a farewell, once its writes have landed, and starts the window's next one. */
  async restart() {
    await this.settled();
    this.machine.running.delete(this.id);
    return this.machine.startHost({ settings: this.settings, formerId: this.id });
  }
}

/** Gives each test of the calling suite a machine of its own. */
export function useMachine() {
  let machine;
  beforeEach(() => void (machine = new Machine()));
  afterEach(() => machine.remove());
  return () => machine;
}

/** Sends a click as a page does. */
export function click(slot, sync, { type, game = slot.view.id, cell }) {
  if (sync.followPointer(game, cell) && type !== 'point') slot.perform({ kind: type, cell });
}

export function play(slot, ...cells) {
  for (const cell of cells) slot.perform({ kind: 'reveal', cell });
}

export function flag(slot, ...cells) {
  for (const cell of cells) slot.perform({ kind: 'flag', cell });
}

/** Lays WALL on the slot and opens the cells. Returns the game's id. */
export function playWall(slot, ...cells) {
  slot.load(recordOf());
  play(slot, ...cells);
  return slot.view.id;
}

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onExit } from '../../../scripts/lib/processes.mjs';
import type { GameRecord } from '../../../src/engine/record';
import { writeReplay } from '../../../src/formats/native/record-text';
import type { Services } from '../../../src/play/services';
import { NodeFiles } from '../../../src/storage/node-files';
import { slotServices } from '../../unit/helpers';
import { faults, type TestPage } from './test-page';

export interface HostOptions {
  /** Settings, by their names after `minesweeper.`. */
  settings?: Record<string, unknown>;
  /** The player's finished games. */
  history?: GameRecord[];
  /** The saved game of each place, as text. */
  saves?: { panel?: string; sidebar?: string };
}

let folders: string | undefined;

function temporaryFolder(): string {
  if (!folders) {
    folders = fs.mkdtempSync(path.join(os.tmpdir(), 'minesweeper-'));
    onExit(() => fs.rmSync(folders, { recursive: true, force: true }));
  }
  return fs.mkdtempSync(path.join(folders, 'storage-'));
}

/** The host's real services for a page, on a temporary storage folder and the real clock. */
export function servicesFor(page: TestPage, { settings = {}, history = [], saves = {} }: HostOptions = {}): Services {
  const root = temporaryFolder();
  const write = (file: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), text);
  };
  for (const record of history) write(`replays/${record.id}.minesweeper`, writeReplay(record));
  for (const [place, text] of Object.entries(saves)) write(`games/work/${place}.ended.minesweeper`, text);
  const services = slotServices({
    files: new NodeFiles(root),
    presence: { id: 'host', isRunning: (id) => Promise.resolve(id === 'host') },
    report: (problem) => faults.push(problem.message),
    settings,
    now: () => performance.now(),
    workers: page.workers,
  });
  return { ...services, utcOffset: () => new Date().getTimezoneOffset() };
}

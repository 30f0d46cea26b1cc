import { constants, createReadStream } from 'node:fs';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshId } from '../engine/random';
import type { Files, Presence } from './files';
import { PIECE_BYTES, type LargeFiles } from './large-files';

const HELD_FILE_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const REMOVE_ALL = { force: true, recursive: true, maxRetries: 3 };
const RETRY_AFTER_MS = [10, 30, 100, 300, 1000];

/** Node's own calls, since the editor's file API can neither append nor rename in one step. */
export class NodeFiles implements Files {
  constructor(private readonly root: string) {}

  /** Name by name, since a listing of 100,000 at once would hold the host. */
  async list(folder: string): Promise<string[]> {
    const names: string[] = [];
    const entries = await unlessMissing(fs.opendir(this.locate(folder), { bufferSize: 1000 }), []);
    for await (const { name } of entries) names.push(name);
    return names;
  }

  read(path: string): Promise<string | undefined> {
    return unlessMissing(fs.readFile(this.locate(path), 'utf8'), undefined);
  }

  async modified(path: string): Promise<number> {
    return (await unlessMissing(fs.stat(this.locate(path)), undefined))?.mtimeMs ?? 0;
  }

  async write(path: string, text: string): Promise<void> {
    await replaceFile(await this.prepare(path), text);
  }

  append(path: string, text: string): Promise<void> {
    return fs.writeFile(this.locate(path), text, { flag: constants.O_WRONLY | constants.O_APPEND });
  }

  async appendOrCreate(path: string, text: string): Promise<void> {
    await fs.appendFile(await this.prepare(path), text);
  }

  async rename(from: string, to: string): Promise<boolean> {
    const renamed = renamePatiently(this.locate(from), await this.prepare(to)).then(() => true);
    return unlessMissing(renamed, false);
  }

  async remove(path: string): Promise<void> {
    const entries = await fs.opendir(this.locate(path)).catch(() => []);
    // Node's own recursion starts on every file at once, which would hold the host.
    for await (const { name } of entries) await fs.rm(join(this.locate(path), name), REMOVE_ALL);
    await fs.rm(this.locate(path), REMOVE_ALL);
  }

  locate(path: string): string {
    return join(this.root, path);
  }

  private async prepare(path: string): Promise<string> {
    await fs.mkdir(dirname(this.locate(path)), { recursive: true });
    return this.locate(path);
  }
}

export const nodeLargeFiles: LargeFiles = {
  read: (path) => createReadStream(path, { highWaterMark: PIECE_BYTES }),
  write: replaceFile,
  async withTemporary(work) {
    const folder = await fs.mkdtemp(join(tmpdir(), 'minesweeper-'));
    return work(join(folder, 'archive')).finally(() => fs.rm(folder, REMOVE_ALL));
  },
};

/** A reader sees the old file or the new one, and never a part. */
async function replaceFile(target: string, content: string | AsyncIterable<string>): Promise<void> {
  const temporary = `${target}.${freshId()}.tmp`;
  try {
    // Without the flush, a power cut can leave an empty file under the new name.
    await fs.writeFile(temporary, content, { flush: true });
    await renamePatiently(temporary, target);
  } catch (error) {
    await fs.rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** Windows refuses a rename for as long as a virus scanner or another window holds either file. */
export async function renamePatiently(from: string, to: string, rename = fs.rename): Promise<void> {
  for (const ms of RETRY_AFTER_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!HELD_FILE_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
    await sleep(ms);
  }
  await rename(from, to);
}

/** An id starts with its process id. A reused one only makes a window copy a save instead of taking it. */
export function processPresence(): Presence {
  const own = `${process.pid}-${freshId()}`;
  const isRunning = (id: string): boolean => {
    const pid = Number.parseInt(id, 10);
    if (pid === process.pid) return id === own;
    try {
      // Signal 0 sends nothing: it asks whether the process exists.
      return pid > 0 && process.kill(pid, 0);
    } catch {
      return false;
    }
  };
  return { id: own, isRunning: (id) => Promise.resolve(isRunning(id)) };
}

async function unlessMissing<T, Fallback>(operation: Promise<T>, fallback: Fallback): Promise<T | Fallback> {
  try {
    return await operation;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return fallback;
    throw error;
  }
}

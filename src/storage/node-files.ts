import { constants } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { freshId } from '../engine/random';
import type { Files, Presence } from './files';

/** Node's own calls, since the editor's file API can neither append nor rename in one step. */
export class NodeFiles implements Files {
  constructor(private readonly root: string) {}

  list(folder: string): Promise<string[]> {
    return unlessMissing(fs.readdir(this.locate(folder)), []);
  }

  read(path: string): Promise<string | undefined> {
    return unlessMissing(fs.readFile(this.locate(path), 'utf8'), undefined);
  }

  async modified(path: string): Promise<number> {
    return (await unlessMissing(fs.stat(this.locate(path)), undefined))?.mtimeMs ?? 0;
  }

  async write(path: string, text: string): Promise<void> {
    const target = await this.prepare(path);
    const temporary = `${target}.${freshId()}.tmp`;
    try {
      await fs.writeFile(temporary, text);
      await fs.rename(temporary, target);
    } catch (error) {
      await fs.rm(temporary, { force: true }).catch(() => undefined);
      throw error;
    }
  }

  append(path: string, text: string): Promise<void> {
    return fs.writeFile(this.locate(path), text, { flag: constants.O_WRONLY | constants.O_APPEND });
  }

  async rename(from: string, to: string): Promise<boolean> {
    const renamed = fs.rename(this.locate(from), await this.prepare(to)).then(() => true);
    return unlessMissing(renamed, false);
  }

  remove(path: string): Promise<void> {
    return fs.rm(this.locate(path), { force: true, recursive: true });
  }

  locate(path: string): string {
    return join(this.root, path);
  }

  private async prepare(path: string): Promise<string> {
    await fs.mkdir(dirname(this.locate(path)), { recursive: true });
    return this.locate(path);
  }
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

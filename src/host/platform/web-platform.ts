import * as vscode from 'vscode';
import { freshId } from '../../engine/random';
import { encodeText } from '../../formats/text/lines';
import type { FromWorker, StartThread, ToWorker } from '../../protocol/jobs';
import type { Files, Presence } from '../../storage/files';
import type { Platform } from '../app';

// The little of a browser that the web extension host has, and Node's types lack.
declare const navigator: {
  locks: {
    request(name: string, hold: () => Promise<void>): Promise<void>;
    query(): Promise<{ held: { name: string }[] }>;
  };
};
declare class Worker {
  constructor(url: string);
  onmessage: (event: { data: FromWorker }) => void;
  onerror: (event: { message: string }) => void;
  postMessage(message: ToWorker): void;
  terminate(): void;
}

export function webPlatform({ globalStorageUri, extensionUri }: vscode.ExtensionContext): Platform {
  const script = vscode.Uri.joinPath(extensionUri, 'dist', 'web-worker.js');
  return { files: new EditorFiles(globalStorageUri), presence: lockPresence(), startThread: webThreads(script) };
}

/** The editor's file API, which is all that a browser offers. */
class EditorFiles implements Files {
  private readonly fs = vscode.workspace.fs;

  constructor(private readonly root: vscode.Uri) {}

  async list(folder: string): Promise<string[]> {
    return (await unlessMissing(this.fs.readDirectory(this.uri(folder))))?.map(([name]) => name) ?? [];
  }

  async read(path: string): Promise<string | undefined> {
    const bytes = await unlessMissing(this.fs.readFile(this.uri(path)));
    return bytes && new TextDecoder().decode(bytes);
  }

  async modified(path: string): Promise<number> {
    const stat = await unlessMissing(this.fs.stat(this.uri(path)));
    // A browser's storage forgets the times at each reload.
    return stat ? Math.max(1, stat.mtime) : 0;
  }

  async write(path: string, text: string): Promise<void> {
    await this.fs.writeFile(this.uri(path), encodeText(text));
  }

  async append(path: string, text: string): Promise<void> {
    await this.write(path, new TextDecoder().decode(await this.fs.readFile(this.uri(path))) + text);
  }

  async rename(from: string, to: string): Promise<boolean> {
    if (!(await this.modified(from))) return false;
    if (from === to) return true;
    return (
      (await unlessMissing(this.fs.rename(this.uri(from), this.uri(to), { overwrite: true }).then(() => true))) ?? false
    );
  }

  async remove(path: string): Promise<void> {
    await unlessMissing(this.fs.delete(this.uri(path), { recursive: true }));
  }

  locate(path: string): string {
    return this.uri(path).toString(true);
  }

  private uri(path: string): vscode.Uri {
    return vscode.Uri.joinPath(this.root, path);
  }
}

async function unlessMissing<T>(operation: Thenable<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

/** A browser lets go of a lock when its holder ends, however it ends. */
function lockPresence(): Presence {
  const id = freshId();
  const lockOf = (host: string): string => `minesweeper ${host}`;
  void navigator.locks.request(lockOf(id), () => new Promise(() => undefined));
  return {
    id,
    isRunning: async (other) => (await navigator.locks.query()).held.some(({ name }) => name === lockOf(other)),
  };
}

/** The web extension host cannot start a worker from the extension's own address, but can from a blob. */
function webThreads(script: vscode.Uri): StartThread {
  let url: string | undefined;
  const start = async (): Promise<Worker> => {
    url ??= URL.createObjectURL(new Blob([await vscode.workspace.fs.readFile(script)], { type: 'text/javascript' }));
    return new Worker(url);
  };
  return (receive, died) => {
    const started = start().then((worker) => {
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = ({ message }) => died(message);
      return worker;
    });
    const use = (act: (worker: Worker) => void): void => void started.then(act).catch(died);
    return {
      post: (message) => use((worker) => worker.postMessage(message)),
      end: () => use((worker) => worker.terminate()),
    };
  };
}

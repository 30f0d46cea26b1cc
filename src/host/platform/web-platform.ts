import * as vscode from 'vscode';
import { freshId } from '../../engine/random';
import type { FromWorker, StartThread, ToWorker } from '../../protocol/jobs';
import type { Presence } from '../../storage/files';
import type { Platform } from '../app';
import { WebFiles } from './web-files';
import { webLocks } from './web-locks';

// The little of a browser that the web extension host has, and Node's types lack.
declare class Worker {
  constructor(url: string);
  onmessage: (event: { data: FromWorker }) => void;
  onerror: (event: { message: string }) => void;
  postMessage(message: ToWorker): void;
  terminate(): void;
}

export function webPlatform({ globalStorageUri, extensionUri }: vscode.ExtensionContext): Platform {
  const script = vscode.Uri.joinPath(extensionUri, 'dist', 'worker.js');
  return {
    files: new WebFiles(globalStorageUri),
    home: '/',
    presence: lockPresence(),
    // The editor may run each workspace's extensions at an origin of its own, and locks do not cross origins.
    seesOwnWorkspaceOnly: true,
    startThread: webThreads(script),
  };
}

/** A browser lets go of a lock when its holder ends, however it ends. */
function lockPresence(): Presence {
  const id = freshId();
  const lockOf = (host: string): string => `minesweeper ${host}`;
  void webLocks().request(lockOf(id), () => new Promise(() => undefined));
  return {
    id,
    isRunning: async (other) => (await webLocks().query()).held.some(({ name }) => name === lockOf(other)),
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

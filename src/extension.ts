import type * as vscode from 'vscode';
import { startApp } from './host/app';
import { nodeThreads } from './session/node-threads';
import { NodeFiles, processPresence } from './storage/node-files';

let stop: (() => Promise<void>) | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  stop = await startApp(context, {
    files: new NodeFiles(context.globalStorageUri.fsPath),
    presence: processPresence(),
    startThread: nodeThreads(context.asAbsolutePath('dist/worker.js')),
  });
}

export async function deactivate(): Promise<void> {
  await stop?.();
}

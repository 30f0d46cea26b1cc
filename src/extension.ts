import { homedir } from 'node:os';
import { entryFor } from './host/app';
import { nodeThreads } from './jobs/node-threads';
import { NodeFiles, nodeLargeFiles, processPresence } from './storage/node-files';

export const { activate, deactivate } = entryFor((context) => ({
  files: new NodeFiles(context.globalStorageUri.fsPath),
  largeFiles: nodeLargeFiles,
  home: homedir(),
  presence: processPresence(),
  startThread: nodeThreads(context.asAbsolutePath('dist/worker.js')),
}));

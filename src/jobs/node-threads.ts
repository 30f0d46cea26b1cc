import { Worker } from 'node:worker_threads';
import type { StartThread } from '../protocol/jobs';

export function nodeThreads(script: string): StartThread {
  return (receive, died) => {
    const worker = new Worker(script);
    worker.on('message', receive).on('error', died);
    worker.on('exit', (code) => died(`exit code ${code}`));
    return { post: (message) => worker.postMessage(message), end: () => void worker.terminate() };
  };
}

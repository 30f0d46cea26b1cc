import path from 'node:path';
import { nodeThreads } from '../../../src/jobs/node-threads';
import { WorkerPool } from '../../../src/jobs/pool';
import { extensionDir } from '../environment';

/** The built worker on real threads, which tell a test whether any job is under way. */
export class TestWorkers extends WorkerPool {
  private readonly busy: Set<object>;

  constructor() {
    const busy = new Set<object>();
    super((receive, died) => {
      const thread = nodeThreads(path.join(extensionDir(), 'dist', 'worker.js'))((message) => {
        if (message.type !== 'progress') busy.delete(thread);
        receive(message);
      }, died);
      return {
        post: (request) => void (busy.add(thread), thread.post(request)),
        end: () => void (busy.delete(thread), thread.end()),
      };
    });
    this.busy = busy;
  }

  get isIdle(): boolean {
    return this.busy.size === 0;
  }
}

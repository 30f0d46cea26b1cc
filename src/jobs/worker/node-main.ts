import { parentPort } from 'node:worker_threads';
import type { ToWorker } from '../../protocol/jobs';
import { Counter } from '../../solver/counting/counter';
import { doJob } from './job-table';

const counter = new Counter();
parentPort?.on('message', (request: ToWorker) =>
  doJob(request, (message) => parentPort?.postMessage(message), counter),
);

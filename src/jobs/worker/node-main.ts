import { parentPort } from 'node:worker_threads';
import type { ToWorker } from '../../protocol/jobs';
import { doJob } from './job-table';

parentPort?.on('message', (request: ToWorker) => doJob(request, (message) => parentPort?.postMessage(message)));

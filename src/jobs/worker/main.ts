/** A thread's entry. One script serves Node and the browser, since a second would make the package a sixth larger. */
import type { FromWorker, ToWorker } from '../../protocol/jobs';
import { Counter } from '../../solver/counting/counter';
import { doJob } from './job-table';

declare const self: {
  onmessage: (event: { data: ToWorker }) => void;
  postMessage(message: FromWorker): void;
};

const counter = new Counter();
if ('WorkerGlobalScope' in globalThis) {
  self.onmessage = ({ data }) => doJob(data, (message) => self.postMessage(message), counter);
} else {
  void import('node:worker_threads').then(({ parentPort }) =>
    parentPort?.on('message', (request: ToWorker) =>
      doJob(request, (message) => parentPort.postMessage(message), counter),
    ),
  );
}

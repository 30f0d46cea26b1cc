import type { FromWorker, ToWorker } from '../../protocol/jobs';
import { Counter } from '../../solver/counting/counter';
import { doJob } from './job-table';

declare const self: {
  onmessage: (event: { data: ToWorker }) => void;
  postMessage(message: FromWorker): void;
};

const counter = new Counter();
self.onmessage = ({ data }) => doJob(data, (message) => self.postMessage(message), counter);

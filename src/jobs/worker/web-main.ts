import type { FromWorker, ToWorker } from '../../protocol/jobs';
import { doJob } from './job-table';

declare const self: {
  onmessage: (event: { data: ToWorker }) => void;
  postMessage(message: FromWorker): void;
};

self.onmessage = ({ data }) => doJob(data, (message) => self.postMessage(message));

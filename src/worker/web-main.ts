import type { FromWorker, ToWorker } from '../protocol/jobs';
import { doJob } from './jobs';

declare const self: {
  onmessage: (event: { data: ToWorker }) => void;
  postMessage(message: FromWorker): void;
};

self.onmessage = ({ data }) => doJob(data, (message) => self.postMessage(message));

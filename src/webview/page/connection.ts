import * as v from 'valibot';
import { causeOf } from '../../engine/problem';
import { CallMessage, Calls } from '../../protocol/calls';
import type { JobRunner, Jobs } from '../../protocol/jobs';
import type { PageReport } from '../../protocol/page-report';
import { isMessageOf } from '../../protocol/validate';

const api = acquireVsCodeApi<Record<string, unknown>>();

const inherited = document.querySelector<HTMLMetaElement>('meta[name="remembered"]')?.content ?? '{}';
const state = api.getState() ?? (JSON.parse(inherited) as Record<string, unknown>);

const calls = new Calls<Jobs>((message) => api.postMessage(message));

/** The host's threads, as a page reaches them. The host refuses any job that is not in protocol/questions.ts. */
export const solver: JobRunner = {
  run(name, input, { done, failed }) {
    const controller = new AbortController();
    calls.call(name, input, controller.signal).then(done, (error) => failed(causeOf(error)));
    return { dispose: () => controller.abort() };
  },
};

/** Resolves once the host has got all that was sent before, and the commands of the keys pressed so far have arrived. */
export function roundTrip(): Promise<void> {
  return calls.roundTrip();
}

/** A page's typed line to the extension host. */
export class Connection<Sent, Received extends { type: string }> {
  constructor(receive: (message: Received) => void) {
    window.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
      if (typeof data !== 'object' || data === null || !('type' in data)) return;
      if (isMessageOf(CallMessage, data)) calls.receive(data);
      else receive(data as Received);
    });
    // The editor restores only those panels that have a state.
    api.setState(state);
  }

  send(message: Sent | PageReport): void {
    api.postMessage(message);
  }
}

/** A value that outlives the page, through hiding and reloading. One that does not fit the schema is forgotten. */
export function recall<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  const found = v.safeParse(schema, state[key]);
  return found.success ? found.output : undefined;
}

export function remember(key: string, value: unknown): void {
  state[key] = value;
  api.setState(state);
  api.postMessage({ type: 'remembered', state } satisfies PageReport);
}

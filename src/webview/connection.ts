import * as v from 'valibot';
import type { Echo } from '../protocol/echo';
import type { PageReport } from '../protocol/page-report';

const api = acquireVsCodeApi<Record<string, unknown>>();

const inherited = document.querySelector<HTMLMetaElement>('meta[name="remembered"]')?.content ?? '{}';
const state = api.getState() ?? (JSON.parse(inherited) as Record<string, unknown>);

/** A page's typed line to the extension host. */
export class Connection<Sent, Received extends { type: string }> {
  constructor(receive: (message: Received) => void) {
    window.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
      if (typeof data !== 'object' || data === null || !('type' in data)) return;
      if (data.type === 'echo') api.postMessage({ type: 'echo' } satisfies Echo);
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

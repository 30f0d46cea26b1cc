import type { Frame } from 'playwright-core';
import type { CallMessage } from '../../src/protocol/calls';
import { until } from './until';

/** A page numbers its own calls upwards from 1. */
let lastId = 0;

/**
 * Sends the extension host an empty call, by the way that the page's clicks and keys take. When the reply is in, the
 * host has had all of those, and the page all that the host sent meanwhile.
 */
export async function roundTrip(frame: Frame): Promise<void> {
  const message: CallMessage = { type: 'call', id: --lastId, name: '' };
  const awaited = await frame.evaluateHandle((id) => {
    const state = { isAnswered: false };
    addEventListener('message', function listen({ data }) {
      if (data?.type !== 'reply' || data.id !== id) return;
      removeEventListener('message', listen);
      state.isAnswered = true;
    });
    return state;
  }, message.id);
  // Only the page may acquire the API, so this calls what the editor's frame around it has behind `postMessage`.
  await frame.parentFrame().evaluate((call) => window.__vscode_post_message__('onmessage', { message: call }), message);
  await until(() => awaited.evaluate(({ isAnswered }) => isAnswered), 'the extension host to reply');
}

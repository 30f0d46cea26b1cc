import { chromium, type Browser } from 'playwright-core';
import { browserExecutable, isListening, listeningArgs } from '../environment';

// The tests answer every request themselves, so no name has to resolve.
const OFFLINE = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND'];

let shared: Promise<Browser> | undefined;

/** One browser for the whole suite, started on first use. A root hook closes it. */
export function sharedBrowser(): Promise<Browser> {
  return (shared ??= chromium.launch({
    executablePath: browserExecutable(),
    headless: !isListening(),
    args: [...OFFLINE, ...listeningArgs()],
    // In the editor, scroll bars take room.
    ignoreDefaultArgs: ['--hide-scrollbars'],
  }));
}

export async function closeBrowser(): Promise<void> {
  await (await shared)?.close();
  shared = undefined;
}

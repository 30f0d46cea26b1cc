import { setTimeout as delay } from 'node:timers/promises';

const POLL_INTERVAL_MS = 25;

type Falsy = false | 0 | '' | null | undefined;
type Probe<T> = () => T | Falsy | Promise<T | Falsy>;

/** Resolves to the first truthy result of `probe`. `what` completes the sentence "Waited for ...". */
export async function until<T>(probe: Probe<T>, what: string, timeout = 30_000): Promise<T> {
  const result = await within(timeout, probe);
  if (result === undefined) throw new Error(`Waited ${timeout} ms for ${what}.`);
  return result;
}

/** Like `until`, but resolves to undefined when the time is up. */
export async function within<T>(timeout: number, probe: Probe<T>): Promise<T | undefined> {
  const start = performance.now();
  let result = await probe();
  while (!result && performance.now() - start < timeout) {
    await delay(POLL_INTERVAL_MS);
    result = await probe();
  }
  return result || undefined;
}

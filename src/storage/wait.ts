import type { Subscription } from '../engine/signal';

/** Resolves when the listener that `listen` adds calls `finish`, or after `ms` at the latest. */
export function waitAtMost(ms: number, listen: (finish: () => void) => Subscription): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timeout);
      subscription.dispose();
      resolve();
    };
    const timeout = setTimeout(finish, ms);
    const subscription = listen(finish);
  });
}

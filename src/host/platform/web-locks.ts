/** The browser's Web Locks, which Node's types lack. The tabs on one workspace share them. */
interface Locks {
  request<T>(name: string, hold: () => Promise<T>): Promise<T>;
  query(): Promise<{ held: { name: string }[] }>;
}

declare const navigator: { locks: Locks };

export function webLocks(): Locks {
  return navigator.locks;
}

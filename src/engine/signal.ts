export interface Subscription {
  dispose(): void;
}

/** An event source for the layers that cannot import the editor's. */
export class Signal<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  listen(listener: (value: T) => void): Subscription {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  fire(value: T): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}

/** Runs work one piece at a time, in the order in which it was asked for. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(work: () => Promise<T>): Promise<T> {
    const done = this.last.then(work);
    this.last = done.catch(() => undefined);
    return done;
  }

  /** Resolves when nothing is left to do, also of the work that is added meanwhile. */
  async settled(): Promise<void> {
    for (let waited; waited !== this.last;) await (waited = this.last);
  }
}

const SLICE_MS = 8;

/** Cuts a long loop into slices, so that other extensions and the player's moves run in between. */
export class Pacer {
  private sliceStart = performance.now();

  get isDue(): boolean {
    return performance.now() - this.sliceStart > SLICE_MS;
  }

  async rest(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.sliceStart = performance.now();
  }
}

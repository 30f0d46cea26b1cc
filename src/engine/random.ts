const TWO_32 = 2 ** 32;

/** A seedable generator (sfc32). Daily boards depend on its exact output. */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter = 1;

  /** Every finite number is a seed of its own. */
  constructor(seed: number) {
    const bits = new DataView(new ArrayBuffer(8));
    bits.setFloat64(0, seed + 0);
    this.a = 0x9e3779b9 | 0;
    this.b = bits.getInt32(0);
    this.c = bits.getInt32(4);
    // Neighbouring seeds start alike.
    for (let i = 0; i < 18; i++) this.next();
  }

  /** 32 random bits. */
  next(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** A whole number from 0 to `bound - 1`, each exactly as likely. */
  below(bound: number): number {
    const mask = bound > 1 ? -1 >>> Math.clz32(bound - 1) : 0;
    for (;;) {
      const value = this.next() & mask;
      if (value < bound) return value;
    }
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return (this.next() + (this.next() >>> 11) / 2 ** 21) / TWO_32;
  }
}

export function freshSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** A name that no other window or machine will pick. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(16)), (bits) => (bits % 36).toString(36)).join('');
}

import { causeOf, Problem } from '../engine/problem';
import { decodeName } from './text/encoding';

/** Reads big-endian fields, and says where and in what a file ends too early. */
export class ByteReader {
  offset = 0;
  /** Where the field last read begins. */
  private fieldStart = 0;

  constructor(
    readonly bytes: Uint8Array,
    private end = bytes.length,
  ) {}

  get left(): number {
    return this.end - this.offset;
  }

  take(length: number): Uint8Array {
    this.fieldStart = this.offset;
    if (length > this.left) {
      throw this.end === this.bytes.length
        ? new Problem('The file is cut short: it ends after {0} bytes.', this.end)
        : new Problem('A field runs past the end of its section.');
    }
    return this.bytes.subarray(this.offset, (this.offset += length));
  }

  /** An unsigned integer of `length` bytes. */
  uint(length: number): number {
    return this.take(length).reduce((value, byte) => value * 256 + byte, 0);
  }

  int16(): number {
    return (this.uint(2) << 16) >> 16;
  }

  /** A byte for each of `count` bits, the highest bit of each byte first. */
  bitmap(count: number): Uint8Array {
    const bits = this.take(Math.ceil(count / 8));
    return Uint8Array.from({ length: count }, (_, i) => (bits[i >> 3] >> (7 - (i & 7))) & 1);
  }

  /** UTF-8 text up to a zero byte. */
  text(): string {
    const zero = this.bytes.indexOf(0, this.offset);
    const bytes = this.take((zero < 0 ? this.bytes.length : zero) - this.offset + 1);
    return decodeName(bytes.subarray(0, -1), 'utf-8');
  }

  /** Reads the next `length` bytes as a section, and goes on after it however much of it `read` took. */
  section<T>(length: number, read: () => T): T {
    const [start, end] = [this.offset, this.end];
    this.take(length);
    [this.offset, this.end] = [start, start + length];
    const value = read();
    [this.offset, this.end] = [start + length, end];
    return value;
  }

  /** Puts the place on any problem that `read` finds. */
  placed<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof Problem ? new Problem('At byte {0}: {1}', this.fieldStart, causeOf(error)) : error;
    }
  }
}

export function unknownVersion(format: string, version: number | string, known: string): Problem {
  return new Problem('This is {0} version {1}, and only versions {2} can be read.', format, version, known);
}

export function unknownEvent(code: number | string): Problem {
  return new Problem('The event “{0}” is unknown.', code);
}

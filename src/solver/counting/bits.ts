/** A set of a cell's neighbours is a byte. This is how many each holds. */
export const BIT_COUNT = new Uint8Array(256);
for (let set = 1; set < 256; set++) BIT_COUNT[set] = BIT_COUNT[set >> 1] + (set & 1);

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

import type { Part } from './totals';

/** The number of mines nearest to `wanted` that the components and the interior can hold; the higher of two as near. */
export function nearestSum(parts: readonly Part[], ways: Float64Array, interior: number, wanted: number): number {
  // Most components can hold any count in their range, and so only widen what the interior allows.
  let [least, slack] = [0, interior];
  /** Bit k is set if the other components can hold k mines more than their least. */
  let sums = 1n;
  for (const part of parts) {
    least += part.least;
    const counts = ways.subarray(part.start, part.start + part.length);
    if (!counts.includes(0)) slack += part.length - 1;
    else sums = counts.reduce((all, layouts, k) => (layouts > 0 ? all | (sums << BigInt(k)) : all), 0n);
  }
  let nearest = Infinity;
  for (const [k, bit] of [...sums.toString(2)].reverse().entries()) {
    const sum = Math.min(Math.max(wanted, least + k), least + k + slack);
    if (bit === '1' && Math.abs(sum - wanted) <= Math.abs(nearest - wanted)) nearest = sum;
  }
  return nearest;
}

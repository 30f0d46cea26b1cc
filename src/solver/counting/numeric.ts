/**
 * Counts of layouts are scaled doubles. A count that is not zero is never stored below this, so that the product of
 * two cannot underflow: zero then always means "no layout", and certainty never depends on rounding.
 */
export const TINY = 1e-150;

/** A total below this could be distorted by the counts that were raised to TINY. */
export const LEAST_TOTAL = 1e-130;

/** Scales a run of counts so that the largest is 1, and returns the factor that was taken out. */
export function normalise(values: Float64Array, from: number, to: number): number {
  let largest = 0;
  for (let i = from; i < to; i++) if (values[i] > largest) largest = values[i];
  const scale = 1 / largest;
  for (let i = from; i < to; i++) {
    if (values[i] === 0) continue;
    const scaled = values[i] * scale;
    values[i] = scaled > TINY ? scaled : TINY;
  }
  return largest;
}

const ALMOST_ONE = 1 - Number.EPSILON / 2;

/** Exactly 0 or 1 only when one side has no layout at all. */
export function chanceOf(mined: number, safe: number): number {
  if (mined === 0) return 0;
  return safe === 0 ? 1 : Math.min(Math.max(mined / (mined + safe), Number.MIN_VALUE), ALMOST_ONE);
}

let logFactorials = new Float64Array(1);

export function logChoose(n: number, k: number): number {
  if (n >= logFactorials.length) {
    logFactorials = new Float64Array(Math.max(512, 2 * n));
    for (let i = 2; i < logFactorials.length; i++) logFactorials[i] = logFactorials[i - 1] + Math.log(i);
  }
  return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}

// The solver keeps its working arrays between calls: on small boards, allocating them would cost more than solving.

export function growInts(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const grown = new Int32Array(Math.ceil(length * 1.5));
  grown.set(array);
  return grown;
}

export function growFloats(array: Float64Array, length: number): Float64Array {
  if (length <= array.length) return array;
  const grown = new Float64Array(Math.ceil(length * 1.5));
  grown.set(array);
  return grown;
}

/** An index from `from` up to `to`, drawn in proportion to its weight. */
export function drawIndex(from: number, to: number, weightOf: (index: number) => number, fraction: number): number {
  let left = 0;
  for (let i = from; i < to; i++) left += weightOf(i);
  left *= fraction;
  let drawn = from;
  for (let i = from; i < to && left >= 0; i++) {
    const weight = weightOf(i);
    if (weight > 0) drawn = i;
    left -= weight;
  }
  return drawn;
}

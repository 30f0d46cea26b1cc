/** Rounds parts to whole numbers that add up to their rounded sum, by raising those with the largest remainders. */
export function roundedParts(parts: readonly number[]): number[] {
  const rounded = parts.map(Math.floor);
  const remainders = parts.map((part, index) => ({ index, remainder: part - rounded[index] }));
  const short = Math.round(remainders.reduce((sum, { remainder }) => sum + remainder, 0));
  for (const { index } of remainders.sort((a, b) => b.remainder - a.remainder).slice(0, short)) rounded[index]++;
  return rounded;
}

/** The nearest value from 0 to 1. */
export function clampShare(value: number): number {
  return Math.max(0, Math.min(1, value));
}

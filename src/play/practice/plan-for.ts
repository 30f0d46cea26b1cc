import type { PracticePlan } from '../../protocol/practice';
import { PATTERNS } from '../../solver/patterns';
import type { Training } from '../../statistics/advice';

/** The practice that a recommendation starts: a pattern's own, or else the mix that suits the player best. */
export function planFor(train: Training): PracticePlan {
  return PATTERNS.find((pattern) => pattern === train) ?? 'best';
}

import type { PracticePlan } from '../../protocol/practice';
import type { Training } from '../../statistics/advice';

/** The drill that a recommendation starts. */
export function planFor(train: Training): PracticePlan {
  return train === 'find-the-move' ? 'find' : train === 'best-guess' ? 'guess' : train;
}

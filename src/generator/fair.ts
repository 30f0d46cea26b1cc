import type { Random } from '../engine/random';
import type { Layout } from '../engine/types';
import { counter } from '../solver/counting/counter';
import { Deducer } from '../solver/deduction/deduce';
import { chancesOf } from '../solver/counting/probabilities';
import { TAKEN_SAFE, withFace, type Visible } from '../solver/visible';

/**
 * For a move that is about to hit a mine: if no cell was provably safe and the move's cells could all be safe, a
 * layout in which they are, drawn uniformly from those that fit. Otherwise the move takes its chance.
 * A guess that misses the mines needs no new deal: the hidden layout is then already a uniform draw of that kind.
 */
export function rescue(visible: Visible, targets: readonly number[], random: Random): Layout | undefined {
  if (new Deducer(visible).bySimpleRules() || chancesOf(visible).includes(0)) return undefined;
  return counter.count(withFace(visible, targets, TAKEN_SAFE)) ? counter.draw(random) : undefined;
}

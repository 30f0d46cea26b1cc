import type { Random } from '../engine/random';
import type { Layout, Position } from '../engine/types';
import { UNKNOWN } from '../solver/counting/clues';
import type { Counter } from '../solver/counting/counter';
import { chancesWithinBudget } from '../solver/counting/probabilities';
import { Deducer } from '../solver/deduction/deducer';
import { TAKEN_SAFE, withFace } from '../solver/visible';

/** The cells whose mines are not settled: groups that share numbers, and the interior, which is beside no number. */
interface Unsettled {
  readonly groups: number[][];
  readonly interior: number[];
}

/**
 * For a move that is about to hit a mine: if no cell was provably safe and the move's cells could all be safe, a
 * layout in which they are, uniform among those that fit. Otherwise the move takes its chance.
 * A guess that misses the mines needs no new deal: the hidden layout is then already a uniform draw of that kind.
 */
export function redealFairly(
  counter: Counter,
  { visible, layout, targets }: { visible: Position; layout: Layout; targets: readonly number[] },
  random: Random,
): Layout | undefined {
  const chances = chancesWithinBudget(counter, visible);
  // A simple rule still holds in a position that is too hard to count. Without one, this throws.
  if (chances ? chances.includes(0) : Deducer.of(counter, visible).easiestSafe(0)) return undefined;
  const unsettled = unsettledIn(counter);
  if (!counter.count(withFace(visible, targets, TAKEN_SAFE))) return undefined;
  return mergeSparingly(layout, counter.draw(random), targets, unsettled, random);
}

function unsettledIn({ clues, frontier }: Counter): Unsettled {
  const isInterior = new Uint8Array(clues.width * clues.height).map((_, cell) =>
    Number(clues.kinds[clues.spotOf(cell)] === UNKNOWN),
  );
  let next = 0;
  const groups = frontier.components.map(({ endBox }) => {
    const cells: number[] = [];
    while (next < frontier.spotCount && frontier.spotBoxes[next] < endBox)
      cells.push(clues.cellOf(frontier.spots[next++]));
    for (const cell of cells) isInterior[cell] = 0;
    return cells;
  });
  const interior: number[] = [];
  isInterior.forEach((is, cell) => is && interior.push(cell));
  return { groups, interior };
}

/**
 * Takes from a fresh draw the groups that hold a target, and then only as much as brings the total back to what it
 * was. The rest has as many mines in both layouts, so the old one serves as well as the new. docs/solver.md says why
 * the result is still uniform.
 */
function mergeSparingly(
  old: Layout,
  fresh: Layout,
  targets: readonly number[],
  unsettled: Unsettled,
  random: Random,
): Layout {
  const merged = old.slice();
  let surplus = 0;
  const takeFresh = (cells: readonly number[]): void => {
    for (const cell of cells) {
      surplus += fresh[cell] - merged[cell];
      merged[cell] = fresh[cell];
    }
  };
  takeFresh(targets);
  for (const group of unsettled.groups) if (targets.some((cell) => group.includes(cell))) takeFresh(group);

  // The interior's cells in random order. Only the net change counts, since all its arrangements are alike.
  const interior = unsettled.interior.filter((cell) => !targets.includes(cell));
  let [gains, losses, net] = [0, 0, 0];
  for (const cell of interior) {
    gains += Number(fresh[cell] > old[cell]);
    losses += Number(fresh[cell] < old[cell]);
  }
  while (surplus + net !== 0 && gains + losses > 0) {
    if (random.below(gains + losses) < gains) [gains, net] = [gains - 1, net + 1];
    else [losses, net] = [losses - 1, net - 1];
  }
  const changeable = interior.filter((cell) => old[cell] === Number(net < 0));
  for (let left = Math.abs(net); left > 0; left--)
    merged[changeable.splice(random.below(changeable.length), 1)[0]] ^= 1;
  surplus += net;

  for (const group of unsettled.groups) if (surplus !== 0) takeFresh(group);
  return merged;
}

import { BIT_COUNT } from '../counting/bits';
import { UNKNOWN } from '../counting/clues';
import type { StuckPosition } from './stuck-position';

/** How many of the cells just behind the frontier are tried. */
const MOST_BEHIND = 8;

/** The spots worth looking at: the frontier, and the interior cells whose numbers are likeliest to prove something. */
export function candidateSpots({ clues, frontier }: StuckPosition): number[] {
  if (clues.unknown === frontier.length) return [...frontier];
  const { kinds, offsets } = clues;
  const onFrontier = new Set(frontier);
  const frontierAround = new Map<number, number>();
  for (const spot of frontier) {
    for (let d = 0; d < 8; d++) {
      const next = spot + offsets[d];
      if (kinds[next] === UNKNOWN && !onFrontier.has(next))
        frontierAround.set(next, (frontierAround.get(next) ?? 0) + 1);
    }
  }
  const behind = [...frontierAround]
    .map(([spot, shared]) => ({ spot, vagueness: BIT_COUNT[clues.maskAround(spot)] - 0.9 * shared }))
    .sort((a, b) => a.vagueness - b.vagueness)
    .slice(0, MOST_BEHIND)
    .map(({ spot }) => spot);

  // Cells further in differ only in how many neighbours they have, and the fewest give the best chance of an opening.
  let [remote, fewest] = [-1, 9];
  for (let spot = 0, end = (clues.width + 2) * (clues.height + 1); spot < end; spot++) {
    if (kinds[spot] !== UNKNOWN) continue;
    const neighbours = BIT_COUNT[clues.maskAround(spot)] || 8;
    if (neighbours < fewest && !onFrontier.has(spot) && !frontierAround.has(spot))
      [remote, fewest] = [spot, neighbours];
  }
  return [...frontier, ...(remote < 0 ? [] : [remote]), ...behind];
}

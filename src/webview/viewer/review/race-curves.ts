import { cellCount } from '../../../engine/grid';
import { shareAt, type Rival } from '../../../engine/rival';
import { COVERED } from '../../../engine/types';
import type { ReviewedGame } from './reviewed-game';

/** The share of the safe cells that were open, against the clock. */
export type Cleared = (readonly [ms: number, share: number])[];

/** More would not show, and a long game has millions of moves. */
const MOST_POINTS = 300;

export function ownCleared({ head, moments, changes }: ReviewedGame): Cleared {
  const safeCells = cellCount(head.board) - head.board.mines;
  const count = Math.min(moments.length, MOST_POINTS);
  let [opened, next] = [0, 0];
  return Array.from({ length: count }, (_, point) => {
    const index = Math.ceil(((point + 1) * moments.length) / count) - 1;
    for (const end = moments.get(index, 'changesEnd'); next < end; next++)
      opened += Number((changes[next] & 15) < COVERED) - Number(((changes[next] >> 4) & 15) < COVERED);
    return [moments.get(index, 'ms'), opened / safeCells];
  });
}

/** It ends where the reviewed game does, or at the rival's win if that came first. */
export function rivalCleared(rival: Rival, untilMs: number): Cleared {
  const end = Math.min(untilMs, rival.ms);
  const points: Cleared = rival.pace.map((ms, index) => [ms, (index + 1) / rival.pace.length]);
  return [...points.filter(([ms]) => ms <= end), [end, shareAt(rival, end)]];
}

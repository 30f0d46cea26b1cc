import { openAround } from '../../engine/grid';
import type { Position } from '../../engine/types';
import type { Odds } from '../../solver/advice';

/** Whether a cell is in doubt and touches no number. All such cells have the same odds. */
export function isRemote(position: Position, odds: Odds, cell: number): boolean {
  return odds[cell] > 0 && odds[cell] < 1000 && openAround(position, cell).length === 0;
}

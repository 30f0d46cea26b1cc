import { cellsWhere } from '../../engine/grid';
import type { Random } from '../../engine/random';
import type { Layout, Position } from '../../engine/types';
import { NO_ODDS, type Odds } from '../advice';
import { impossible, unlessTooHard } from '../visible';
import type { Counter } from './counter';

/** Each cell's chance of a mine. NaN for open cells; exactly 0 or 1 where that is certain. Flags count as covered. */
export function chancesOf(counter: Counter, visible: Position): Float64Array {
  if (!counter.count(visible)) throw impossible();
  const chances = new Float64Array(visible.faces.length);
  counter.writeChances(chances);
  return chances;
}

/** Undefined if the position is too hard. */
export function chancesWithinBudget(counter: Counter, visible: Position): Float64Array | undefined {
  return unlessTooHard(() => chancesOf(counter, visible));
}

export function safeCells(chances: Float64Array): number[] {
  return cellsWhere(chances, (chance) => chance === 0);
}

export function inThousandths(chances: Float64Array): Odds {
  const odds = new Uint16Array(chances.length);
  chances.forEach((chance, cell) => {
    if (Number.isNaN(chance)) odds[cell] = NO_ODDS;
    else if (chance === 0 || chance === 1) odds[cell] = chance * 1000;
    else odds[cell] = Math.min(Math.max(Math.round(chance * 1000), 1), 999);
  });
  return odds;
}

/** One of the layouts that fit, each as likely as any other. */
export function drawLayout(counter: Counter, visible: Position, random: Random): Layout {
  if (!counter.count(visible)) throw impossible();
  return counter.draw(random);
}

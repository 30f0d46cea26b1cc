import { dayNumber } from '../engine/days';
import { LEVELS } from '../engine/grid';
import { randomLayout } from '../engine/layout';
import { Random } from '../engine/random';
import type { LaidBoard } from '../engine/types';
import { Counter } from '../solver/counting/counter';
import { needsNoGuess } from './needs-no-guess';

const BOARD = LEVELS.intermediate;
const MARGIN = 3;

/**
 * The first of the day's random layouts that logic can clear. That is a matter of fact, not of method,
 * so a better solver or generator never changes a day's board.
 */
export function dailyBoard(day: string): LaidBoard {
  const random = new Random(dayNumber(day));
  const x = MARGIN + random.below(BOARD.width - 2 * MARGIN);
  const y = MARGIN + random.below(BOARD.height - 2 * MARGIN);
  const start = y * BOARD.width + x;
  const counter = new Counter();
  for (;;) {
    const layout = randomLayout(BOARD, random, start, 'opening');
    if (needsNoGuess(counter, BOARD, layout, start)) return { board: BOARD, layout, start };
  }
}

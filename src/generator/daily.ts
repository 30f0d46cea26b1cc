import { dayNumber } from '../engine/daily';
import { Game } from '../engine/game';
import { LEVELS } from '../engine/grid';
import { randomLayout } from '../engine/layout';
import { Random } from '../engine/random';
import type { LaidBoard, Layout } from '../engine/types';
import { chancesOf, safeCells } from '../solver/probabilities';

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
  for (;;) {
    const layout = randomLayout(BOARD, random, start, 'opening');
    if (fallsToLogic(layout, start)) return { board: BOARD, layout, start };
  }
}

function fallsToLogic(layout: Layout, start: number): boolean {
  const game = new Game(BOARD);
  game.deal(layout);
  for (let cells = [start]; cells.length > 0; cells = safeCells(chancesOf({ ...BOARD, faces: game.faces }))) {
    for (const cell of cells) game.play({ kind: 'open', cell });
  }
  return game.status === 'won';
}

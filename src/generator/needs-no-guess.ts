import { Game } from '../engine/game';
import type { Board, Layout } from '../engine/types';
import type { Counter } from '../solver/counting/counter';
import { chancesOf, safeCells } from '../solver/counting/probabilities';

/** Whether the exact solver clears the board from `start` without a guess. */
export function needsNoGuess(counter: Counter, board: Board, layout: Layout, start: number): boolean {
  const game = new Game(board);
  game.deal(layout);
  for (let cells = [start]; cells.length > 0; cells = safeCells(chancesOf(counter, { ...board, faces: game.faces }))) {
    for (const cell of cells) game.play({ kind: 'open', cell });
  }
  return game.status === 'won';
}

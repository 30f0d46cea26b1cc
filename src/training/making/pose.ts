/** Chooses the maker for each kind of puzzle. */
import type { Random } from '../../engine/random';
import type { MoveInGame } from '../../engine/types';
import type { Counter } from '../../solver/counting/counter';
import type { Posing, Puzzle } from '../puzzle';
import type { Task } from '../task';
import { withoutFlags } from './answers';
import { guessInGame, guessToOrder } from './best-guess';
import { findInGame, findToOrder } from './find-the-move';
import { puzzleFor } from './made-to-order';
import { ownPuzzle } from './own-position';

/** Undefined if the move gives no puzzle of this kind. */
export function puzzleOfMove(
  counter: Counter,
  kind: Puzzle['kind'],
  move: MoveInGame,
  posing: Posing,
  random: Random,
): Puzzle | undefined {
  if (kind === 'find') return findInGame(counter, move, posing, random);
  return kind === 'guess' ? guessInGame(counter, move, posing) : ownPuzzle(counter, move, posing);
}

/** Undefined for the kind that only a game can give. */
export function puzzleToOrder(counter: Counter, task: Task, withFlags: boolean, random: Random): Puzzle | undefined {
  switch (task.kind) {
    case 'pattern': {
      const puzzle = puzzleFor(counter, task.pattern, random, task.reason === 'example');
      return withFlags ? puzzle : withoutFlags(puzzle);
    }
    case 'find':
      return findToOrder(counter, withFlags, random);
    case 'guess':
      return guessToOrder(counter, task.teaches, withFlags, random);
    case 'own':
      return undefined;
  }
}

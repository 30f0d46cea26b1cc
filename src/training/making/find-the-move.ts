/** Whole boards on which a safe cell is to be found. */
import { cellsWhere, distanceBetween, isBetween, LEVELS, neighboursOf } from '../../engine/grid';
import { numbersOf } from '../../engine/layout';
import { Problem } from '../../engine/problem';
import type { Random } from '../../engine/random';
import { COVERED, type Layout, type MoveInGame, type Position } from '../../engine/types';
import type { Counter } from '../../solver/counting/counter';
import { chancesWithinBudget, drawLayout, safeCells } from '../../solver/counting/probabilities';
import { Deducer } from '../../solver/deduction/deducer';
import { SingleFacts } from '../../solver/deduction/single-facts';
import { unlessTooHard } from '../../solver/visible';
import { MOST_ANSWERS, rotatedCells, rotatedPosition, type FindPuzzle, type Posing } from '../puzzle';
import { puzzleOf } from './answers';
import { flaggedWhere, provedFlags } from './flags';
import { LuckyGame } from './lucky-game';

const MOVES = 3;
const MOST_SAFE_CELLS = 3;
/** The share of the safe cells that is open in the middle of a game. */
const [LEAST_OPEN, MOST_OPEN] = [0.35, 0.8];
/** The share of the puzzles whose first move takes more than one number. */
const HARDER_SHARE = 0.2;
/** Far more than a puzzle needs. */
const MOST_GAMES = 5000;
const LAYOUTS_TRIED = 8;

/** The position of a long look. Where the game itself soon came to a guess, other mines that fit lie behind it. */
export function findInGame(
  counter: Counter,
  move: MoveInGame,
  { rotation, withFlags }: Posing,
  random: Random,
): FindPuzzle | undefined {
  const played = rotatedPosition(move.visible, rotation);
  let layout = rotatedCells(move.visible, move.layout, rotation);
  let moves = movesWithoutGuess(counter, played, layout);
  for (let tries = 0; moves > 0 && moves < MOVES && tries < LAYOUTS_TRIED; tries++) {
    const other = unlessTooHard(() => drawLayout(counter, played, random));
    if (!other) break;
    const otherMoves = movesWithoutGuess(counter, played, other);
    if (otherMoves > moves) [layout, moves] = [other, otherMoves];
  }
  const visible = flaggedWhere(played, withFlags ? provedFlags(counter, new SingleFacts(played)) : () => false);
  return moves > 0 ? puzzleOn(counter, visible, layout, moves) : undefined;
}

/** An Intermediate game, stopped where few moves are left and none of them stands out. */
export function findToOrder(counter: Counter, withFlags: boolean, random: Random): FindPuzzle {
  const wantsSingle = random.fraction() >= HARDER_SHARE;
  for (let games = 0; games < MOST_GAMES; games++) {
    const game = LuckyGame.begun(counter, LEVELS.intermediate, random);
    const { visible, facts, layout } = game;
    while (game.progress <= MOST_OPEN) {
      const cells = game.easiestSafeCells();
      const fits =
        game.progress >= LEAST_OPEN && facts.hasSafeCell === wantsSingle && isHardToSpot(counter, game, cells);
      if (fits && movesWithoutGuess(counter, visible, layout) === MOVES) {
        const shown = flaggedWhere(visible, (cell) => withFlags && facts.isMine(cell) === true);
        const puzzle = puzzleOn(counter, shown, layout, MOVES);
        if (puzzle) return puzzle;
      }
      // Like a player, it takes what a 1 gives first, and so leaves the moves that are easy to miss.
      const plain = cells.filter((cell) => isBesideAFinishedOne(game, cell));
      if (cells.length === 0) game.guess(random);
      else game.open(plain.length > 0 ? plain : [cells[random.below(cells.length)]]);
    }
  }
  throw new Problem('No puzzle of this kind was found.');
}

function isHardToSpot(counter: Counter, game: LuckyGame, cells: readonly number[]): boolean {
  if (!isBetween(cells.length, 1, MOST_SAFE_CELLS) || cells.some((cell) => isBesideAFinishedOne(game, cell)))
    return false;
  const chances = chancesWithinBudget(counter, game.visible);
  return chances !== undefined && safeCells(chances).length <= MOST_SAFE_CELLS;
}

function isBesideAFinishedOne({ visible, facts }: LuckyGame, cell: number): boolean {
  return neighboursOf(visible, cell).some(
    (clue) => visible.faces[clue] === 1 && neighboursOf(visible, clue).some((other) => facts.isMine(other)),
  );
}

/**
 * How many clicks are sure to need no guess, up to `MOVES`. What can be proved stays so whatever opens first, but an
 * opening also takes the numbers on its rim, so those do not count.
 */
function movesWithoutGuess(counter: Counter, visible: Position, layout: Layout): number {
  const game = new LuckyGame(counter, visible, layout);
  game.open(cellsWhere(visible.faces, (face) => face < COVERED));
  const numbers = numbersOf(visible, layout);
  const isEmpty = (cell: number): boolean => numbers[cell] === 0 && !layout[cell];
  let [moves, hasMove] = [0, game.visible.faces.some((face, cell) => face < COVERED && visible.faces[cell] >= COVERED)];
  while (moves < MOVES && !game.isOver) {
    const cells = game.easiestSafeCells();
    if (cells.length === 0) break;
    hasMove = true;
    for (const cell of cells) {
      if (game.isOver || game.visible.faces[cell] < COVERED) continue;
      if (isEmpty(cell) || !neighboursOf(visible, cell).some(isEmpty)) moves++;
      game.open([cell]);
    }
  }
  return Math.max(Number(hasMove), Math.min(moves, MOVES));
}

function puzzleOn(counter: Counter, visible: Position, layout: Layout, moves: number): FindPuzzle | undefined {
  const deducer = Deducer.of(counter, visible);
  const easiest = unlessTooHard(() => deducer.easiestSafe(0));
  if (!easiest) return undefined;
  const distanceTo = (cell: number): number => distanceBetween(visible, cell, easiest.cell);
  const cells = easiest.steps[easiest.steps.length - 1].safe.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  const proofs = cells.slice(1, MOST_ANSWERS).flatMap((cell) => unlessTooHard(() => deducer.proofOf(cell)) ?? []);
  return { ...puzzleOf(visible, [easiest, ...proofs]), kind: 'find', layout, moves };
}

import { checkBoard, checkCell } from '../engine/grid';
import { minedCells } from '../engine/layout';
import { positionOf } from '../engine/position';
import { Random } from '../engine/random';
import { GRADES, type Board, type Grade, type Move, type PositionRows, type Size } from '../engine/types';
import { gradedLayout } from '../generator/no-guess/graded';
import { noGuessLayout } from '../generator/no-guess/no-guess';
import { fewestClicksOn } from '../review/fewest/fewest-clicks';
import { PATTERNS, type PatternId } from '../solver/patterns';
import { puzzleFor } from '../training/making/made-to-order';
import type { OwnPuzzle, PatternPuzzle } from '../training/puzzle';
import { checkChoice, checkedLayout, checkOptions, checkSeed } from './checks';
import { sharedCounter } from './counter';
import { ascending } from './solver';

/** Some seconds' worth, and more for a grade. A count, unlike a clock, gives the same answer on every machine. */
const [MOST_CHECKS, MOST_GRADED_CHECKS] = [6000, 30_000];

export function generateNoGuess(options: Board & { start: number; seed: number; grade?: Grade }): number[] {
  checkOptions(options);
  const { start, seed, grade } = options;
  const board = checkBoard(options);
  checkCell(board, start);
  checkSeed(seed);
  let checks = 0;
  if (grade === undefined)
    return minedCells(noGuessLayout(board, start, new Random(seed), () => checks++ < MOST_CHECKS));
  checkChoice('grade', GRADES, grade);
  return minedCells(
    gradedLayout(sharedCounter, board, start, grade, new Random(seed), () => checks++ < MOST_GRADED_CHECKS),
  );
}

export interface PlainPuzzle {
  position: PositionRows;
  safe: number[];
  mines: number[];
}

export function makePuzzle(options: { pattern: PatternId; seed: number }): PlainPuzzle {
  checkOptions(options);
  checkChoice('pattern', PATTERNS, options.pattern);
  checkSeed(options.seed);
  return plainPuzzle(puzzleFor(sharedCounter, options.pattern, new Random(options.seed)));
}

export function plainPuzzle({ visible, answers }: PatternPuzzle | OwnPuzzle): PlainPuzzle {
  const cells = (areMines: boolean): number[] =>
    ascending(answers.filter(({ isMine }) => isMine === areMines).map(({ cell }) => cell));
  return { position: positionOf(visible, visible.faces), safe: cells(false), mines: cells(true) };
}

export function fewestClicks(board: Size & { layout: number[] }): Move[] {
  checkOptions(board);
  return fewestClicksOn(board, checkedLayout(board, board.layout));
}

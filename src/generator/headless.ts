/** The generator for options from outside, in the shape that `dist/core.js` promises. */
import { checkBoard, checkCell } from '../engine/grid';
import { checkOptions, checkSeed } from '../engine/headless';
import { minedCells } from '../engine/layout';
import { Random } from '../engine/random';
import type { Board } from '../engine/types';
import { noGuessLayout } from './no-guess/no-guess';

/** Some seconds' worth. A count, unlike a clock, gives the same answer on every machine. */
const MOST_CHECKS = 6000;

export function generateNoGuess(options: Board & { start: number; seed: number }): number[] {
  checkOptions(options);
  const board = checkBoard(options);
  checkCell(board, options.start);
  checkSeed(options.seed);
  let checks = 0;
  return minedCells(noGuessLayout(board, options.start, new Random(options.seed), () => checks++ < MOST_CHECKS));
}

import { cellCount } from '../engine/grid';
import { protectedCells } from '../engine/layout';
import { Problem } from '../engine/problem';
import type { Random } from '../engine/random';
import type { Board, Layout } from '../engine/types';
import { crampedLayout } from './cramped';
import { Effort, type KeepGoing } from './effort';
import { Field } from './field';
import { Prover } from './prover';
import { Repair } from './repair';
import { pileAtEnds, scatter } from './scatter';
import { Walls } from './walls';

export type { KeepGoing };

/** The cells that plain rejection may deal in all, before repair takes over. */
const REJECTION_CELLS = 100_000;
const MOST_REJECTIONS = 300;
const MOST_DRAFTS = 300;

/** A layout that logic alone solves from `start`. Throws a Problem if there is none, or none was found in time. */
export function noGuessLayout(board: Board, start: number, random: Random, keepGoing: KeepGoing): Layout {
  const effort = new Effort(board, keepGoing);
  effort.spend(0);
  const kept = protectedCells(board, start, 'opening');
  if (kept.length === 1) return crampedLayout(board, start, random) ?? refuse(board);
  const across = Math.min(board.width, board.height);
  // The two cells across such a board look alike to every number, so they must be both safe or both mined.
  if (across === 2 && board.mines % 2 === 1) refuse(board);

  const field = new Field(board, kept, effort);
  const prover = new Prover(field, effort);
  for (let tries = rejectionsFor(board); tries > 0; tries--) {
    scatter(field, random, effort);
    prover.begin();
    if (prover.run()) return field.toLayout();
  }
  const connected = board.mines <= 0.5 * cellCount(board) ? new Walls(field) : undefined;
  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const walls = draft < 20 ? connected : undefined;
    if (across <= 2) pileAtEnds(field, random);
    else scatter(field, random, effort, walls);
    prover.begin();
    if (new Repair(field, prover, random, effort, walls).run()) return field.toLayout();
  }
  throw new Problem(
    'No {0}×{1} no-guess board with {2} mines was found for this first cell.',
    board.width,
    board.height,
    board.mines,
  );
}

/** Rejection has no bias, but its odds fall with the area and, steeply, with the density. */
function rejectionsFor(board: Board): number {
  const cells = cellCount(board);
  const density = board.mines / cells;
  const trouble = board.mines * density * density * density * density;
  return trouble > 0.33 ? 0 : Math.min(MOST_REJECTIONS, Math.floor(REJECTION_CELLS / cells));
}

function refuse({ width, height, mines }: Board): never {
  throw new Problem('Every {0}×{1} board with {2} mines needs a guess from this first cell.', width, height, mines);
}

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
import { keepIsland, pileAtEnds, scatter } from './scatter';
import { Walls } from './walls';

export type { KeepGoing };

/** The cells that plain rejection may deal in all, before repair takes over. */
const REJECTION_CELLS = 100_000;
const MOST_REJECTIONS = 300;
/** Mines × density⁴, a fitted measure of how rarely a deal needs no guess. Expert has 0.18. */
const MOST_TROUBLE = 0.33;
const MOST_EVEN_DENSITY = 0.5;
const MOST_EVEN_DRAFTS = 8;
/** A huge board gets one even draft, so that time is left for the island. */
const EVEN_DRAFT_CELLS = 500_000;
const MOST_ISLAND_DRAFTS = 200;
const ISLAND_DENSITIES = [0.4, 0.35, 0.3, 0.2];

interface Workshop {
  readonly field: Field;
  readonly prover: Prover;
  readonly random: Random;
  readonly effort: Effort;
}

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
  const workshop = { field, prover, random, effort };
  if (byRejection(workshop) || (across <= 2 ? asStrip(workshop) : byRepair(workshop) || asIsland(workshop))) {
    return field.toLayout();
  }
  throw new Problem(
    'No {0}×{1} no-guess board with {2} mines was found for this first cell.',
    board.width,
    board.height,
    board.mines,
  );
}

/** Has no bias, but its odds fall with the area and, steeply, with the density. */
function byRejection({ field, prover, random, effort }: Workshop): boolean {
  const { mines } = field.board;
  const cells = cellCount(field.board);
  const density = mines / cells;
  if (mines * density * density * density * density > MOST_TROUBLE) return false;
  for (let tries = Math.min(MOST_REJECTIONS, Math.floor(REJECTION_CELLS / cells)); tries > 0; tries--) {
    scatter(field, mines, random, effort);
    prover.begin();
    if (prover.run()) return true;
  }
  return false;
}

function asStrip({ field, prover, random }: Workshop): boolean {
  pileAtEnds(field, random);
  prover.begin();
  return prover.run();
}

function byRepair({ field, prover, random, effort }: Workshop): boolean {
  const { mines } = field.board;
  if (mines > MOST_EVEN_DENSITY * cellCount(field.board)) return false;
  const walls = new Walls(field);
  for (let draft = 0; draft < Math.min(MOST_EVEN_DRAFTS, EVEN_DRAFT_CELLS / cellCount(field.board)); draft++) {
    scatter(field, mines, random, effort, walls);
    if (new Repair(field, prover, random, effort, walls).run()) return true;
  }
  return false;
}

/** For too few safe cells to reach everywhere: plays a lighter board until they are spent, and mines the rest. */
function asIsland({ field, prover, random, effort }: Workshop): boolean {
  const { mines } = field.board;
  const cells = cellCount(field.board);
  const walls = new Walls(field);
  for (let draft = 0; draft < MOST_ISLAND_DRAFTS; draft++) {
    const density = ISLAND_DENSITIES[draft % ISLAND_DENSITIES.length];
    scatter(field, Math.min(mines, Math.floor(density * cells)), random, effort, walls);
    if (!new Repair(field, prover, random, effort, walls).run(cells - mines)) continue;
    keepIsland(field, prover.order, effort);
    if (new Repair(field, prover, random, effort, undefined).run()) return true;
  }
  return false;
}

function refuse({ width, height, mines }: Board): never {
  if (mines === 1)
    throw new Problem('Every {0}×{1} board with 1 mine needs a guess from this first cell.', width, height);
  throw new Problem('Every {0}×{1} board with {2} mines needs a guess from this first cell.', width, height, mines);
}

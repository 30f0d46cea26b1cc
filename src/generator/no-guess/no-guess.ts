import { cellCount } from '../../engine/grid';
import { protectedCells } from '../../engine/layout';
import { FinalProblem, Problem } from '../../engine/problem';
import type { Random } from '../../engine/random';
import type { Board, Layout } from '../../engine/types';
import { Draft } from './draft';
import { Prover } from './prover';
import { Repair } from './repair';
import { keepIsland, pileAtEnds, scatter } from './scatter';
import { tooDenseLayout } from './too-dense';
import { Walls } from './walls';
import { WorkMeter, type KeepGoing } from './work-meter';

/** The cells that plain rejection may deal in all, before repair takes over. */
const REJECTION_CELLS = 100_000;
const MOST_REJECTIONS = 300;
/** Mines × density⁴, a fitted measure of how rarely a deal needs no guess. Expert has 0.18. */
const MOST_TROUBLE = 0.33;
/** Far fewer deals fall to single numbers alone. Intermediate has 0.024. */
const MOST_SINGLES_TROUBLE = 0.05;
const MOST_EVEN_DENSITY = 0.5;
const MOST_EVEN_DRAFTS = 8;
/** A huge board gets one even draft, so that time is left for the island. */
const EVEN_DRAFT_CELLS = 500_000;
const MOST_ISLAND_DRAFTS = 200;
const ISLAND_DENSITIES = [0.4, 0.35, 0.3, 0.2];

export interface Generation {
  readonly draft: Draft;
  readonly prover: Prover;
  readonly random: Random;
  readonly meter: WorkMeter;
}

/** A layout that logic alone solves from `start`. Throws a Problem if there is none, or none was found in time. */
export function noGuessLayout(board: Board, start: number, random: Random, keepGoing: KeepGoing): Layout {
  const generation = beginGeneration(board, start, random, keepGoing);
  if (!generation) return tooDenseLayout(board, start, random) ?? refuse(board);
  if (draftSolvable(generation)) return generation.draft.toLayout();
  throw new Problem(
    'No {0}×{1} no-guess board with {2} mines was found for this first cell.',
    board.width,
    board.height,
    board.mines,
  );
}

/** Undefined for a board that is too dense to open an area at the start. */
export function beginGeneration(
  board: Board,
  start: number,
  random: Random,
  keepGoing: KeepGoing,
): Generation | undefined {
  const meter = new WorkMeter(board, keepGoing);
  meter.spend(0);
  const kept = protectedCells(board, start, 'opening');
  if (kept.length === 1) return undefined;
  // The two cells across such a board look alike to every number, so they must be both safe or both mined.
  if (Math.min(board.width, board.height) === 2 && board.mines % 2 === 1) refuse(board);
  const draft = new Draft(board, kept, meter);
  return { draft, prover: new Prover(draft, meter), random, meter };
}

/** Lays mines that the prover gets through, and says whether it found any. */
export function draftSolvable(generation: Generation): boolean {
  const { width, height } = generation.draft.board;
  if (byRejection(generation)) return true;
  return Math.min(width, height) <= 2 ? asStrip(generation) : byRepair(generation) || asIsland(generation);
}

/** Has no bias, but its odds fall with the area and, steeply, with the density. */
function byRejection({ draft, prover, random, meter }: Generation): boolean {
  const { mines } = draft.board;
  const cells = cellCount(draft.board);
  const density = mines / cells;
  if (mines * density * density * density * density > (prover.usesPairs ? MOST_TROUBLE : MOST_SINGLES_TROUBLE))
    return false;
  for (let tries = Math.min(MOST_REJECTIONS, Math.floor(REJECTION_CELLS / cells)); tries > 0; tries--) {
    scatter(draft, mines, random, meter);
    prover.begin();
    if (prover.run()) return true;
  }
  return false;
}

function asStrip({ draft, prover, random }: Generation): boolean {
  pileAtEnds(draft, random);
  prover.begin();
  return prover.run();
}

function byRepair({ draft, prover, random, meter }: Generation): boolean {
  const { mines } = draft.board;
  if (mines > MOST_EVEN_DENSITY * cellCount(draft.board)) return false;
  const walls = new Walls(draft);
  for (let tries = 0; tries < Math.min(MOST_EVEN_DRAFTS, EVEN_DRAFT_CELLS / cellCount(draft.board)); tries++) {
    scatter(draft, mines, random, meter, walls);
    if (new Repair(draft, prover, random, meter, walls).run()) return true;
  }
  return false;
}

/** For too few safe cells to reach everywhere: plays a lighter board until they are spent, and mines the rest. */
function asIsland({ draft, prover, random, meter }: Generation): boolean {
  const { mines } = draft.board;
  const cells = cellCount(draft.board);
  const walls = new Walls(draft);
  for (let tries = 0; tries < MOST_ISLAND_DRAFTS; tries++) {
    const density = ISLAND_DENSITIES[tries % ISLAND_DENSITIES.length];
    scatter(draft, Math.min(mines, Math.floor(density * cells)), random, meter, walls);
    if (!new Repair(draft, prover, random, meter, walls).run(cells - mines)) continue;
    keepIsland(draft, prover.order, meter);
    if (new Repair(draft, prover, random, meter, undefined).run()) return true;
  }
  return false;
}

function refuse({ width, height, mines }: Board): never {
  throw new FinalProblem(
    'Every {0}×{1} board with {2} mines needs a guess from this first cell.',
    width,
    height,
    mines,
  );
}

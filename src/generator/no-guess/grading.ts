import { cellCount, cellsWhere } from '../../engine/grid';
import { COVERED, type Size, type Position } from '../../engine/types';
import type { Counter } from '../../solver/counting/counter';
import { chancesOf } from '../../solver/counting/probabilities';
import { TAKEN_SAFE, unlessTooHard } from '../../solver/visible';
import type { Generation } from './no-guess';

/** How a draft plays when each round takes all that the weakest sufficient logic proves. */
export interface Profile {
  /** For each round that took three numbers or the mine count: the share of the board that was proved before it. */
  readonly hardRounds: number[];
  /** The share that logic proves in all: 1 if it clears the board. */
  readonly reach: number;
}

/** The hard rounds that make a board evil. */
export function evilRounds(size: Size): number {
  return Math.max(3, Math.ceil(cellCount(size) / 80));
}

/** Plays a draft from its start, and leaves the prover where logic ends. */
export function profileOf({ draft, prover, meter }: Generation, counter: Counter): Profile {
  const { board } = draft;
  const hardRounds: number[] = [];
  const spotOf = (cell: number): number => draft.spotAt(cell % board.width, Math.floor(cell / board.width));
  const faces = new Uint8Array(cellCount(board));
  prover.begin();
  while (!prover.run()) {
    const reach = prover.proved / faces.length;
    for (let y = 0, cell = 0; y < board.height; y++) {
      for (let spot = draft.spotAt(0, y), end = spot + board.width; spot < end; spot++) {
        faces[cell++] = !prover.isProved(spot) ? COVERED : prover.isStuckNumber(spot) ? prover.need[spot] : TAKEN_SAFE;
      }
    }
    meter.spend(100 + (faces.length >> 1));
    const cells = unlessTooHard(() => certainCells(counter, { ...board, mines: prover.minesLeft, faces })) ?? [];
    if (cells.length === 0) return { hardRounds, reach };
    hardRounds.push(reach);
    for (const cell of cells) prover.settle(spotOf(cell));
  }
  return { hardRounds, reach: 1 };
}

function certainCells(counter: Counter, visible: Position): number[] {
  const byNumbers = counter.settledByNumbers(visible);
  if (byNumbers.length > 0) return byNumbers.map(({ cell }) => cell);
  return cellsWhere(
    chancesOf(counter, visible),
    (chance, cell) => visible.faces[cell] === COVERED && (chance === 0 || chance === 1),
  );
}

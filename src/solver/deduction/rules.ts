/** The deductions that people make at a glance. Each takes clues as spots, and gives steps in cells. */
import type { Rule, Step } from '../advice';
import { CLUE, MINED, type Clues } from '../counting/clues';

export function stepOf(board: Clues, rule: Rule, clues: number[], mines: number[], safe: number[]): Step {
  const cells = (spots: Iterable<number>): number[] => [...new Set(spots)].map((spot) => board.cellOf(spot));
  const known = clues.flatMap((clue) => board.around(clue, MINED));
  const needs = clues.map((clue) => board.needs[clue]);
  return { rule, clues: cells(clues), needs, known: cells(known), mines: cells(mines), safe: cells(safe) };
}

export function satisfiedStep(board: Clues, clue: number): Step | undefined {
  if (board.needs[clue] !== 0 || board.masks[clue] === 0) return undefined;
  return stepOf(board, 'satisfied', [clue], [], board.unknownAround(clue));
}

/** Every use of the pair rule with `clue` as the number that needs more, under its pattern's name if it has one. */
export function pairSteps(board: Clues, clue: number): Step[] {
  const partners = new Set(board.unknownAround(clue).flatMap((spot) => board.around(spot, CLUE)));
  partners.delete(clue);
  const steps: Step[] = [];
  for (const other of partners) {
    const mines = forcedMines(board, clue, other);
    if (!mines) continue;
    const safe = ownSpots(board, other, clue);
    if (mines.length + safe.length === 0) continue;
    steps.push(wallPattern(board, clue, other, mines) ?? stepOf(board, 'pair', [clue, other], mines, safe));
  }
  return steps;
}

function ownSpots(board: Clues, clue: number, other: number): number[] {
  const shared = board.unknownAround(other);
  return board.unknownAround(clue).filter((spot) => !shared.includes(spot));
}

function forcedMines(board: Clues, clue: number, other: number): number[] | undefined {
  const surplus = board.needs[clue] - board.needs[other];
  if (surplus < 0) return undefined;
  const own = ownSpots(board, clue, other);
  return own.length === surplus ? own : undefined;
}

/** 1-2-1 and 1-2-2-1 are a 1-2 pair from each end: each pair's mine is the one that the far 1 needs. */
function wallPattern(board: Clues, two: number, one: number, mines: number[]): Step | undefined {
  const along = two - one;
  const needs = (spot: number, count: number): boolean => board.kinds[spot] === CLUE && board.needs[spot] === count;
  if (![1, board.width + 2].includes(Math.abs(along)) || !needs(one, 1) || !needs(two, 2)) return undefined;
  const twos = needs(two + along, 2) ? [two, two + along] : [two];
  const farTwo = twos[twos.length - 1];
  const farOne = farTwo + along;
  const farMines = needs(farOne, 1) && forcedMines(board, farTwo, farOne);
  if (!farMines) return undefined;
  const [near, far] = [board.unknownAround(one), board.unknownAround(farOne)];
  if (!near.includes(farMines[0]) || !far.includes(mines[0])) return undefined;
  const both = [...farMines, ...mines];
  const safe = [...near, ...far].filter((spot) => !both.includes(spot));
  return stepOf(board, twos.length === 1 ? '1-2-1' : '1-2-2-1', [one, ...twos, farOne], both, safe);
}

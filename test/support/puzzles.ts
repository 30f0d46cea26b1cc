import type { Locator } from 'playwright-core';
import { mineProbabilities } from '../../src/core';
import { DOUBLE_PRESS_MS } from '../../src/play/practice/hand-over';
import { eventually, type Board, type Cell } from './board';

/** The cells of the puzzle on a board that are still to find, worked out from what the board shows. */
export async function answersOn(board: Board): Promise<{ cell: Cell; chance: number }[]> {
  const states = await board.states();
  const flags = states.flat().filter((state) => state === 'flag').length;
  const mines = flags + Number(await board.frame.locator('#puzzle-mines').textContent());
  const rows = states.map((row) => row.map((state) => (/^\d$/.test(state) ? state : '.')).join(''));
  const width = rows[0].length;
  const chances = mineProbabilities({ width, height: rows.length, mines, rows });
  return (await board.cellsIn('covered')).map((cell) => ({ cell, chance: chances[cell[1] * width + cell[0]] }));
}

export async function expectPhase(board: Board, phase: string): Promise<void> {
  await eventually(() => board.frame.locator('#puzzle').getAttribute('data-phase'), phase, 'the puzzle');
}

/** Clicks a plan on the map, and waits until a click on its puzzle no longer counts as half of a double click. */
export async function startFromMap(board: Board, plan: Locator): Promise<void> {
  await plan.click();
  await expectPhase(board, 'open');
  await board.page.waitForTimeout(DOUBLE_PRESS_MS);
}

export async function solvePuzzle(board: Board, byKeys = false): Promise<void> {
  await expectPhase(board, 'open');
  const answers = (await answersOn(board)).filter(({ chance }) => chance === 0 || chance === 1);
  // The last safe cell ends a puzzle, and a flag after it could land on the next one.
  for (const { cell, chance } of answers.sort((a, b) => b.chance - a.chance)) {
    if (byKeys) await board.walkTo(cell).then(() => board.press(chance ? 'f' : 'Space'));
    else await board.click(cell, chance ? 'right' : 'left');
  }
}

/** Flags a cell that is not provably a mine, or opens one that is. */
export async function missPuzzle(board: Board): Promise<Cell> {
  await expectPhase(board, 'open');
  const [{ cell, chance }] = await answersOn(board);
  await board.click(cell, chance === 1 ? 'left' : 'right');
  return cell;
}

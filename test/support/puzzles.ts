import { mineProbabilities } from '../../src/core';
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

export async function solvePuzzle(board: Board, byKeys = false): Promise<void> {
  await expectPhase(board, 'open');
  for (const { cell, chance } of await answersOn(board)) {
    if (chance !== 0 && chance !== 1) continue;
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

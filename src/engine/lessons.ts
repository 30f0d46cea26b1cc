import { sameBoard } from './grid';
import { countMines } from './layout';
import type { Board, LaidBoard } from './types';

/** Small boards that single numbers clear from the marked `S`. Each has a size of its own, by which it is known again. */
const ROWS = {
  rules: ['S....', '..*..', '.....', '...**'],
  chording: ['S.....', '..*...', '..*..*', '......', '...*..'],
  keys: ['S......', '.....*.', '...*...', '..*....', '.*....*'],
};
export type Lesson = keyof typeof ROWS;
export const LESSONS = Object.keys(ROWS) as Lesson[];

export function lessonBoard(lesson: Lesson): LaidBoard {
  const rows = ROWS[lesson];
  const cells = [...rows.join('')];
  const layout = Uint8Array.from(cells, (cell) => Number(cell === '*'));
  const mines = countMines(layout);
  return { board: { width: rows[0].length, height: rows.length, mines }, layout, start: cells.indexOf('S') };
}

export function lessonOf({ origin, board }: { origin: string; board: Board }): Lesson | undefined {
  return origin === 'lesson' ? LESSONS.find((lesson) => sameBoard(lessonBoard(lesson).board, board)) : undefined;
}

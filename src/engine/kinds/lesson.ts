import { sameBoard } from '../grid';
import { countMines } from '../layout';
import type { LaidBoard } from '../types';
import { KNOWN_BOARD, type GameKind, type Setup, type Translate } from './kind';

/** Small boards that single numbers clear from the marked `S`. Each has a size of its own, by which it is known again. */
const ROWS = {
  rules: ['S....', '..*..', '.....', '...**'],
  chording: ['S.....', '..*...', '..*..*', '......', '...*..'],
  keys: ['S......', '.....*.', '...*...', '..*....', '.*....*'],
};
export type Lesson = keyof typeof ROWS;
export const LESSONS = Object.keys(ROWS) as Lesson[];

export function lessonBoard(name: Lesson): LaidBoard {
  const rows = ROWS[name];
  const cells = [...rows.join('')];
  const layout = Uint8Array.from(cells, (cell) => Number(cell === '*'));
  const mines = countMines(layout);
  return { board: { width: rows[0].length, height: rows.length, mines }, layout, start: cells.indexOf('S') };
}

/** A board of the walkthrough, which counts nowhere. */
export function lesson({ board }: Setup): GameKind {
  const name = LESSONS.find((each) => sameBoard(lessonBoard(each).board, board));
  const next = name && LESSONS.at(LESSONS.indexOf(name) + 1);
  return {
    ...KNOWN_BOARD,
    counts: false,
    isKept: false,
    nextBoard: 'usual-level',
    boardAfter(isWon) {
      const following = isWon ? next : name;
      return following && lessonBoard(following);
    },
    retriesAsItself: true,
    completes: name,
    words(t) {
      if (!name) return {};
      const [won, afterWin] = next
        ? [t('Cleared! On to the next step.'), t('Next lesson')]
        : [t('Cleared! That was the last lesson.'), t('Play a real game')];
      return { title: t('Lesson'), whilePlaying: adviceOn(name, t), won, afterWin };
    },
  };
}

function adviceOn(name: Lesson, t: Translate): string {
  return {
    rules: t('A number counts the mines around it. Right-click a mine to flag it, and open all the rest.'),
    chording: t('Flag the mine beside a 1, then click that 1: its other neighbours open.'),
    keys: t('Arrows move, F flags, Space opens or chords, and W jumps to the next unsolved cell.'),
  }[name];
}

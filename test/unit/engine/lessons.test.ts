import assert from 'node:assert/strict';
import { Game } from '../../../src/engine/game';
import { neighboursOf } from '../../../src/engine/grid';
import { kindOf } from '../../../src/engine/kinds';
import { lessonBoard, LESSONS } from '../../../src/engine/kinds/lesson';
import { COVERED, FLAG } from '../../../src/engine/types';

/** The first move that one number alone proves. */
function plainMove({ board, faces }) {
  for (const [clue, face] of faces.entries()) {
    const around = neighboursOf(board, clue);
    const covered = around.filter((cell) => faces[cell] === COVERED);
    if (face >= COVERED || covered.length === 0) continue;
    const need = face - around.filter((cell) => faces[cell] === FLAG).length;
    if (need === 0 || need === covered.length) return { kind: need ? 'flag' : 'open', cell: covered[0] };
  }
  return undefined;
}

describe('lessons', () => {
  for (const lesson of LESSONS) {
    const { board, layout, start } = lessonBoard(lesson);

    it(`"${lesson}" is cleared by single numbers, but not by its first click`, () => {
      const game = new Game(board);
      game.deal(layout);
      game.play({ kind: 'open', cell: start });
      assert.equal(game.status, 'playing');
      for (let move; !game.isOver && (move = plainMove(game));) game.play(move);
      assert.equal(game.status, 'won');
    });

    it(`"${lesson}" is known again, unlike an ordinary game of its size`, () => {
      assert.equal(kindOf({ origin: 'lesson', board }).completes, lesson);
      assert.equal(kindOf({ origin: 'new', board }).completes, undefined);
    });
  }
});

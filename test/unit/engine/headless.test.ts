import assert from 'node:assert/strict';
import { createGame } from '../../../src/core';
import { throwsProblem } from '../helpers';

describe('createGame', () => {
  const size = { width: 3, height: 2 };

  it('plays a given layout', () => {
    const game = createGame({ ...size, layout: [0] });
    game.flag(0);
    assert.equal(game.status, 'ready');
    game.reveal(1);
    assert.deepEqual(game.position(), { ...size, mines: 1, rows: ['F1.', '...'] });
    game.chord(1);
    assert.deepEqual([game.status, game.position().rows], ['won', ['F10', '110']]);
  });

  it('leaves the first click on a given layout unprotected', () => {
    const game = createGame({ ...size, layout: [0] });
    game.reveal(0);
    assert.equal(game.status, 'lost');
  });

  it('repeats a seed, and protects the first cell that really opens', () => {
    const rows = (seed) => {
      const game = createGame({ width: 30, height: 16, mines: 99, seed });
      game.flag(479);
      game.reveal(479);
      game.reveal(0);
      return game.position().rows;
    };
    assert.deepEqual(rows(1), rows(1));
    assert.notDeepEqual(rows(1), rows(2));
    for (let seed = 0; seed < 30; seed++) assert.equal(rows(seed)[0][0], '0');
  });

  it('wins the smallest, the emptiest and the fullest board in one click', () => {
    for (const [side, mines] of [
      [1, 0],
      [1000, 0],
      [1000, 999_999],
    ]) {
      const game = createGame({ width: side, height: side, mines });
      game.reveal(0);
      assert.equal(game.status, 'won');
    }
  });

  it('names what is wrong with its options', () => {
    for (const [options, pattern] of [
      [undefined, /must be an object/],
      [null, /must be an object/],
      [{ width: 0, height: 2, mines: 0 }, /width.*not 0/],
      [{ width: 2, height: 1001, mines: 0 }, /height.*not 1001/],
      [{ width: 2.5, height: 2, mines: 0 }, /width.*not 2.5/],
      [size, /mines, not undefined/],
      [{ ...size, mines: 6 }, /0 to 5 mines, not 6/],
      [{ ...size, mines: -1 }, /not -1/],
      [{ ...size, mines: 1, seed: NaN }, /seed/],
      [{ ...size, mines: 1, firstClick: 'kind' }, /firstClick.*kind/],
      [{ ...size, layout: 'x' }, /array/],
      [{ ...size, layout: [6] }, /Cell 6/],
      [{ ...size, layout: [4, 4] }, /row 2, column 2 is listed twice/],
      [{ ...size, layout: [0, 1, 2, 3, 4, 5] }, /0 to 5 mines/],
    ]) {
      throwsProblem(() => createGame(options), pattern);
    }
  });

  it('refuses a cell that is not on the board', () => {
    const game = createGame({ ...size, mines: 1 });
    for (const move of ['reveal', 'flag', 'chord']) {
      for (const cell of [-1, 6, 0.5, NaN, '1', undefined]) throwsProblem(() => game[move](cell), /not on the board/);
    }
    assert.equal(game.status, 'ready');
  });
});

import assert from 'node:assert/strict';
import { BoardPage } from '../support/pages/board-page';
import { expectPhase, missPuzzle, solvePuzzle } from '../support/puzzles';
import { WALLED_GAME } from '../support/saves';

describe('practice', () => {
  let game, board;
  const text = (id) => board.frame.locator(`#${id}`).textContent();

  before(async () => {
    game = await BoardPage.open({ save: WALLED_GAME, place: 'sidebar' });
    board = game.board;
  });
  after(() => game.close());

  it('leads a new player with a worked example, by keys', async () => {
    await game.run('practise');
    await board.expectText('#puzzle-message', 'A worked example. Follow it, and mark the cells.');
    await board.expectFocus();
    assert.match(await text('reason'), /\d\sA/);
    assert.deepEqual([await text('puzzle-detail'), (await text('puzzle-left')).split(':')[0]], ['', 'Mines to find']);
    await solvePuzzle(board, true);
    await expectPhase(board, 'solved');
  });

  it('has the next puzzle one key away, and solves it by mouse', async () => {
    await board.press('Space');
    await solvePuzzle(board);
    await expectPhase(board, 'solved');
    assert.match(await text('puzzle-message'), /^Solved in|^That is all/);
  });

  it('pauses and hides a puzzle by P, until a key or a click', async () => {
    await board.press('Space');
    await expectPhase(board, 'open');
    const shown = await board.states();
    for (const goOn of [() => board.press('Space'), () => board.frame.locator('.cover').click()]) {
      await board.press('p');
      await board.expectStatus('paused');
      assert.deepEqual([...new Set((await board.states()).flat())], ['covered']);
      await board.settle();
      await goOn();
      await expectPhase(board, 'open');
      assert.deepEqual(await board.states(), shown);
      await board.expectFocus();
    }
  });

  it('answers a miss with a layout in which it fails, and then with the proof', async () => {
    game.practise('1-2-1');
    await board.frame.locator('#puzzle[data-phase=open] #puzzle-detail', { hasText: '1-2-1' }).waitFor();
    await board.expectFocus();
    const cell = await missPuzzle(board);
    await expectPhase(board, 'missed');
    assert.match(await board.state(cell), /exploded|wrong-flag/);
    await board.button('Show the proof').dblclick({ delay: 120 });
    await board.settle();
    await board.frame.locator('#reason:not(:empty)').waitFor();
    await solvePuzzle(board);
    await expectPhase(board, 'solved');
    assert.ok((await board.cellsIn('safe')).length > 0);
  });

  it('ends a sprint at three misses, with its score', async () => {
    await game.run('sprint');
    await board.frame.locator('#puzzle-standing', { hasText: 'Misses 0/3' }).waitFor();
    await board.expectFocus();
    await solvePuzzle(board);
    await board.expectText('#puzzle-score', '1');
    await expectPhase(board, 'open');
    for (let misses = 0; misses < 3; misses++) {
      await board.settle();
      await missPuzzle(board);
      await board.button(misses < 2 ? 'Next puzzle' : 'See your score').click();
    }
    await board.expectText('#puzzle-message', 'Puzzles solved: 1');
  });

  it('gives the waiting game back, paused', async () => {
    await board.button('Back to the game').click();
    await board.expectStatus('paused');
    await board.press('p');
    await board.expectState([2, 2], '1');
  });
});

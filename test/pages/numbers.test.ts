import assert from 'node:assert/strict';
import { numberState } from '../../src/engine/numbers';
import { COVERED, FLAG } from '../../src/engine/types';
import { eventually } from '../support/board';
import { violationsIn } from '../support/pages/axe';
import { BoardPage } from '../support/pages/board-page';
import { expectPhase } from '../support/puzzles';
import { WALLED_GAME } from '../support/saves';

describe('the aids on numbers', () => {
  let game, board;
  const numbers = (state: string) => board.cells(`[data-number="${state}"]`);
  const expectCount = (state: string, count: number) => eventually(async () => (await numbers(state)).length, count);
  const label = (cell) => board.cell(cell).getAttribute('aria-label');

  beforeEach(async () => {
    game = await BoardPage.open({ save: WALLED_GAME, settings: { dimNumbers: true, flagOnClick: true } });
    board = game.board;
    await board.retry();
    await board.click([5, 3]);
    await board.expectState([4, 5], '3');
  });
  afterEach(() => game.close());

  it('flag with one click, dim what is done, and follow an undo, a reload and the setting', async () => {
    await board.click([4, 5]);
    await eventually(() => numbers('done'), [[4, 5]]);
    assert.equal(await board.minesLeft(), 7);
    assert.equal(await label([4, 5]), '3, done');
    await game.page.locator('text=placed 3 flags; mines left: 7').waitFor({ state: 'attached' });
    await game.run('undo');
    await expectCount('done', 0);
    assert.equal(await board.minesLeft(), 10);
    await game.run('redo');
    await expectCount('done', 1);
    game.changeSettings({ dimNumbers: false });
    await expectCount('done', 0);
    game.changeSettings({ dimNumbers: true });
    await expectCount('done', 1);
    await game.page.reload();
    await expectCount('done', 1);
  });

  it('mark too many flags, and keep the marks after a loss', async () => {
    await board.click([4, 5]);
    await board.click([1, 1], 'right');
    await board.click([0, 1], 'right');
    await eventually(() => label([1, 2]), '1, too many flags');
    const over = await numbers('over-flagged');
    assert.deepEqual(await violationsIn(game.page), []);
    await game.run('giveUp');
    await board.expectState([0, 1], 'wrong-flag');
    assert.deepEqual(await numbers('over-flagged'), over);
  });

  it('leave a won board and a puzzle alone', async () => {
    await board.click([4, 5]);
    await expectCount('done', 1);
    for (const [cell, mine] of game.slot.parts.live.playback.layout.entries())
      if (!mine) await game.perform({ kind: 'reveal', cell });
    await board.expectStatus('won');
    await expectCount('done', 0);
    await game.run('undo');
    await eventually(async () => (await numbers('done')).length > 0, true);
    // The 1 in the corner has its flag, and no other covered neighbour.
    const visible = { width: 4, height: 2, mines: 1, faces: Uint8Array.of(1, FLAG, 1, COVERED, 1, 1, 1, COVERED) };
    assert.equal(numberState(visible, 0), 'done');
    const puzzle = await game.slot.services.workers.result('givenPuzzle', { visible });
    const task = { reason: 'chosen', kind: 'pattern', pattern: puzzle.pattern };
    game.practise('one', Promise.resolve({ puzzle, task }));
    await expectPhase(board, 'open');
    await board.expectState([1, 0], 'flag');
    assert.deepEqual(await board.cells('[data-number]'), []);
  });
});

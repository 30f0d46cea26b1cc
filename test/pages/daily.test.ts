import assert from 'node:assert/strict';
import { laidRecord } from '../../src/play/new-records';
import { BoardPage } from '../support/pages/board-page';

describe('the daily board', () => {
  const day = '2026-01-31';
  let game, board;

  before(async () => {
    game = await BoardPage.open();
    board = game.board;
    const daily = await game.page.workers.result('daily', { day });
    game.slot.load({ ...laidRecord(daily.board, 'no-guess', 'daily', daily.layout, daily.start), daily: day });
  });
  after(() => game.close());

  it('names its day, and says where to start', async () => {
    await board.expectText('.level-name', `Daily ${day}`);
    await board.expectText('#message', 'Start at the marked cell.');
  });

  it('opens the marked cell on a first click anywhere, even on a mine, and over a flag', async () => {
    const [[start], [mine]] = [await board.cells('[data-mark="start"]'), await board.mines()];
    await board.click(start, 'right');
    await board.expectState(start, 'flag');
    await board.click(mine);
    await board.expectState(start, '0');
    assert.deepEqual([await board.status(), await board.state(mine)], ['playing', 'covered']);
  });

  it('says why an assisted win adds nothing to the streak', async () => {
    game.slot.view.onReveal();
    const { layout } = game.slot.view.laidBoard();
    for (const [cell, isMine] of layout.entries()) if (!isMine) await game.perform({ kind: 'reveal', cell });
    await board.expectText('#rank', 'Only a first try without help adds to the daily streak.');
  });
});

import assert from 'node:assert/strict';
import { readSave, writeSave } from '../../src/formats/native/record-text';
import { LEVELS } from '../../src/engine/grid';
import { gameStuckAt } from '../screenshots/scenes';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { until } from '../support/until';
import { WALLED_GAME } from '../support/saves';

const opened = (seconds, ...cells) => `${WALLED_GAME}${cells.map((cell) => `${seconds}.000 open ${cell}\n`).join('')}`;
const ALL_BUT_LAST = ['1 9', '1 1', '1 2', '2 1'];

describe('the end of a game', () => {
  let game, sidebar;

  const text = (board, selector) => board.frame.locator(selector).textContent();
  const buttons = (board) => board.frame.locator('#result vscode-button').allTextContents();

  /** Opens a game that is one click from a win at this time, for a player who has won at the other times. */
  async function openBeforeWin(place, seconds, earlier) {
    const history = earlier.map((time, i) => ({ ...readSave(opened(time, ...ALL_BUT_LAST, '9 1')), id: `game${i}` }));
    await game?.close();
    game = await BoardPage.open({ place, history, save: opened(seconds, ...ALL_BUT_LAST) });
    return game.board;
  }
  after(() => game.close());

  it('ranks a win among the player’s own, with its figures and the streak', async () => {
    const panel = await openBeforeWin('panel', 300, [100, 200, 900]);
    await panel.click([0, 8]);
    await until(
      async () => /^Number 3 of your 4 wins, 20\d\.\d+ s behind your best\.$/.test(await text(panel, '#rank')),
      'the rank',
    );
    assert.deepEqual(await panel.facts('#measures'), ['3BV 5', '3BV/s 0.02', 'Efficiency 83%', 'Streak 4']);
    assert.deepEqual(
      [await buttons(panel), await panel.frame.locator('.badge').isVisible()],
      [['Play again', 'Review', 'Challenge'], false],
    );
  });

  it('offers the next level with a fifth win in a row', async () => {
    const panel = await openBeforeWin('panel', 300, [100, 200, 400, 900]);
    await panel.click([0, 8]);
    await panel.button('Try Intermediate').click();
    await eventually(async () => game.editorCommands, ['nextLevel']);
  });

  it('keeps no line for the rank that an assisted win does not get', async () => {
    const panel = await openBeforeWin('panel', 300, []);
    await game.run('toggleOdds');
    await panel.expectText('#message', 'Assisted game');
    await panel.click([0, 8]);
    await panel.expectStatus('won');
    assert.equal(await panel.frame.locator('#rank').boundingBox(), null);
  });

  it('celebrates a best time, and counts it in the sidebar’s day', async () => {
    sidebar = await openBeforeWin('sidebar', 10, [100, 200, 900]);
    await sidebar.click([0, 8]);
    await sidebar.frame.locator('.badge').waitFor();
    assert.match(await text(sidebar, '#rank'), /^Your best time, by 8\d\.\d+ s!$/);
    await sidebar.expectText('#today-games', 'Today: won 1 of 1');
    assert.match(await text(sidebar, '#bests'), /^Beginner, best1\d\.\d+ s$/);
  });

  it('says how far a loss got and why, clear of the mine, and plays again by Tab and Enter', async () => {
    await sidebar.retry();
    await sidebar.click([2, 2]);
    await sidebar.expectState([2, 2], '1');
    await sidebar.click([4, 6]);
    await sidebar.expectText('#rank', '1% cleared');
    await sidebar.frame.locator('#remark', { hasText: /had to guess|was forced/ }).waitFor();
    assert.ok(await sidebar.isInSight([4, 6]));
    assert.equal(await sidebar.frame.locator('#measures').count(), 0);
    await sidebar.press('u');
    await sidebar.frame.locator('#announcement', { hasText: 'the ending is undone; mines left: 10' }).waitFor();
    await sidebar.click([4, 6]);
    await sidebar.expectStatus('lost');
    await sidebar.press('Tab', 'Enter');
    await sidebar.expectStatus('ready');
  });

  describe('and the sidebar', () => {
    it('turns Expert on its side, where keys follow the screen and cells keep their own coordinates', async () => {
      await game.perform({ kind: 'newGame', board: LEVELS.expert });
      await eventually(() => sidebar.size(), [30, 16]);
      await sidebar.expectFocus();
      const [first, last] = [await sidebar.centreOf([0, 0]), await sidebar.centreOf([29, 0])];
      assert.ok(last.x === first.x && last.y > first.y + 29 * 15);
      await sidebar.click([20, 3], 'right');
      await sidebar.expectState([20, 3], 'flag');
      await sidebar.press('ArrowDown', 'ArrowDown', 'ArrowLeft');
      await sidebar.expectCursor([22, 2]);
      await sidebar.press('PageDown');
      await sidebar.expectCursor([29, 2]);
    });

    it('keeps the description true as the cursor moves', async () => {
      await sidebar.press('i', 'ArrowUp');
      await sidebar.frame.locator('#description', { hasText: 'The cursor is at row 3, column 29.' }).waitFor();
    });

    it('shows an Expert loss on a board that stays put, with buttons that stay put and a proof that a key brings into sight', async () => {
      const { record, mine } = gameStuckAt(LEVELS.expert, '1-2-1');
      await game.close();
      // The sidebar of a window that is 720 px high.
      game = await BoardPage.open({ save: writeSave(record), place: 'sidebar', size: { width: 299, height: 628 } });
      sidebar = game.board;
      const box = await sidebar.cell(mine).boundingBox();
      await sidebar.click(mine);
      await sidebar.frame.locator('#remark', { hasText: 'provably a mine' }).waitFor();
      const lettered = await sidebar.cells('[data-letter]');
      assert.deepEqual(
        await Promise.all([mine, ...lettered].map((cell) => sidebar.isInSight(cell))),
        Array(4).fill(true),
      );
      assert.deepEqual(await sidebar.cell(mine).boundingBox(), box);
      const fold = await sidebar.frame.locator('footer').evaluate((node) => node.getBoundingClientRect().bottom);
      for (const lead of [sidebar.frame.locator('#remark'), sidebar.button('Practise this')]) {
        const { y, height } = await lead.boundingBox();
        assert.ok(y + height <= fold, `${y + height} is below ${fold}`);
      }
      assert.deepEqual(await buttons(sidebar), ['Play again', 'Practise this', 'Back', 'The safe move']);
      await sidebar.button('The safe move').scrollIntoViewIfNeeded();
      const place = await sidebar.button('Practise this').boundingBox();
      await sidebar.button('The safe move').click();
      await sidebar.frame.locator('#remark', { hasText: 'The safe move was' }).waitFor();
      assert.deepEqual(await sidebar.button('Practise this').boundingBox(), place);
      await sidebar.press('Shift+T');
      const isInSight = (node) => node.getBoundingClientRect().bottom <= innerHeight + 1;
      await sidebar.frame.locator('#remark', { hasText: 'provably a mine' }).waitFor();
      assert.ok(await sidebar.frame.locator('#reason').evaluate(isInSight));
    });
  });
});

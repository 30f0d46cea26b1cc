import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { readSave, writeReplay, writeSave } from '../../src/formats/native/record-text';
import { LEVELS } from '../../src/engine/grid';
import { gameStuckAt } from '../screenshots/scenes';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { putSave, WALLED_GAME } from '../support/saves';

const opened = (seconds, ...cells) => `${WALLED_GAME}${cells.map((cell) => `${seconds}.000 open ${cell}\n`).join('')}`;
const ALL_BUT_LAST = ['1 9', '1 1', '1 2', '2 1'];

describe('the end of a game', () => {
  let editor, workbench, panel, sidebar;

  const text = (board, selector) => board.frame.locator(selector).textContent();
  const buttons = (board) => board.frame.locator('#result vscode-button').allTextContents();

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    fs.mkdirSync(path.join(editor.storageDir, 'replays'), { recursive: true });
    for (const [i, seconds] of [100, 200, 900].entries()) {
      const record = { ...readSave(opened(seconds, ...ALL_BUT_LAST, '9 1')), id: `game${i}` };
      fs.writeFileSync(path.join(editor.storageDir, 'replays', `${record.id}.minesweeper`), writeReplay(record));
    }
    putSave(editor, 'panel', opened(300, ...ALL_BUT_LAST).replace('walled', 'slow'));
    putSave(editor, 'sidebar', opened(10, ...ALL_BUT_LAST).replace('walled', 'fast'));
    workbench = await editor.openWindow();
  });

  it('ranks a win among the player’s own, with its figures and the streak', async () => {
    panel = await Board.open(editor, workbench);
    await panel.click([0, 8]);
    await until(
      async () => /^Number 3 of your 4 wins, 20\d\.\d+ s behind your best\.$/.test(await text(panel, '#rank')),
      'the rank',
    );
    assert.deepEqual(await panel.facts('#measures'), ['3BV 5', '3BV/s 0.02', 'Efficiency 83%', 'Streak 4']);
    assert.deepEqual(
      [await buttons(panel), await panel.frame.locator('.badge').isVisible()],
      [['Play again', 'Review'], false],
    );
  });

  it('celebrates a best time, and counts it in the sidebar’s day', async () => {
    sidebar = await Board.open(editor, workbench, 'sidebar');
    await sidebar.click([0, 8]);
    await sidebar.frame.locator('.badge').waitFor();
    assert.match(await text(sidebar, '#rank'), /^Your best time, by 8\d\.\d+ s!$/);
    await sidebar.expectText('#today-games', 'Today: won 2 of 2');
    assert.match(await text(sidebar, '#bests'), /^Beginner, best1\d\.\d+ s$/);
  });

  it('says how far a loss got and why, clear of the mine, and plays again by Tab and Enter', async () => {
    await sidebar.retry();
    await sidebar.click([2, 2]);
    await sidebar.expectState([2, 2], '1');
    await sidebar.click([4, 6]);
    await sidebar.expectText('#rank', '1% cleared');
    await sidebar.frame.locator('#remark', { hasText: 'forced' }).waitFor();
    assert.ok(await sidebar.isInSight([4, 6]));
    await sidebar.press('u');
    await sidebar.expectText('#announcement', 'the ending is undone; mines left: 10');
    await sidebar.click([4, 6]);
    await sidebar.expectStatus('lost');
    await sidebar.press('Tab', 'Enter');
    await sidebar.expectStatus('ready');
  });

  describe('and the sidebar', () => {
    it('turns Expert on its side, where keys follow the screen and cells keep their own coordinates', async () => {
      await sidebar.press('Shift+N');
      await workbench.pick('Expert');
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

    it('says why Reveal Cell does nothing on a flag', async () => {
      await workbench.command('Minesweeper: Reveal Cell…');
      await workbench.input('4 21');
      await sidebar.expectText('#description', 'A flag protects row 4, column 21. Take it off to open that cell.');
    });

    it('leads to the daily board and the statistics', async () => {
      await sidebar.frame.getByRole('button', { name: 'Daily board' }).click();
      await sidebar.expectText('#message', 'Start at the marked cell.');
      await sidebar.frame.getByRole('button', { name: 'Statistics' }).click();
      await workbench.webview('panel', '#figures');
    });

    it('shows an Expert loss close up, with its proof in sight and buttons that stay put', async () => {
      const { record, mine } = gameStuckAt(LEVELS.expert, '1-2-1');
      await editor.reset();
      putSave(editor, 'sidebar', writeSave(record));
      workbench = await editor.openWindow({ viewport: { width: 1280, height: 720 } });
      sidebar = await Board.open(editor, workbench, 'sidebar');
      await sidebar.click(mine);
      await sidebar.frame.locator('#remark', { hasText: 'provably a mine' }).waitFor();
      const lettered = await sidebar.cells('[data-letter]');
      assert.deepEqual(
        await Promise.all([mine, ...lettered].map((cell) => sidebar.isInSight(cell))),
        Array(4).fill(true),
      );
      assert.equal((await sidebar.cell(mine).boundingBox()).width, 20);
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

import assert from 'node:assert/strict';
import { lessonBoard } from '../../src/engine/kinds/lesson';
import { Board, eventually } from '../support/board';
import { sharedEditor } from '../support/editor';
import { until } from '../support/until';

describe('learning', () => {
  let editor, workbench, board;

  const sheet = () => board.frame.getByRole('dialog', { name: 'Default keys' });

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    workbench = await editor.openWindow();
  });

  it('lays a live board from the walkthrough, and ticks the step once it is won', async () => {
    await workbench.command('Minesweeper: Learn to Play');
    await workbench.page.getByRole('button', { name: 'Try a small board' }).click();
    board = await Board.find(editor, workbench, 'sidebar');
    const { width, height } = lessonBoard('rules').board;
    await eventually(() => board.size(), [width, height]);
    await board.expectFocus();
    await board.click([0, 0]);
    await board.expectStatus('playing');
    const ticks = workbench.page.locator('.getting-started-step .codicon.complete');
    assert.equal(await ticks.count(), 0);
    await board.win();
    assert.equal(await board.message(), 'Cleared! On to the next step.');
    await eventually(() => ticks.count(), 1);
  });

  it('offers the usual level after a lesson, not the lesson’s size', async () => {
    await board.press('Shift+N');
    await workbench.page.locator('.quick-input-list .monaco-list-row.focused', { hasText: 'Beginner' }).waitFor();
    await board.press('Escape');
    await board.expectFocus();
  });

  it('draws the walkthrough’s pictures in the theme’s colours', async () => {
    // A narrow walkthrough leaves its pictures out.
    await workbench.command('View: Close Primary Side Bar');
    const frame = await until(async () => {
      for (const each of workbench.page.frames())
        if (
          await each
            .locator('svg text')
            .count()
            .catch(() => 0)
        )
          return each;
    }, 'a picture');
    assert.notEqual(
      await frame
        .locator('svg text')
        .first()
        .evaluate((text) => getComputedStyle(text).fill),
      'rgb(0, 0, 0)',
    );
  });

  it('counts the lesson in no record', async () => {
    await workbench.command('Minesweeper: Statistics and History');
    await workbench.webview('panel', '#empty');
    assert.deepEqual(await board.standing(), []);
  });

  it('opens the key sheet on ?, and makes no move behind it', async () => {
    board = await Board.open(editor, workbench);
    await board.press('f');
    await board.expectState([4, 4], 'flag');
    await board.press('ArrowLeft', 'Space');
    await board.expectStatus('playing');
    const before = [await board.states(), await board.cursor()];
    await board.press('Shift+Slash');
    await sheet().waitFor();
    await board.press('w', 'f', 'ArrowUp', 'Space', 'ControlOrMeta+z');
    await board.settle();
    assert.deepEqual([await board.states(), await board.cursor()], before);
  });

  it('closes only the sheet on Escape', async () => {
    await board.press('Escape');
    await sheet().waitFor({ state: 'hidden' });
    await board.expectFocus();
    assert.equal(await board.status(), 'playing');
    await board.walkTo([0, 0]);
  });

  it('leads from the sheet to Keyboard Shortcuts', async () => {
    await board.press('Shift+Slash');
    await board.button('Change keys…').click();
    await workbench.page.locator('.keybindings-editor .monaco-list-row', { hasText: 'Minesweeper' }).first().waitFor();
  });
});

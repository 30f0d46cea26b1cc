import assert from 'node:assert/strict';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { TestPage, THEMES } from '../support/pages/test-page';
import { openViewer } from '../support/pages/viewer-page';
import { LOST_GAME, WALLED_GAME } from '../support/saves';

describe('a page without the editor', () => {
  it('posts its messages, and keeps its state through a reload', async () => {
    const page = await TestPage.open('board');
    await page.take('ready');
    await page.page.evaluate(() => (sessionStorage.state = '{"kept":1}'));
    await page.reload();
    await page.take('ready');
    assert.equal(await page.page.evaluate(() => JSON.parse(sessionStorage.state).kept), 1);
    await page.close();
  });

  it('plays a real game by mouse and keys, in each theme', async () => {
    const game = await BoardPage.open({ save: WALLED_GAME, place: 'sidebar' });
    await game.board.click([1, 1], 'right');
    await game.board.press('ArrowLeft', 'Space', 'm');
    await game.board.expectState([0, 1], '1');
    await eventually(() => game.editorCommands, ['more']);
    const inks = new Set();
    for (const theme of THEMES) {
      await game.page.setTheme(theme);
      inks.add(await game.page.locator('body').evaluate((body) => getComputedStyle(body).color));
      await game.page.screenshot(`sidebar-${theme}`);
    }
    assert.equal(inks.size, 4);
    await game.close();
  });

  it('shows a real review', async () => {
    const viewer = await openViewer({ text: `${LOST_GAME}end\n` });
    await viewer.locator('#fatal').waitFor();
    await viewer.close();
  });
});

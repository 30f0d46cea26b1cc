import assert from 'node:assert/strict';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { WALLED_GAME } from '../support/saves';

describe('the result of a task', () => {
  it('is in sight on the map of patterns, moves nothing there, and leaves it the keys when dismissed', async () => {
    const game = await BoardPage.open({ place: 'sidebar', size: { width: 299, height: 500 } });
    const { page } = game;
    await game.run('practisePattern');
    const first = page.locator('[data-plan="today"]');
    const place = await first.boundingBox();

    page.send({ type: 'waited', results: [{ name: 'build', exitCode: 2 }] });
    await game.board.expectText('#task', '“build” failed with exit code 2.');
    const { y, height } = await page.locator('.wait-notice').boundingBox();
    assert.ok(y + height <= 500, 'The notice is out of sight.');
    assert.deepEqual(await first.boundingBox(), place);
    await page.screenshot('wait-on-map');

    await page.page.getByRole('button', { name: 'Dismiss' }).click();
    await page.take('dismissResults');
    page.send({ type: 'waited', results: [] });
    await eventually(() => page.page.evaluate(() => document.activeElement.getAttribute('data-plan')), 'today');
    await game.close();
  });

  it('is in sight after a loss, in a low sidebar', async () => {
    const game = await BoardPage.open({ save: WALLED_GAME, place: 'sidebar', size: { width: 299, height: 420 } });
    const { page, board } = game;
    await board.click((await board.mines()).at(-1));
    await page.locator('#remark:not(:empty)').waitFor();
    page.send({ type: 'waited', results: [{ name: 'build', exitCode: 2 }] });
    await board.expectText('#task', '“build” failed with exit code 2.');
    await page.screenshot('wait-after-loss');
    const { y, height } = await page.locator('#task').boundingBox();
    assert.ok(y + height <= 420, 'The notice is out of sight.');
    await game.close();
  });
});

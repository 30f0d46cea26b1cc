import assert from 'node:assert/strict';
import { LEVELS } from '../../src/engine/grid';
import { writeReplay } from '../../src/formats/native/record-text';
import { gameStuckAt } from '../screenshots/scenes';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { openViewer } from '../support/pages/viewer-page';

const VIEWS = [
  ['panel', 1230, 640],
  ['panel', 932, 708],
  ['panel', 600, 500],
  ['panel', 900, 300],
  ['sidebar', 299, 708],
  ['sidebar', 299, 420],
  ['sidebar', 190, 708],
] as const;

describe('a board that fits', () => {
  for (const [place, width, height] of VIEWS) {
    it(`keeps its place and size through play, hints, a loss and a restart, in a ${place} of ${width}×${height}`, async () => {
      const game = await BoardPage.open({ place, size: { width, height } });
      const { board, page } = game;
      const box = () => board.grid.boundingBox();
      for (const level of ['beginner', 'expert'] as const) {
        await game.perform({ kind: 'newGame', board: LEVELS[level] });
        await page.settle();
        if (await page.locator('.mapped').count()) continue;
        const first = await box();
        const steps = {
          'a blur': () => page.page.evaluate(() => dispatchEvent(new Event('blur'))),
          'the focus': () => page.page.evaluate(() => dispatchEvent(new Event('focus'))),
          'the first move': () => board.click([4, 4]),
          'a hint': () => game.run('hint'),
          'its proof': async () => (await game.run('hint'), game.run('hint')),
          'the odds': () => game.run('toggleOdds'),
          'a loss': async () => board.click((await board.mines()).at(-1)),
          'the verdict': () => game.run('hint'),
          'a restart': () => game.run('newBoard'),
        };
        for (const [name, step] of Object.entries(steps)) {
          await step();
          await page.settle();
          if (name === 'a loss') await page.screenshot(`layout-${level}-${width}x${height}`);
          assert.deepEqual(await box(), first, `${level}, after ${name}`);
        }
      }
      await game.close();
    });
  }
});

describe('a review in a low window', () => {
  it('shows the words on a moment that is clicked, and keeps their buttons still', async () => {
    const { record, mine } = gameStuckAt(LEVELS.intermediate, '1-2-corner');
    record.events.push({ kind: 'open', cell: mine[1] * 16 + mine[0], ms: record.events.at(-1).ms + 500 });
    const page = await openViewer({ text: writeReplay(record) }, { size: { width: 900, height: 590 } });
    await page.locator('#fatal').click();
    const isInSight = () =>
      page
        .locator('#reason:not(:empty)')
        .evaluate(
          (node) => node.getBoundingClientRect().bottom <= node.closest('footer').getBoundingClientRect().bottom,
        );
    await eventually(isInSight, true);
    await page.screenshot('review-low');
    const next = page.locator('#advice-buttons [data-command=hint]');
    const [box, words] = [await next.boundingBox(), await page.locator('#reason').innerText()];
    await next.click();
    await eventually(async () => (await page.locator('#reason').innerText()) === words, false);
    assert.equal((await next.boundingBox()).y, box.y);
    await page.close();
  });
});

import assert from 'node:assert/strict';
import { BoardPage } from '../support/pages/board-page';
import { openViewer } from '../support/pages/viewer-page';

/** A 1 in the corner, whose three neighbours are far riskier than the rest of the board. */
const CORNER_GAME = `Minesweeper replay 1
id: corner
date: 2026-01-31T09:30:00Z
board: 9x9x10
mode: classic
first-click: safe
origin: new

0.000 deal
.*.......
.........
.........
.........
*********
.........
.........
.........
.........
0.000 open 1 1
`;

describe('a poor guess that survived', () => {
  const review = async (mode) => {
    const text = `${CORNER_GAME.replace('classic', mode)}1.000 open 2 2\nend\n`;
    const page = await openViewer({ text });
    await page.locator('#guesses').waitFor();
    return page;
  };

  it('stands out on the review’s timeline, and is visited as a mistake', async () => {
    const page = await review('classic');
    assert.equal(await page.locator('.landmarks [data-kind="poor"]').count(), 1);
    await page.board.press('Shift+Home', 'Shift+ArrowDown');
    await page.board.expectText('#remark', 'A guess was forced, but there was a better one.');
    await page.close();
  });

  it('is not blamed in fair mode', async () => {
    const page = await review('fair');
    assert.equal(await page.locator('[data-kind="poor"], .recommendation').count(), 0);
    await page.locator('.landmarks [data-kind="forced"]').click();
    await page.board.expectText('#remark', 'The guess was forced, so fair play protected it.');
    await page.close();
  });
});

describe('a forced guess that loses', () => {
  it('is shown beside the better cell if it was poor, with the reason', async () => {
    const game = await BoardPage.open({ save: CORNER_GAME, place: 'sidebar' });
    await game.board.click([1, 0]);
    await game.board.expectText('#remark', 'A guess was forced, but there was a better one.');
    assert.match(
      await game.page.locator('#reason').innerText(),
      /was 11.7%, against your 33.3%\. .* guess away from them/,
    );
    assert.equal((await game.board.cells('[data-mark="better"]')).length, 1);
    await game.page.screenshot('poor-guess');
    await game.close();
  });

  it('is called bad luck if nothing was much better', async () => {
    const game = await BoardPage.open({ save: CORNER_GAME, place: 'sidebar' });
    await game.board.click([0, 4]);
    await game.page.locator('#remark', { hasText: /^Bad luck/ }).waitFor();
    assert.deepEqual(await game.board.cells('[data-mark="better"]'), []);
    await game.close();
  });
});

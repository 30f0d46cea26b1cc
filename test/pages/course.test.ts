import assert from 'node:assert/strict';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { expectPhase } from '../support/puzzles';

describe('the map and the summary', () => {
  let game, page;
  const focused = () => page.page.evaluate(() => document.activeElement.getAttribute('data-plan'));

  before(async () => {
    game = await BoardPage.open({ place: 'sidebar', size: { width: 299, height: 760 } });
    page = game.page;
  });
  after(() => game.close());

  it('shows every pattern with its standing in words, and fits a narrow sidebar', async () => {
    await game.run('practisePattern');
    await page.page.getByRole('button', { name: '1-2-1 in a row, New', exact: true }).waitFor();
    assert.equal(await page.locator('.pattern-picture').count(), 22);
    await page.resize(190, 760);
    const clipped = await page
      .locator('[data-plan]')
      .evaluateAll(
        (all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > 190).length,
      );
    assert.equal(clipped, 0);
    await page.resize(299, 760);
  });

  it('moves by the arrows, keeps its place when the page loads again, and drills by Enter', async () => {
    await eventually(focused, 'today', 'the focus');
    for (const [key, plan] of [
      ['ArrowDown', 'guess'],
      ['ArrowDown', 'full'],
      ['ArrowRight', 'satisfied'],
      ['ArrowDown', '1-2-wall'],
    ]) {
      await page.page.keyboard.press(key);
      await eventually(focused, plan, 'the focus');
    }
    await page.reload();
    await eventually(focused, '1-2-wall', 'the focus');
    await page.page.keyboard.press('Enter');
    await expectPhase(game.board, 'open');
    await game.board.expectFocus();
    await game.board.expectText('.level-name', '1-2 along a wall');
  });

  it('counts the set in dots, ends on a summary, and returns to the game by Space', async () => {
    const finish = (pattern, outcome) =>
      game.slot.services.attempts.add({
        ...{ id: `${pattern}-${outcome}`, date: Date.now(), kind: 'puzzle', task: 'pattern', card: pattern, pattern },
        ...{ reason: outcome === 'example' ? outcome : 'new', outcome, ms: 1000, cells: 1, rating: 3 },
      });
    finish('full', 'solved');
    finish('satisfied', 'solved');
    await game.run('practise');
    await page.page.getByRole('img', { name: '2 of 5 done' }).waitFor();
    for (const outcome of ['example', 'solved', 'hinted']) finish('1-2-1', outcome);
    await game.run('practise');
    await page.locator('#practised li', { hasText: '1-2-1 in a row New today' }).waitFor();
    await page.page.waitForTimeout(400);
    await page.page.keyboard.press('Space');
    await game.board.expectText('#today-due', 'Done for today');
    await game.board.expectFocus();
  });
});

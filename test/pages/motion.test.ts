import assert from 'node:assert/strict';
import { BoardPage } from '../support/pages/board-page';
import { WALLED_GAME } from '../support/saves';

describe('motion', () => {
  let game;
  afterEach(() => game.close());

  /** What moves on the board during a flag, a loss, its undo and a win. */
  async function movements(prepare) {
    game = await BoardPage.open({ save: WALLED_GAME });
    const { board, page } = game;
    // Test pages start with reduced motion.
    await page.page.evaluate(() => document.body.classList.remove('vscode-reduce-motion'));
    await prepare(page.page);
    await page.page.evaluate(() => {
      window.moved = new Set();
      for (const type of ['animationstart', 'transitionrun'])
        document.querySelector('.grid').addEventListener(type, (e) => moved.add(e.animationName ?? e.propertyName));
    });
    const [first, second] = await board.mines();
    await board.click(first, 'right');
    await page.settle();
    await board.click(second);
    await board.expectStatus('lost');
    await page.settle();
    await board.press('u');
    await page.settle();
    await board.win();
    await page.settle();
    return page.page.evaluate(() => [...moved].sort());
  }

  it('marks an opening, a flag, a loss and a win', async () => {
    assert.deepEqual(await movements(() => {}), ['background-color', 'burst', 'cheer', 'scale']);
  });

  it('shows the mine that was hit on its red tile in the first frame', async () => {
    game = await BoardPage.open({ save: WALLED_GAME });
    await game.page.page.evaluate(() => document.body.classList.remove('vscode-reduce-motion'));
    await game.board.click([1, 1]);
    await game.board.expectState([1, 1], 'exploded');
    assert.equal(await game.board.cell([1, 1]).evaluate((cell) => getComputedStyle(cell).transitionDuration), '0s');
  });

  it('is off when the system asks for less', async () => {
    assert.deepEqual(await movements((page) => page.emulateMedia({ reducedMotion: 'reduce' })), []);
  });

  it('is off when the editor asks for less', async () => {
    const reduce = (page) => page.evaluate(() => document.body.classList.add('vscode-reduce-motion'));
    assert.deepEqual(await movements(reduce), []);
  });
});

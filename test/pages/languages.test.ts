import assert from 'node:assert/strict';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { bundleOf } from '../support/pages/document';
import { WALLED_GAME } from '../support/saves';

for (const language of ['zh-cn', 'zh-tw'])
  describe(`in ${language}`, () => {
    let game;
    after(() => game.close());

    it('words the board, a loss and its proof in that language', async () => {
      game = await BoardPage.open({ language, save: `${WALLED_GAME}1.000 open 5 5\n2.000 open 2 2\n` });
      const { frame } = game.board;
      await frame.locator('#reason:not(:empty)').waitFor();
      await eventually(() => frame.locator('.level-name').innerText(), bundleOf(language).Beginner);
      assert.ok(
        await frame.locator('#reason').evaluate((reason) => reason.getBoundingClientRect().bottom < innerHeight),
      );
      await game.page.screenshot(`language-${language}`);
      const words = await frame.locator('main').evaluate((main) => {
        const labels = [...main.querySelectorAll('[aria-label]')].map((node) => node.getAttribute('aria-label'));
        return [main.innerText, ...labels].join('\n');
      });
      assert.deepEqual(words.match(/[a-z]{3,}/gi), null);
    });
  });

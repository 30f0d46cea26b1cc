import assert from 'node:assert/strict';
import { LEVELS } from '../../src/engine/grid';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { WALLED_GAME } from '../support/saves';

describe('the narrowest sidebar', () => {
  let game, board;

  before(async () => {
    game = await BoardPage.open({ save: WALLED_GAME, place: 'sidebar' });
    board = game.board;
  });
  after(() => game.close());

  it('fits 170 px, and can be won there', async () => {
    await game.page.resize(169, 708);
    const overflowing = () =>
      board.frame.locator('[role="gridcell"], vscode-button, .gauge').evaluateAll((nodes) =>
        nodes
          .filter((node) => {
            const { left, right } = node.getBoundingClientRect();
            return left < 0 || right > Math.min(innerWidth, 170);
          })
          .map((node) => node.ariaLabel),
      );
    await eventually(overflowing, []);
    await board.settle();
    await board.win();
  });

  it('has the whole key sheet inside it', async () => {
    await board.press('?');
    const { y, height } = await game.page.locator('#keys[open]').boundingBox();
    assert.ok(y + height <= 708);
    await board.press('Escape');
  });

  it('lays a new board with one click', async () => {
    await board.button('New board').click();
    await board.expectStatus('ready');
    await board.click([4, 4]);
    await board.expectState([4, 4], '0');
  });
});

describe('a long name of a game', () => {
  it('is whole in the narrowest sidebar', async () => {
    const settings = { mode: 'no-guess', grade: 'medium', clearObvious: true };
    const game = await BoardPage.open({ place: 'sidebar', size: { width: 169, height: 708 }, settings });
    await game.perform({ kind: 'newGame', board: LEVELS.intermediate });
    const name = game.page.locator('.level-name', { hasText: /Intermediate.*Obvious cleared/ });
    assert.ok(await name.evaluate((node) => node.scrollWidth <= node.clientWidth && node.scrollWidth < innerWidth));
    await game.page.screenshot('long-name');
    await game.close();
  });
});

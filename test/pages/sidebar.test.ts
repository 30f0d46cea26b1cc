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

  it('lays a new board with one click', async () => {
    await board.button('New board').click();
    await board.expectStatus('ready');
    await board.click([4, 4]);
    await board.expectState([4, 4], '0');
  });
});

import assert from 'node:assert/strict';
import { BoardPage } from '../support/pages/board-page';
import { largeOwnPuzzle, posedKind } from '../support/puzzle-kinds';
import { expectPhase } from '../support/puzzles';

const SIDEBAR = { place: 'sidebar', size: { width: 299, height: 760 } };

describe('puzzles on a whole board, in a sidebar', () => {
  let game, board;
  const at = (cell) => [cell % 30, Math.floor(cell / 30)];
  const node = (cell) => board.frame.locator(`#cell-${cell}`);

  async function begin(kind) {
    const made = posedKind(kind);
    game.practise('1-2-1', Promise.resolve(made.posed));
    await expectPhase(board, 'open');
    await board.settle();
    return made;
  }

  beforeEach(async () => {
    game = await BoardPage.open(SIDEBAR);
    board = game.board;
  });
  afterEach(() => game.close());

  it('opens a game’s position on its lit part, and says what is dimmed', async () => {
    const { safe } = await begin('own');
    const field = await board.frame.locator('.field').boundingBox();
    for (const cell of await board.frame.locator('.cell:not([data-dimmed])').all()) {
      const { x, y, width } = await cell.boundingBox();
      assert.ok(width >= 20 && x >= field.x && x + width <= field.x + field.width + 1, 'across');
      assert.ok(y >= field.y && y + width <= field.y + field.height + 1, 'down');
    }
    assert.match(await board.frame.locator('[data-dimmed]').first().getAttribute('aria-label'), /, dimmed$/);
    assert.match(await board.frame.locator('#puzzle-detail').textContent(), /you lost on May 3, 2026/);
    await board.expectText('#puzzle-left', 'Safe cells to find: 1');
    const before = await node(safe[0]).boundingBox();
    await board.walkTo(at(safe[0]));
    await board.press('Space');
    await expectPhase(board, 'solved');
    assert.deepEqual(await node(safe[0]).boundingBox(), before);
  });

  it('is sent only the changes to a large board and draws them', async () => {
    const { posed, mine } = largeOwnPuzzle();
    game.practise('one', Promise.resolve(posed));
    await expectPhase(board, 'open');
    await board.settle();
    const [sent, send] = [[], game.page.send.bind(game.page)];
    game.page.send = (message) => (sent.push(message.type), send(message));
    const expectState = (cell, state) => board.frame.locator(`#cell-${cell}[data-state="${state}"]`).waitFor();
    await node(mine).click();
    await expectState(mine, 'exploded');
    await board.press('t');
    await expectState(mine, 'covered');
    await node(mine).click({ button: 'right' });
    await expectState(mine, 'flag');
    assert.ok(sent.includes('puzzlePatch') && !sent.includes('puzzle'));
    await game.page.reload();
    await expectState(mine, 'flag');
  });

  it('shows all of a board on which to find the move, and counts down', async () => {
    const { safe } = await begin('find');
    const before = await node(safe[0]).boundingBox();
    await node(safe[0]).click();
    await board.expectText('#puzzle-left', 'Safe cells to find: 2');
    assert.match(await board.state(at(safe[0])), /^\d$/);
    assert.deepEqual(await node(safe[0]).boundingBox(), before);
    assert.ok((await node(479).boundingBox()).x < 299);
  });

  it('answers a guess with the odds and the reason, and moves nothing', async () => {
    const { tempting } = (await begin('guess')).posed.puzzle;
    const before = await node(tempting).boundingBox();
    await node(tempting).click();
    await expectPhase(board, 'missed');
    await board.frame.locator('.cell[data-text]').first().waitFor({ state: 'attached' });
    assert.match(await board.frame.locator('#reason').textContent(), /against your/);
    assert.deepEqual(await node(tempting).boundingBox(), before);
    await board.press('Space');
    await expectPhase(board, 'open');
  });
});

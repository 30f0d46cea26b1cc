import assert from 'node:assert/strict';
import { writeSave } from '../../src/formats/native/record-text';
import { largeGame } from '../screenshots/scenes';
import { eventually } from '../support/board';
import { BoardPage } from '../support/pages/board-page';
import { until } from '../support/until';

describe('a 300×300 board', () => {
  let game, board;

  const cellSize = () => board.grid.evaluate((grid) => parseFloat(getComputedStyle(grid).getPropertyValue('--cell')));
  const isOverview = () => board.frame.locator('.overview .map').isVisible();
  const scrollTop = () => board.frame.locator('.scroller').evaluate((node) => node.scrollTop);
  const assertNear = (a, b, most) =>
    assert.ok(Math.hypot(...[0, 1].map((i) => a[i] - b[i])) <= most, `${a} is not near ${b}`);
  const pointOf = async (cell) => Object.values(await board.centreOf(cell));

  async function clickMap(selector, x, y) {
    const { width, height } = await board.frame.locator(selector).boundingBox();
    await board.frame.locator(selector).click({ position: { x: width * x, y: height * y } });
  }

  before(async () => {
    game = await BoardPage.open({ save: writeSave(largeGame()) });
    board = game.board;
  });
  after(() => game.close());

  it('shows the share cleared, and goes where its minimap is clicked', async () => {
    assert.match(await board.frame.locator('#cleared').innerText(), /^1\d% cleared$/);
    await clickMap('.map-panel .map', 0.8, 0.7);
    await until(async () => (await board.cursor())?.[0] > 200, 'the cursor to follow');
    assertNear(await board.cursor(), [240, 210], 4);
    assert.ok(await board.isInSight(await board.cursor()));
    await board.expectFocus();
  });

  it('keeps the cursor still as it zooms by key, and the pointer’s cell as it zooms by wheel', async () => {
    await board.press('l', 'l', 'l', 'j', 'j');
    await board.settle();
    const cursor = await board.cursor();
    const [before, size] = [await pointOf(cursor), await cellSize()];
    await board.press('+', '+');
    await until(async () => (await cellSize()) > 1.3 * size, 'larger cells');
    assertNear(await pointOf(cursor), before, 2);
    const other = [cursor[0] - 6, cursor[1] - 4];
    const under = await pointOf(other);
    await board.hover(other);
    await board.page.keyboard.down('Control');
    for (let i = 0; i < 2; i++) await board.page.mouse.wheel(0, 100);
    await board.page.keyboard.up('Control');
    await eventually(cellSize, size);
    assertNear(await pointOf(other), under, 3);
  });

  it('brings a cursor that is out of sight back, and makes no move there', async () => {
    const [cursor, mines] = [await board.cursor(), await board.minesLeft()];
    await board.page.mouse.move(-10, 500);
    await board.frame.locator('.scroller').evaluate((node) => node.scrollBy(0, -1500));
    await eventually(() => board.isInSight(cursor), false);
    await board.press('f');
    await eventually(() => board.isInSight(cursor), true);
    await board.settle();
    assert.equal(await board.minesLeft(), mines);
    await board.press('f');
    await board.expectState(cursor, 'flag');
  });

  it('takes moves again in a page that was loaded anew while the cursor was out of sight', async () => {
    const cursor = await board.cursor();
    await board.frame.locator('.scroller').evaluate((node) => node.scrollBy(0, -1500));
    await eventually(() => board.isInSight(cursor), false);
    // Such as the key that opens the palette, to move the tab into a window of its own.
    await board.press('Shift');
    await board.settle();
    await game.page.reload();
    await board.expectState(cursor, 'flag');
    await board.expectFocus();
    await board.press('f');
    await board.expectState(cursor, 'covered');
  });

  it('keeps the cursor under the pointer as the wheel scrolls', async () => {
    const [cursor, top] = [await board.cursor(), await scrollTop()];
    await board.hover(cursor);
    await board.page.mouse.wheel(0, 960);
    await eventually(scrollTop, top + 960);
    await board.expectCursor([cursor[0], cursor[1] + 40]);
  });

  it('shows itself whole on Zoom to Fit, where a click zooms in and opens nothing', async () => {
    const cleared = await board.minesLeft();
    await board.press('z');
    await eventually(isOverview, true);
    await board.press('f');
    await eventually(isOverview, false);
    await board.button('Zoom to Fit').click();
    await eventually(isOverview, true);
    const { x, y, width, height } = await board.frame.locator('.overview .map').boundingBox();
    await board.page.mouse.dblclick(x + 0.8 * width, y + 0.2 * height);
    await eventually(isOverview, false);
    await board.settle();
    assertNear(await board.cursor(), [240, 60], 3);
    assert.deepEqual([await board.state(await board.cursor()), await board.minesLeft()], ['covered', cleared]);
  });

  it('shows and hides its coordinates from the board', async () => {
    const isLabelled = async () => (await board.frame.locator('.ruler.columns > *').count()) > 0;
    await board.button('Show or Hide the Coordinates').click();
    await eventually(isLabelled, true);
    await board.press('#');
    await eventually(isLabelled, false);
  });

  it('keeps the mine that was hit in sight', async () => {
    const [x, y] = (await board.mines()).at(-1);
    await game.perform({ kind: 'setCursor', cell: y * 300 + x });
    await game.perform({ kind: 'reveal' });
    await board.expectStatus('lost');
    await board.frame.locator('#remark', { hasText: 'guess' }).waitFor();
    await board.settle();
    assert.ok(await board.isInSight([x, y]));
  });
});

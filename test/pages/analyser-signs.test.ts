import assert from 'node:assert/strict';
import { readOrAsk } from '../../src/formats/board-texts';
import { eventually } from '../support/board';
import { violationsIn } from '../support/pages/axe';
import { TestPage } from '../support/pages/test-page';

const BEFORE = { width: 3, height: 2, mines: 1, faces: Uint8Array.of(9, 9, 9, 1, 1, 1) };
const TEXT = '3 mines left\n~ ~ 1 @ @\n~ 1 2 @ @\n~ 1 👍🏽 @ @\n~ 1 @ @ &';
const ADVICE = '#findings > *, .cell[data-heat], .cell[data-mark]';

describe('the analyser’s question about signs', () => {
  let page: TestPage;
  const states = () =>
    page.locator('.cell').evaluateAll((cells) => cells.map((cell) => cell.dataset.state[0]).join(''));
  const choice = (sign) => page.page.getByRole('combobox', { name: sign });

  beforeEach(async () => {
    page = await TestPage.open('analyser');
    page.send({ type: 'load', position: BEFORE });
    await page.locator(ADVICE).first().waitFor();
    page.send({ type: 'signs', question: readOrAsk(TEXT) });
    await page.locator('#signs').waitFor();
  });
  afterEach(() => page.close());

  it('follows each choice, and advises only after one undoable load', async () => {
    assert.deepEqual(await page.locator('#signs bdi').allTextContents(), ['~', '@', '👍🏽', '&']);
    await choice('~').selectOption('empty');
    await choice('@').selectOption('covered');
    await choice('👍🏽').selectOption('flag');
    assert.equal(await states(), '001cc012cc01fcc01ccc');
    assert.equal(await page.board.cell([2, 2]).getAttribute('aria-label'), 'flag, typed as 👍🏽');
    await choice('&').selectOption('covered');
    await page.board.cell([2, 0]).click();
    await page.board.press('5', 't', 'y', 'x');
    await page.settle();
    assert.equal(await states(), '001cc012cc01fcc01ccc');
    assert.equal(await page.locator(ADVICE).count(), 0);

    await page.locator('vscode-button', { hasText: 'Go on' }).click();
    await page.locator(ADVICE).first().waitFor();
    assert.equal(await states(), '001cc012cc01fcc01ccc');
    assert.equal(await page.locator('input[name="mines"]').inputValue(), '4');
    await page.board.press('Control+z');
    await eventually(states, 'ccc111');
  });

  it('is answered by keys, and Enter leads to a sign that has no meaning', async () => {
    const { keyboard } = page.page;
    await choice('~').focus();
    for (const key of ['e', 'Tab', 'c', 'Tab', 'f', 'Enter']) await keyboard.press(key);
    assert.ok(await choice('&').evaluate((node) => node === document.activeElement));
    for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
    await page.locator(ADVICE).first().waitFor();
    assert.equal(await states(), '001cc012cc01fcc01ccc');
    await page.board.expectFocus();
  });

  it('has no fault that axe finds, and Escape brings back the last position', async () => {
    assert.deepEqual(await violationsIn(page), []);
    await page.board.cell([2, 0]).click();
    await page.page.keyboard.press('Escape');
    await eventually(states, 'ccc111');
    await page.locator(ADVICE).first().waitFor();
  });
});

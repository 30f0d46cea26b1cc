import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { eventually } from '../support/board';
import { drawnPicture, DRAWN_AT, DRAWN_ROWS } from '../support/drawn-picture';
import { violationsIn } from '../support/pages/axe';
import { TestPage } from '../support/pages/test-page';

const BEFORE = { width: 5, height: 2, mines: 2, faces: Uint8Array.of(9, 9, 9, 9, 9, 1, 1, 2, 1, 1) };
const SIGNS = { covered: '.', flag: 'F' };

describe('a picture in the analyser', () => {
  let page: TestPage;

  const rowsIn = async (selector) => {
    const states = await page
      .locator(`${selector} [role=row]`)
      .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll('.cell')].map((cell) => cell.dataset.state)));
    return states.map((row) => row.map((state) => SIGNS[state] ?? state).join(''));
  };
  const expectRead = (rows) => eventually(() => rowsIn('#picture'), rows);
  const expectUntouched = async () => {
    await page.locator('#picture').waitFor({ state: 'detached' });
    await eventually(() => rowsIn('.grid'), ['.....', '11211']);
  };
  const expectStatus = (words) => page.locator('#picture-status', { hasText: words }).waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.page.keyboard.press(key);
  };
  const button = (name) => page.locator(`#picture vscode-button[aria-label="${name}"]`);
  const show = async (bytes?) =>
    page.send({ type: 'picture', bytes: new Uint8Array(bytes ?? (await drawnPicture(page.page))) });
  const copyPicture = async () =>
    page.page.evaluate(
      (bytes) =>
        navigator.clipboard.write([
          new ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) }),
        ]),
      await drawnPicture(page.page),
    );
  const blank = () => PNG.sync.write(new PNG({ width: 200, height: 100 }));

  beforeEach(async () => {
    page = await TestPage.open('analyser');
    page.send({ type: 'load', position: BEFORE });
    await expectUntouched();
  });
  afterEach(() => page.close());

  it('is pasted, checked and confirmed as one step that can be undone', async () => {
    await copyPicture();
    await press('ControlOrMeta+v');
    await expectRead(DRAWN_ROWS);
    assert.deepEqual(await violationsIn(page), []);
    assert.deepEqual(await rowsIn('.grid'), ['.....', '11211']);
    await press('Enter');
    await eventually(() => rowsIn('.grid'), DRAWN_ROWS);
    assert.equal(await page.locator('input[name=mines]').inputValue(), '');
    assert.ok(!page.posted.some(({ type }) => type === 'paste'));
    await press('ControlOrMeta+z');
    await expectUntouched();
  });

  it('comes by the Paste button, and a reload keeps the position from before', async () => {
    await copyPicture();
    await page.locator('.tools vscode-button[aria-label^="Paste"]').click();
    await expectRead(DRAWN_ROWS);
    await page.reload();
    await expectUntouched();
  });

  it('is asked for only until it has come', async () => {
    page.send({ type: 'noText' });
    await page.locator('#description', { hasText: 'Ctrl+V' }).waitFor();
    await show();
    await button('Looks right').click();
    await page.board.expectText('#description', '');
  });

  it('leaves a pasted text to the host', async () => {
    await page.page.evaluate(() => navigator.clipboard.writeText('x 1 x'));
    await press('ControlOrMeta+v');
    await page.take('paste');
  });

  it('corrects one cell, and then all that look like it', async () => {
    await show();
    await expectRead(DRAWN_ROWS);
    await page.locator(`#read-${DRAWN_ROWS.join('').indexOf('1')}`).click();
    await press('7');
    const one = DRAWN_ROWS.join(' ').replace('1', '7').split(' ');
    await expectRead(one);
    await button('Correct all like it').click();
    await expectRead(DRAWN_ROWS.map((row) => row.replaceAll('1', '7')));
    await press('ControlOrMeta+z');
    await expectRead(one);
    await press('Escape');
    await expectUntouched();
  });

  it('visits the doubtful cells, until each is settled', async () => {
    const result = page.workers.result.bind(page.workers);
    page.workers.result = async (...call) => ({ ...(await result(...call)), doubtful: [30, 4] });
    await show();
    const at = () => page.locator('#picture [role=grid]:focus').getAttribute('aria-activedescendant');
    await eventually(at, 'read-4');
    await press('w');
    await eventually(at, 'read-30');
    assert.match(await page.locator('#read-30').getAttribute('aria-label'), /doubtful/);
    await press('3', 'b');
    await eventually(at, 'read-4');
    assert.equal(await page.locator('#read-30').getAttribute('aria-label'), '3');
  });

  it('reads the box that is dragged', async () => {
    await show();
    await button('Wrong grid').click();
    const { x, y, width } = await page.locator('.framing').boundingBox();
    const { left, top, cell, pictureWidth } = DRAWN_AT;
    const scale = width / pictureWidth;
    const { mouse } = page.page;
    await mouse.move(x + left * scale, y + top * scale);
    await mouse.down();
    await mouse.move(x + (left + 9 * cell) * scale, y + (top + 6 * cell) * scale);
    await mouse.up();
    await expectRead(DRAWN_ROWS.slice(0, 6));
  });

  it('offers a box, which keys move, where there is no board', async () => {
    await show(blank());
    await page.locator('.framing:focus').waitFor();
    await expectStatus(/board/);
    await press('ArrowRight', 'ArrowRight', 'Shift+ArrowUp');
    assert.equal(await page.locator('.framing').textContent(), 'From 2% to 100% across, and from 0% to 99% down.');
    assert.deepEqual(await violationsIn(page), []);
    await button('Cancel').click();
    await expectUntouched();
  });

  it('refuses what is no picture, and one that is too large', async () => {
    await show(Buffer.from('no picture'));
    await expectStatus('is no picture');
    // A GIF whose screen is 9000×9000, with one pixel on it.
    const gif = Buffer.from('47494638396128232823800000000000ffffff2c00000000010001000002024401003b', 'hex');
    await show(gif);
    await expectStatus(/40 million/);
    await press('5', 'Escape');
    await expectUntouched();
  });
});

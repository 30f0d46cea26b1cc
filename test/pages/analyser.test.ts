import assert from 'node:assert/strict';
import fs from 'node:fs';
import { causeOf, Problem } from '../../src/engine/problem';
import { eventually } from '../support/board';
import { TestPage, type PageOptions } from '../support/pages/test-page';
import { until } from '../support/until';
import { tangledPosition } from '../unit/solver/referee';

const positionOf = (mines, ...rows) => ({
  width: rows[0].length,
  height: rows.length,
  mines,
  faces: Uint8Array.from(rows.join(''), (sign) => '012345678.F'.indexOf(sign)),
});
const STUCK = positionOf(2, '.....', '11211');
const MINES = ['row 1, column 2', 'row 1, column 4'];
const ADVICE = '#findings section, .cell[data-heat], .cell[data-mark], .cell[data-text]';

describe('the analyser’s page', () => {
  let page: TestPage, board;

  const listed = (id) => page.locator(`#${id} li`).allTextContents();
  const load = (position) => page.send({ type: 'load', position });
  const open = async (options: PageOptions = {}) => {
    page = await TestPage.open('analyser', options);
    board = page.board;
    load(STUCK);
    await eventually(() => listed('mines'), MINES);
    await board.expectFocus();
  };
  /** Keeps every count from starting, until the function that it returns is called. */
  const holdCounts = () => {
    const { workers } = page;
    const result = workers.result.bind(workers);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    workers.result = async (name, ...rest) => (name === 'findings' && (await released), result(name, ...rest));
    return release;
  };

  afterEach(() => page.close());

  it('steps through the proofs of the mines, and hides the odds', async () => {
    await open();
    await page.locator('#mines button').first().click();
    await board.expectText('#remark', 'The circled cell is a mine.');
    await page.locator('#mines button').click();
    await board.expectCursor([3, 0]);
    await board.press('ArrowLeft', 'Space');
    await board.expectText('#remark', 'The circled cell is safe.');
    await board.press('x');
    await eventually(async () => (await board.cells('[data-heat]')).length, 5);
    await board.press('o');
    await eventually(() => board.cells('[data-heat]'), []);
  });

  it('zooms, describes, and shows its own keys', async () => {
    await open();
    const width = async () => (await board.cell([0, 0]).boundingBox()).width;
    const fitted = await width();
    await board.press('-');
    await until(async () => (await width()) < fitted, 'smaller cells');
    await board.press('z', 'i');
    await board.expectText('#description', 'Position: 5×2, 2 mines. The cursor is at row 1, column 1.');
    assert.equal(await width(), fitted);
    await board.press('Shift+D');
    await board.expectText('#description', 'Row 1. Columns 1 to 5: covered.');
    await board.press('?');
    await page.locator('#keys dt', { hasText: 'Set a number' }).waitFor();
  });

  it('marks the numbers in conflict after a typed edit, and undoes it', async () => {
    await open();
    await board.click([0, 1]);
    await board.press('3', 'x', 't');
    await board.expectText('#remark', 'This position is impossible.');
    assert.deepEqual(await board.cells('[data-mark=broken]'), [[0, 1]]);
    await board.press('ControlOrMeta+z', 'ArrowUp', 'Home', 'f');
    await eventually(() => listed('unproved'), ['row 1, column 1']);
    await page.locator('#unproved button').click();
    await board.press('Delete');
    await board.expectState([0, 0], 'covered');
  });

  it('leaves a field its keys, refuses a bad value, and undoes a new size', async () => {
    await open();
    const [field, states] = [page.page.getByLabel('Width'), await board.states()];
    await field.selectText();
    await board.press('0', 'Enter');
    await page.locator('#problem', { hasText: /\S/ }).waitFor();
    assert.equal(await field.inputValue(), '5');
    await field.selectText();
    await board.press('8', '1', 'Backspace', 'ArrowDown');
    await eventually(() => board.size(), [7, 2]);
    await board.press('ControlOrMeta+z');
    await eventually(() => board.states(), states);
    assert.equal(await field.inputValue(), '5');
  });

  it('leads with a safe cell and its proof, and states the odds of the remote cells once', async () => {
    await open();
    load(positionOf(3, '01...', '01...', '01...'));
    await board.expectText('#remark', 'The circled cell is safe. So is one more.');
    assert.deepEqual(await board.cells('[data-text]'), []);
    await page.locator('#remote', { hasText: '33.3%' }).waitFor();
    assert.match(await board.cell([4, 0]).getAttribute('aria-label'), /33\.3%/);
  });

  it('proves what it can with no total, and ranks the guesses once it has one', async () => {
    await open();
    load({ ...STUCK, mines: undefined });
    await page.locator('#total').waitFor();
    assert.deepEqual(await listed('mines'), MINES);
    load(positionOf(undefined, '.1.'));
    await board.expectText('#remark', 'The numbers alone prove no cell safe.');
    await board.click([2, 0]);
    await board.expectText('#remark', 'The numbers alone do not settle the circled cell.');
    assert.deepEqual(await board.cells('[data-heat]'), []);
    await page.locator('input[name=mines]').focus();
    await board.press('1', 'Enter');
    await page.locator('#guesses', { hasText: 'unavoidable 50/50' }).waitFor();
    assert.deepEqual(await board.states(), [['covered', '1', 'covered']]);
  });

  it('proves less beside a cut edge, and keeps the cells beyond it covered', async () => {
    await open();
    await page.page.getByLabel('The board goes on below').click();
    await page.locator('#total', { hasText: 'A crop has no odds' }).waitFor();
    assert.deepEqual([(await listed('safe')).length, await listed('mines')], [3, []]);
    assert.equal((await board.cells('[data-beyond]')).length, 5);
    await board.click([0, 2], 'right');
    await board.press('ControlOrMeta+z');
    await eventually(() => listed('mines'), MINES);
  });

  it('takes the flags as mines by one switch, and says when the answer rests on them or they are wrong', async () => {
    await open();
    load(positionOf(1, 'F1.'));
    await page.page.getByLabel('Take the flags as mines').check();
    await page.locator('#rests-on-flags').waitFor();
    assert.deepEqual(await listed('safe'), ['row 1, column 3']);
    await board.click([2, 0], 'right');
    await board.expectText('#remark', 'The flags cannot all be mines.');
    await page.page.getByLabel('Take the flags as mines').uncheck();
    await page.locator('#guesses').waitFor();
  });

  it('says how to begin, types on from cell to cell, and offers the standard sizes and totals', async () => {
    page = await TestPage.open('analyser');
    board = page.board;
    await page.locator('#begin').waitFor();
    page.send({ type: 'noText' });
    await page.locator('#announcement', { hasText: 'to paste' }).waitFor({ state: 'attached' });
    assert.equal(await page.locator('#description').textContent(), '');
    await board.expectFocus();
    await board.press('1', 'f', 'Delete', '2', ...Array(5).fill('Delete'), '3', '7', 'Backspace');
    await board.settle();
    await board.expectCursor([1, 1]);
    const [first, second] = await board.states();
    assert.deepEqual(
      [first.slice(0, 4), second.slice(0, 2)],
      [
        ['1', 'flag', 'covered', '2'],
        ['3', 'covered'],
      ],
    );
    await board.button('Use 10 mines, as on Beginner').click();
    await page.locator('#remote').waitFor();
    await page.locator('.levels button', { hasText: 'Expert' }).click();
    await eventually(() => board.size(), [30, 16]);
    assert.equal(await page.locator('input[name=mines]').inputValue(), '99');
  });

  it('drops a total that no longer fits, and copies without one, but asks for it to save', async () => {
    await open();
    load(positionOf(5, '.....', '.....'));
    await eventually(() => page.locator('input[name=mines]').inputValue(), '5');
    await page.locator('input[name=width]').fill('2');
    await board.press('Enter');
    await eventually(() => page.locator('input[name=mines]').inputValue(), '');
    await board.button('Copy as text').click();
    const { visible } = await page.take('copy');
    assert.deepEqual([visible.width, visible.lacksTotal], [2, true]);
    await board.button('Save as…').click();
    await page.locator('#problem', { hasText: 'total of mines' }).waitFor();
  });

  it('paints every cell that a quick drag crosses, as one step to undo', async () => {
    await open();
    const { mouse } = page.page;
    await board.cell([0, 0]).hover();
    await mouse.down({ button: 'right' });
    await board.cell([3, 0]).hover();
    await mouse.up({ button: 'right' });
    await board.cell([4, 0]).hover();
    assert.equal((await board.cellsIn('flag')).length, 4);
    await board.press('ControlOrMeta+z');
    await eventually(() => board.cellsIn('flag'), []);
    assert.deepEqual(await board.size(), [5, 2]);
  });

  it('gives no advice on the position from before a refusal, until the player goes on', async () => {
    await open();
    page.send({ type: 'refused', problem: causeOf(new Problem('No position.')) });
    await board.expectText('#problem', 'No position.');
    await board.press('t');
    await board.settle();
    assert.deepEqual([await page.locator(ADVICE).count(), await page.locator('#remark').textContent()], [0, '']);
    await board.button('Go on with the last position').click();
    await eventually(() => listed('mines'), MINES);
  });

  for (const width of [932, 480])
    it(`shows nothing of the last position while it counts, and keeps the board in place, ${width} px wide`, async () => {
      await open({ size: { width, height: 440 } });
      await board.press('y');
      await board.expectText('#remark', 'The circled cell is safe.');
      await page.page.evaluate(() => scrollTo(0, 30));
      const [place, release] = [await board.grid.boundingBox(), holdCounts()];
      // Looks before anything can be painted, in the task in which the cell changes.
      await board.cell([2, 1]).evaluate((cell, advice) => {
        const look = () => (window.left ??= [document.querySelectorAll(advice).length, window.remark.textContent]);
        new MutationObserver(() => cell.dataset.state === '1' && look()).observe(cell, { attributes: true });
      }, ADVICE);
      load(positionOf(2, '.....', '11111'));
      await eventually(() => page.page.evaluate(() => window.left), [0, '']);
      await board.expectText('#remark', 'Thinking…');
      assert.deepEqual([await page.locator(ADVICE).count(), await board.grid.boundingBox()], [0, place]);
      await board.button('Cancel').click();
      release();
      await board.button('Count the odds').click();
      await eventually(() => listed('safe'), ['row 1, column 3']);
      assert.deepEqual(await board.grid.boundingBox(), place);
    });

  it('shows nothing of the last position on one of its size that is too tangled', async () => {
    await open();
    const { width, height, mines, faces } = tangledPosition();
    load({ width, height, mines, faces: faces.map((_, cell) => (cell === 0 ? 0 : 9)) });
    await eventually(async () => (await listed('safe')).length, 3);
    load({ width, height, mines, faces });
    await page.locator('#reason', { hasText: 'too tangled' }).waitFor({ timeout: 60_000 });
    assert.equal(await page.locator(ADVICE).count(), 0);
  });

  it('comes back with its position, its cursor and its undo history', async () => {
    await open();
    await board.press('f', 'f', 'f', 'ArrowLeft', 'u');
    await until(() => page.posted.some(({ state }) => state?.cursor === 2), 'the cursor to be remembered');
    await board.settle();
    await page.reload();
    await board.expectFocus();
    assert.deepEqual([await board.cursor(), (await board.cellsIn('flag')).length], [[2, 0], 2]);
    await board.press('Shift+U');
    await board.expectState([2, 0], 'flag');
    await board.press('u', 'u', 'u');
    await eventually(() => board.cellsIn('flag'), []);
    assert.deepEqual(await board.size(), [5, 2]);
  });

  it('opens a remembered position of version 1, with its undo history', async () => {
    const remembered = JSON.parse(fs.readFileSync('test/fixtures/open-analyser-v1.json', 'utf8'));
    page = await TestPage.open('analyser', { remembered });
    await page.board.expectState([1, 0], 'flag');
    page.send({ type: 'command', name: 'undo' });
    await page.board.expectState([1, 0], 'covered');
  });

  it('opens the position that release 1.1.0 remembered', async () => {
    const position = { width: 5, height: 2, mines: 2, cells: '.....11211' };
    page = await TestPage.open('analyser', { remembered: { position } });
    await eventually(() => listed('mines'), MINES);
  });
});

import assert from 'node:assert/strict';
import { BURST_MS } from '../../src/protocol/page-report';
import { Board, eventually, type Cell } from '../support/board';
import { sharedEditor, until, type Editor, type Workbench } from '../support/editor';

describe('layout', () => {
  const violations: string[] = [];
  let editor: Editor;
  let workbench: Workbench;
  let board: Board;

  const cellWidth = async () => (await board.cell(await board.cursor()).boundingBox())?.width ?? 0;

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    workbench = await editor.openWindow();
    workbench.page.on('console', (message) => {
      // The workbench has a policy of its own, which does not start from nothing.
      if (/Content.Security.Policy.*(nonce-|'none'|img-src data:")/i.test(message.text()))
        violations.push(message.text());
    });
    board = await Board.open(editor, workbench);
  });

  it('starts with a Beginner board', async () => {
    assert.deepEqual([await board.size(), await board.minesLeft()], [[9, 9], 10]);
  });

  it('fits Expert, which is one tab stop and gives no mine away', async () => {
    await workbench.command('Minesweeper: New Game…');
    await workbench.pick('Expert');
    await eventually(() => board.size(), [30, 16]);
    await board.expectFocus();
    assert.ok((await board.isInSight([0, 0])) && (await board.isInSight([29, 15])));
    await board.press('Space');
    await board.expectStatus('playing');
    assert.deepEqual(await board.cells('[data-state="covered"]:not([aria-label="covered"])'), []);
    await board.press('Shift+Tab');
    assert.equal(await board.frame.locator('header vscode-button:focus').count(), 1);
    await board.press('Tab');
    await board.expectFocus();
    assert.equal(await board.grid.locator('[tabindex]').count(), 0);
  });

  it('stays playable after Escape when there is no code to go back to', async () => {
    const escapedAt = performance.now();
    await board.press('Escape');
    await board.expectStatus('paused');
    await board.expectFocus();
    // Keys count as typing for the code until they rest for a burst's length, plus the time that Escape took.
    await workbench.page.waitForTimeout(BURST_MS + performance.now() - escapedAt);
    await board.press('Space');
    await board.expectStatus('playing');
  });

  it('keeps flags and the counter through zooming and resizing', async () => {
    const flags = (await board.mines()).slice(0, 3);
    for (const cell of flags) await board.click(cell, 'right');
    await eventually(() => board.cellsIn('flag'), flags);
    const fitted = await cellWidth();
    await board.press('=');
    await until(async () => (await cellWidth()) > fitted, 'larger cells');
    await board.press('z');
    await eventually(cellWidth, fitted);
    await workbench.page.setViewportSize({ width: 1000, height: 700 });
    await until(async () => (await cellWidth()) < fitted, 'smaller cells');
    assert.deepEqual([await board.cellsIn('flag'), await board.minesLeft()], [flags, 96]);
  });

  it('labels rows and columns when the setting asks, and still hits the right cell', async () => {
    editor.setSettings({ 'minesweeper.coordinates': true });
    await eventually(() => board.frame.locator('.ruler.columns > *').count(), 30);
    await board.settle();
    assert.ok(await board.isInSight([29, 15]));
    const mine = (await board.mines())[98];
    await board.click(mine, 'right');
    await board.expectState(mine, 'flag');
  });

  it('draws only part of 1000×1000, and scrolls with the cursor', async () => {
    await board.press('Shift+N');
    await workbench.pick('Custom…');
    await workbench.input('1000x1000x200000');
    await eventually(() => board.size(), [1000, 1000]);
    await board.expectFocus();
    const corners: [string[], Cell][] = [
      [
        ['Home', 'PageUp'],
        [0, 0],
      ],
      [
        ['End', 'PageDown'],
        [999, 999],
      ],
    ];
    for (const [keys, corner] of corners) {
      await board.press(...keys);
      await board.expectCursor(corner);
      assert.ok(await board.isInSight(corner));
      assert.ok((await board.frame.locator('*').count()) < 3000);
    }
    await board.click([997, 997]);
    await board.expectState([997, 997], '0');
  });

  it('has broken no rule of its content security policy, which is in force', async () => {
    assert.deepEqual(violations, []);
    await board.grid.evaluate(() =>
      document.head.append(Object.assign(document.createElement('style'), { textContent: 'a{}' })),
    );
    await until(() => violations.length > 0, 'a style without the nonce to be refused', 5000);
  });
});

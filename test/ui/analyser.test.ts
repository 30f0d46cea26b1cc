import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Board, eventually } from '../support/board';
import { drawnPicture, DRAWN_ROWS } from '../support/drawn-picture';
import { sharedEditor, until } from '../support/editor';

describe('a screenshot', () => {
  it('is read from the Explorer’s menu, and from a paste', async () => {
    const editor = await sharedEditor();
    await editor.reset();
    const workbench = await editor.openWindow();
    const { page } = workbench;
    const bytes = await drawnPicture(page);
    fs.writeFileSync(path.join(editor.workspaceDir, 'stuck.png'), new Uint8Array(bytes));
    await page.getByRole('treeitem', { name: 'stuck.png' }).click({ button: 'right' });
    // A menu ignores a click that ends in its first moments.
    await page.getByRole('menuitem', { name: 'Analyse a Position' }).click({ delay: 300 });
    const board = await Board.showing(editor, workbench, '#picture [role=grid]');
    const check = board.frame.locator('#picture [role=grid]:focus');
    await check.waitFor();
    await page.keyboard.press('Escape');
    await board.frame.locator('#picture').waitFor({ state: 'detached' });

    await page.evaluate((png) => {
      const type = 'image/png';
      return navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([new Uint8Array(png)], { type }) })]);
    }, bytes);
    await page.keyboard.press('ControlOrMeta+v');
    await check.waitFor();
    await page.keyboard.press('Enter');
    await board.frame.locator('#picture').waitFor({ state: 'detached' });
    const states = DRAWN_ROWS.map((row) => [...row].map((sign) => ({ '.': 'covered', F: 'flag' })[sign] ?? sign));
    await eventually(() => board.states(), states);
    await page.evaluate(() => navigator.clipboard.writeText(''));
  });
});

describe('the analyser', () => {
  let editor, workbench, board;
  const find = async () => (board = await Board.showing(editor, workbench, '#findings'));
  const listed = (id) => board.frame.locator(`#${id} li`).allTextContents();
  const openFile = async (name) => {
    await workbench.page.getByRole('treeitem', { name }).dblclick();
    await workbench.page.locator('.editor-instance .monaco-editor.focused').waitFor();
  };

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    fs.writeFileSync(path.join(editor.workspaceDir, 'stuck.mine'), '5x2x2\nHHHHH\n11211');
    fs.writeFileSync(path.join(editor.workspaceDir, 'chat.txt'), 'what now?\n```\nx 1 x\n```\n');
    workbench = await editor.openWindow();
  });

  after(() => fs.rmSync(path.join(editor.storageDir, '..', '..', 'keybindings.json'), { force: true }));

  it('opens a .mine file by its editor’s button, and proves a cell', async () => {
    await openFile('stuck.mine');
    await workbench.page.locator('.editor-actions [aria-label^="Analyse a Position"]').click();
    await find();
    await eventually(() => listed('mines'), ['row 1, column 2', 'row 1, column 4']);
    await board.frame.locator('#mines button').first().click();
    await board.expectText('#remark', 'The circled cell is a mine.');
  });

  it('takes its keys from the keybindings, but not those typed into a field', async () => {
    await board.frame.getByLabel('Width').selectText();
    await board.press('7', 'Enter');
    await eventually(() => board.size(), [7, 2]);
    await board.press('ControlOrMeta+z');
    await eventually(() => board.size(), [5, 2]);
    await board.frame.locator('#findings section').first().waitFor();
    await board.press('g');
    await workbench.page.locator('.quick-input-widget input:focus').fill('1 1');
    await board.press('Enter');
    await board.expectCursor([0, 0]);
    await board.expectFocus();
    assert.deepEqual(await board.states(), [Array(5).fill('covered'), [...'11211']]);
  });

  it('follows the setting for coordinates', async () => {
    const hasRulers = async () => (await board.frame.locator('.ruler span:visible').count()) > 0;
    for (const isShown of [true, false]) {
      assert.equal(await hasRulers(), !isShown);
      await board.press('#');
      await eventually(hasRulers, isShown);
    }
    assert.deepEqual(await board.cellsIn('3'), []);
  });

  it('outlives a reload', async () => {
    const states = await board.states();
    await workbench.reload();
    await find();
    await eventually(() => board.states(), states);
  });

  const getClipboard = () => workbench.page.evaluate(() => navigator.clipboard.readText());
  const setClipboard = (text) => workbench.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);

  it('takes a position that is copied a second time, and Undo brings the edits back', async () => {
    await board.click([0, 0]);
    await board.expectFocus();
    await board.press('ControlOrMeta+c');
    await eventually(async () => (await getClipboard()).trim(), '5x2x2\nHHHHH\n11211');
    for (let time = 0; time < 2; time++) {
      await board.expectFocus();
      await board.press('Home', 'f');
      await board.expectState([0, 0], 'flag');
      await workbench.command('Minesweeper: Analyse a Position');
      await board.expectState([0, 0], 'covered');
    }
    await board.expectFocus();
    await board.press('ControlOrMeta+z');
    await board.expectState([0, 0], 'flag');
  });

  it('says why it refuses the clipboard, and gives no advice on the position from before', async () => {
    await setClipboard('5x3x2\nHHHHH\n11211');
    await workbench.command('Minesweeper: Analyse a Position');
    await board.frame.locator('#problem', { hasText: /^The clipboard was not taken\. .*rows/ }).waitFor();
    assert.deepEqual([await listed('findings'), await board.cells('[data-heat]')], [[], []]);
    await board.button('Go on with the last position').click();
    await eventually(() => listed('unproved'), ['row 1, column 1']);
    await setClipboard('');
  });

  it('keeps its edits through a reload behind another tab, and through a restart of the extension host', async () => {
    const restarts = [
      async () => {
        await openFile('chat.txt');
        await workbench.reload();
        await workbench.command('Minesweeper: Analyse a Position');
      },
      () => editor.killExtensionHost(),
    ];
    for (const [index, restart] of restarts.entries()) {
      await board.click([4 - index, 0], 'right');
      await board.expectState([4 - index, 0], 'flag');
      const [states, { frame }] = [await board.states(), board];
      // The host has heard of the edit by the time that it has answered for it.
      await board.frame.locator('#findings section').first().waitFor();
      await restart();
      await until(() => frame.isDetached(), 'the old page to go');
      await find();
      await board.expectFocus();
      assert.deepEqual(await board.states(), states);
      assert.equal(await workbench.page.locator('.tab', { hasText: 'Analyser' }).count(), 1);
    }
  });

  it('takes a selection, and ranks the guesses once it has a total', async () => {
    await openFile('chat.txt');
    await board.press('ControlOrMeta+a');
    await workbench.command('Minesweeper: Analyse a Position');
    await find();
    await board.expectText('#remark', 'The numbers alone prove no cell safe.');
    await board.frame.locator('input[name=mines]').click();
    await board.press('1', 'Enter');
    await board.frame.locator('#guesses', { hasText: 'unavoidable 50/50' }).waitFor();
  });

  it('plays on, in a game that counts nowhere', async () => {
    await board.button('Play on from here').click();
    board = await Board.showing(editor, workbench, '#mines-left');
    await board.expectState([1, 0], '1');
    await board.expectText('#message', 'This game does not count in your statistics.');
    await board.win();
    await workbench.command('Minesweeper: Statistics and History');
    await workbench.webview('panel', '#empty');
  });

  it('takes a key that the player has bound to it', async () => {
    await workbench.command('Preferences: Open Keyboard Shortcuts');
    await workbench.page.locator('.keybindings-editor input:focus').fill('minesweeper.setCell3');
    await workbench.page
      .locator('.keybindings-editor .monaco-list-row', { hasText: 'Set the Cell to 3' })
      .first()
      .dblclick();
    await workbench.page.locator('.defineKeybindingWidget input:focus').waitFor();
    await workbench.page.keyboard.press('F9');
    await workbench.page.keyboard.press('Enter');
    await workbench.page
      .locator('.keybindings-editor .monaco-list-row .monaco-keybinding-key', { hasText: 'F9' })
      .first()
      .waitFor();
    // The shortcuts open over the window, and the first Escape may only clear their search.
    const shortcuts = workbench.page.locator('.keybindings-editor');
    await until(async () => (await board.press('Escape'), shortcuts.isHidden()), 'the shortcuts to close');
    await setClipboard('5x2x2\nHHHHH\n11211');
    await workbench.command('Minesweeper: Analyse a Position');
    await find();
    await eventually(() => board.size(), [5, 2]);
    await board.expectFocus();
    await board.press('Home', 'PageUp', 'F9');
    await board.expectState([0, 0], '3');
  });
});

describe('the analyser, with 150 ms of delay,', () => {
  it('keeps the order of digits, arrows and a copy that are typed at once', async () => {
    const editor = await sharedEditor();
    await editor.reset();
    const workbench = await editor.openWindow();
    await workbench.slowDown(150);
    await workbench.page.evaluate(() => navigator.clipboard.writeText('5x2x2\nHHHHH\n11211'));
    await workbench.command('Minesweeper: Analyse a Position');
    const board = await Board.showing(editor, workbench, '#findings section');
    await board.expectFocus();
    await board.press(...'120457.f6', 'Backspace', '8', 'Delete', 'ArrowUp', '3', 'ControlOrMeta+c');
    const copied = () => workbench.page.evaluate(() => navigator.clipboard.readText());
    await eventually(async () => (await copied()).trim(), '5x2x2\n12043\n7HF8H');
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Board, eventually } from '../support/board';
import { sharedEditor } from '../support/editor';

describe('the analyser', () => {
  let editor, workbench, board;
  const find = async () => (board = await Board.showing(editor, workbench, '#findings'));
  const listed = (id) => board.frame.locator(`#${id} button`).allTextContents();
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

  it('opens a .mine file by its editor’s button, and proves a cell', async () => {
    await openFile('stuck.mine');
    await workbench.page.locator('.editor-actions [aria-label^="Analyse a Position"]').click();
    await find();
    await eventually(() => listed('mines'), ['row 1, column 2', 'row 1, column 4']);
    await board.frame.locator('#mines button').first().click();
    await board.expectText('#remark', 'The cell at row 1, column 2 is a mine.');
  });

  it('marks the numbers in conflict after a typed edit, and undoes it', async () => {
    await board.click([0, 1]);
    await board.press('3');
    await board.expectText('#remark', 'This position is impossible.');
    assert.deepEqual(await board.cells('[data-mark=broken]'), [[0, 1]]);
    await board.press('ControlOrMeta+z', 'ArrowUp', 'f');
    await eventually(() => listed('unproved'), ['row 1, column 1']);
  });

  it('outlives a reload', async () => {
    const states = await board.states();
    await board.settle();
    await workbench.reload();
    await find();
    await eventually(() => board.states(), states);
  });

  it('takes a selection, asks for its total, and ranks the guesses', async () => {
    await openFile('chat.txt');
    await board.press('ControlOrMeta+a');
    await workbench.command('Minesweeper: Analyse a Position');
    await find();
    await board.expectText('#remark', 'How many mines does the whole board have?');
    await board.frame.getByLabel('Mines', { exact: true }).fill('1');
    await board.press('Enter');
    await board.frame.locator('#guesses', { hasText: 'unavoidable 50/50' }).waitFor();
  });

  it('plays on, in a game that counts nowhere', async () => {
    await board.button('Play on from here').click();
    board = await Board.showing(editor, workbench, '#mines-left');
    await board.expectState([1, 0], '1');
    await board.win();
    await workbench.command('Minesweeper: Statistics and History');
    await workbench.webview('panel', '#empty');
  });
});

import assert from 'node:assert/strict';
import { Board, eventually } from '../support/board';
import { sharedEditor, until, type Editor, type Workbench } from '../support/editor';
import { putFolder } from '../support/saves';

describe('unfinished games, in a folder that 1.0.0 wrote', () => {
  let editor: Editor;
  let workbench: Workbench;
  let board: Board;
  const rows = () => workbench.page.locator('.quick-input-widget:visible .monaco-list-row');
  const texts = async () => (await rows().allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

  async function openList(count: number) {
    await workbench.command('Minesweeper: Unfinished Games…');
    await until(async () => (await texts()).filter((text) => text.includes('cleared')).length === count, 'the list');
  }

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putFolder(editor, 'test/fixtures/storage-v1');
    workbench = await editor.openWindow();
    board = await Board.open(editor, workbench);
  });

  it('lists them with size, mode, progress, time and age, and Enter puts one back', async () => {
    await board.expectStatus('playing');
    assert.deepEqual([await board.size(), await board.minesLeft()], [[16, 16], 39]);
    await board.press('n', 'Space');
    await eventually(() => board.minesLeft(), 40);
    await board.expectStatus('playing');
    await board.press('n');
    await board.expectStatus('ready');
    await openList(4);
    await workbench.screenshot('unfinished');
    const listed = await texts();
    assert.match(listed[1], /^Intermediate ?16×16, 40 mines · Classic \S+% cleared · 0:\d\d played · just now$/);
    assert.match(listed[2], /^Expert ?30×16, 99 mines · Classic \S+% cleared · 0:12 played · 2 days ago$/);
    assert.match(listed[3], /^Beginner ?9×9, 10 mines · Fair/);
    await board.press('ArrowDown', 'ArrowDown', 'Enter');
    await eventually(() => board.size(), [30, 16]);
    await board.expectFocus();
    await board.expectStatus('playing');
    assert.equal(await board.minesLeft(), 98);
  });

  it('discards one when the list closes, unless the player changes their mind', async () => {
    await openList(3);
    const trash = async (row: number) => (await rows().nth(row).hover(), rows().nth(row).locator('.action-label'));
    await (await trash(2)).click();
    await until(async () => (await texts())[2].includes('Discarded'), 'the mark');
    await (await trash(2)).click();
    await until(async () => (await texts())[2].includes('cleared'), 'the game to be kept');
    await (await trash(0)).click();
    await until(async () => (await texts())[0].includes('Discarded'), 'the mark');
    await board.press('Escape');
    await board.expectFocus();
    await openList(2);
    assert.deepEqual(
      (await texts()).map((text) => /Intermediate|Beginner/.exec(text)?.[0]),
      ['Intermediate', 'Beginner'],
    );
    await board.press('Escape');
    await board.expectFocus();
  });

  it('brings back the newest by the Undo button of an untouched board, after a reload', async () => {
    await board.press('n');
    await board.expectStatus('ready');
    await workbench.reload();
    board = await Board.open(editor, workbench);
    await board.expectStatus('ready');
    await board.frame.locator('vscode-button[aria-label="Undo"]:not([disabled])').click();
    await board.expectStatus('playing');
    assert.deepEqual([await board.size(), await board.minesLeft()], [[30, 16], 98]);
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readSave, writeReplay } from '../../src/formats/native/record-text';
import { Board, eventually } from '../support/board';
import { Editor, until } from '../support/editor';
import { LOST_GAME } from '../support/saves';

describe('a virtual workspace', () => {
  let root, editor, workbench;

  const replay = () => workbench.page.getByRole('treeitem', { name: 'game.minesweeper' });

  before(async () => {
    root = fs.mkdtempSync(path.join(os.tmpdir(), 'minesweeper-'));
    fs.mkdirSync(path.join(root, 'games'));
    fs.writeFileSync(path.join(root, 'games', 'game.minesweeper'), writeReplay(readSave(LOST_GAME)));
    editor = await Editor.start({ env: { VIRTUAL_ROOT: root }, extraExtensions: ['test/support/virtual-files'] });
    workbench = await editor.openWindow();
    await workbench.command('Open the Virtual Folder');
    await replay().waitFor();
    await workbench.fullyStarted();
  });

  after(async () => {
    await editor?.stop();
    fs.rmSync(root, { recursive: true, force: true });
  });

  it('opens a replay, and saves its layout beside it', async () => {
    await replay().dblclick();
    const viewer = await Board.showing(editor, workbench, '.timeline-bar');
    await viewer.expectText('#message', 'Lost after 20.000 s.');
    await viewer.button('Save as…').click();
    await workbench.pick('MBF layout');
    await workbench.chooseFile('/games/board.mbf');
    const file = path.join(root, 'games', 'board.mbf');
    await until(() => fs.existsSync(file) && fs.statSync(file).size > 0, 'the layout');
    assert.deepEqual([...fs.readFileSync(file).subarray(0, 4)], [9, 9, 0, 10]);
  });

  it('keeps a game through a reload', async () => {
    let board = await Board.open(editor, workbench, 'sidebar');
    await board.press('f');
    await eventually(() => board.minesLeft(), 9);
    await board.settle();
    await workbench.reload();
    board = await Board.open(editor, workbench, 'sidebar');
    await board.expectState([4, 4], 'flag');
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Board, eventually } from '../support/board';
import { sharedEditor, until } from '../support/editor';
import { putSave, WALLED_GAME } from '../support/saves';

/** Runs until the file `exit` appears, and ends with the code in it. */
const SCRIPT = `const fs = require('fs');
fs.writeFileSync('started', '');
setInterval(() => {
  const code = fs.existsSync('exit') && fs.readFileSync('exit', 'utf8');
  if (!code) return;
  fs.rmSync('started');
  fs.rmSync('exit');
  process.exit(Number(code));
}, 50);`;

describe('play while you wait', () => {
  let editor, workbench, board;

  const file = (name) => path.join(editor.workspaceDir, name);
  const item = () => workbench.page.locator('.statusbar-item[id="minesweeper.minesweeper.game"]:visible');
  const offered = async () => (await item().allInnerTexts()).map((text) => text.trim());
  const notice = () => board.frame.locator('#task').textContent();

  async function startTask() {
    await workbench.command('Tasks: Run Build Task');
    await until(() => fs.existsSync(file('started')), 'the task to start');
  }

  async function endTask(exitCode) {
    fs.writeFileSync(file('exit'), String(exitCode));
    await until(() => !fs.existsSync(file('exit')), 'the task to end');
  }

  async function takeOffer() {
    await item().click();
    board = await Board.find(editor, workbench, 'sidebar');
    await board.expectFocus();
    await board.expectStatus('playing');
  }

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    putSave(editor, 'sidebar', WALLED_GAME);
    const group = { kind: 'build', isDefault: true };
    const task = { label: 'compile', type: 'process', command: process.execPath, args: ['wait.cjs'], group };
    fs.mkdirSync(file('.vscode'));
    fs.writeFileSync(file('.vscode/tasks.json'), JSON.stringify({ version: '2.0.0', tasks: [task] }));
    fs.writeFileSync(file('wait.cjs'), SCRIPT);
    fs.writeFileSync(file('notes.txt'), '');
    workbench = await editor.openWindow();
    await workbench.page.locator('.explorer-item', { hasText: 'notes.txt' }).dblclick();
    await until(() => workbench.codeHasFocus(), 'the text editor');
  });

  it('is off by default', async () => {
    await startTask();
    // Longer than a task needs to count as long.
    await workbench.page.waitForTimeout(7000);
    assert.deepEqual(await offered(), []);
  });

  it('offers a game once it is on, with only the task to activate it, and leaves the focus in the code', async () => {
    editor.setSettings({ 'minesweeper.playWhileWaiting': true });
    await eventually(offered, ['Play while you wait']);
    assert.ok(await workbench.codeHasFocus());
  });

  it('pauses when the task ends, says that it passed, and returns to the code on Escape', async () => {
    await takeOffer();
    await eventually(offered, []);
    await endTask(0);
    await board.expectStatus('paused');
    await eventually(notice, '“compile” passed. Esc returns to the code.');
    await board.press('Escape');
    await until(() => workbench.codeHasFocus(), 'the text editor to get the focus', 10_000);
  });

  it('brings back a game that is paused out of sight', async () => {
    await workbench.command('View: Show Explorer');
    await eventually(offered, ['Minesweeper']);
    await takeOffer();
    await board.expectState([2, 2], '1');
    await eventually(offered, []);
    assert.equal(await notice(), '');
  });

  it('says that a task failed', async () => {
    await workbench.command('View: Show Explorer');
    await startTask();
    await eventually(offered, ['Play while you wait']);
    await takeOffer();
    await endTask(3);
    await board.expectStatus('paused');
    await eventually(notice, '“compile” failed with exit code 3. Esc returns to the code.');
  });
});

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
    const lint = { label: 'lint', type: 'process', command: process.execPath, args: ['-e', 'process.exit(2)'] };
    const all = { label: 'all', dependsOn: ['lint', 'compile'], problemMatcher: [] };
    fs.mkdirSync(file('.vscode'));
    fs.writeFileSync(file('.vscode/tasks.json'), JSON.stringify({ version: '2.0.0', tasks: [task, lint, all] }));
    fs.writeFileSync(file('package.json'), JSON.stringify({ scripts: { slow: 'node wait.cjs' } }));
    fs.writeFileSync(file('wait.cjs'), SCRIPT);
    fs.writeFileSync(file('notes.txt'), '');
    workbench = await editor.openWindow();
    await workbench.fullyStarted();
    await workbench.page.locator('.explorer-item', { hasText: 'notes.txt' }).dblclick();
    await until(() => workbench.codeHasFocus(), 'the text editor');
  });

  it('is off by default', async () => {
    await startTask();
    // Longer than a task needs to count as long.
    await workbench.page.waitForTimeout(7000);
    assert.deepEqual(await offered(), []);
  });

  it('has left the saves alone, although the task has woken the extension', () => {
    const names = fs.readdirSync(editor.storageDir, { recursive: true }).map((name) => path.basename(name));
    assert.deepEqual(
      names.filter((name) => name.endsWith('.minesweeper')),
      ['sidebar.ended.minesweeper'],
    );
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
    await eventually(notice, '“compile” passed.');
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
    await eventually(notice, '“compile” failed with exit code 3.');
  });

  it('keeps the result through play, until it is dismissed', async () => {
    await board.press('Space');
    await board.expectStatus('playing');
    await board.click([0, 6], 'right');
    await board.expectState([0, 6], 'flag');
    assert.equal(await notice(), '“compile” failed with exit code 3.');
    await board.button('Dismiss').click();
    await eventually(notice, '');
  });

  async function waitFor(start, exitCode, result) {
    await workbench.command('View: Show Explorer');
    await start();
    await until(() => fs.existsSync(file('started')), 'the script to start');
    await eventually(offered, ['Play while you wait']);
    await takeOffer();
    assert.equal(await notice(), '');
    await endTask(exitCode);
    await board.expectStatus('paused');
    await eventually(notice, result);
    await board.button('Dismiss').click();
  }

  it('does not call a build passed when one of its steps has failed', () =>
    waitFor(
      async () => (await workbench.command('Tasks: Run Task'), workbench.pick('all')),
      0,
      '“lint” failed with exit code 2.',
    ));

  it('counts an npm script from its view', () =>
    waitFor(
      async () => {
        await workbench.command('Explorer: Focus on NPM Scripts View');
        const script = workbench.page.locator('.sidebar .monaco-list-row', { hasText: 'slow' });
        await script.hover();
        await script.getByRole('button', { name: 'Run' }).click();
      },
      0,
      '“slow” passed.',
    ));

  async function typeCommand() {
    await workbench.command('Terminal: Create New Terminal');
    await workbench.page
      .locator('.terminal-wrapper.active .terminal-command-decoration')
      .first()
      .waitFor({ state: 'attached' });
    await workbench.page.keyboard.type('node wait.cjs\n');
  }

  it('counts a command that is typed in a terminal', () =>
    waitFor(typeCommand, 1, '“node wait.cjs” failed with exit code 1.'));

  it('keeps results that come while no board is in sight, and dismisses them on both boards', async () => {
    await workbench.command('View: Show Explorer');
    for (const [start, exitCode] of [
      [startTask, 4],
      [typeCommand, 0],
    ]) {
      await start();
      await eventually(offered, ['Play while you wait']);
      await endTask(exitCode);
      await eventually(offered, ['Minesweeper']);
    }
    await board.press('Enter');
    const sidebar = await Board.open(editor, workbench, 'sidebar');
    board = await Board.open(editor, workbench);
    const results = '“node wait.cjs” passed.\n“compile” failed with exit code 4.';
    await eventually(notice, results);
    await sidebar.expectText('#task', results);
    await board.button('Dismiss').click();
    await sidebar.expectText('#task', '');
    await workbench.command('View: Close Editor');
  });

  it('lets an offer be dismissed', async () => {
    await workbench.command('View: Show Explorer');
    await typeCommand();
    await eventually(offered, ['Play while you wait']);
    await workbench.page.locator('.statusbar-item[id="minesweeper.minesweeper.dismiss"]').click();
    await eventually(offered, ['Minesweeper']);
    await endTask(0);
  });
});

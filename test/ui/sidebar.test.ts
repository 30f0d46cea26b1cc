import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Board, eventually } from '../support/board';
import { sharedEditor, until, type Editor, type Workbench } from '../support/editor';
import { savedGames } from '../support/saves';

describe('sidebar', () => {
  let editor: Editor;
  let workbench: Workbench;
  let board: Board;

  const code = () => workbench.page.locator('.editor-instance .view-lines');

  before(async () => {
    editor = await sharedEditor();
    await editor.reset();
    fs.writeFileSync(path.join(editor.workspaceDir, 'notes.txt'), '');
    workbench = await editor.openWindow();
    await workbench.page.locator('.explorer-item', { hasText: 'notes.txt' }).dblclick();
    await until(() => workbench.codeHasFocus(), 'the text editor');
  });

  it('opens a Beginner board that has the keys at once', async () => {
    board = await Board.open(editor, workbench, 'sidebar');
    assert.deepEqual([await board.size(), await board.minesLeft()], [[9, 9], 10]);
    await board.press('Space');
    await board.expectState([4, 4], '0');
  });

  it('makes a letter and no flag when f is typed in an editor', async () => {
    await board.walkTo((await board.mines())[0]);
    await code().click();
    await board.press('f');
    await eventually(() => code().innerText(), 'f');
    await board.press('ControlOrMeta+s');
    await board.settle();
    assert.deepEqual(await board.cellsIn('flag'), []);
  });

  it('pauses and returns to the code on Escape, and resumes on Quick Game', async () => {
    board = await Board.open(editor, workbench, 'sidebar');
    await board.press('Escape');
    await until(() => workbench.codeHasFocus(), 'the text editor to get the focus', 10_000);
    await board.expectStatus('paused');
    board = await Board.open(editor, workbench, 'sidebar');
    await board.expectStatus('playing');
  });

  it('gets the keys back after a prompt', async () => {
    const [x, y] = (await board.mines())[0];
    await workbench.command('Minesweeper: Go to Cell…');
    await workbench.input(`${y + 1} ${x + 1}`);
    await board.expectFocus();
    await board.press('f');
    await board.expectState([x, y], 'flag');
    await board.press('g');
    await workbench.page.locator('.quick-input-widget').waitFor();
    await board.press('Escape');
    await board.expectFocus();
    assert.equal(await board.status(), 'playing');
  });

  it('keeps the board and the cursor, and stops the clock, while collapsed', async () => {
    await board.walkTo([7, 1]);
    const states = await board.states();
    const icon = workbench.page.locator('.activitybar .action-label[aria-label^="Minesweeper"]');
    await icon.click();
    await workbench.page.locator('.part.sidebar').waitFor({ state: 'hidden' });
    const saved = () => savedGames(editor, 'sidebar')[0].events.at(-1);
    const { ms } = await until(() => saved()?.kind === 'leave' && saved(), 'the automatic pause');
    await workbench.page.waitForTimeout(3000);
    const shownAt = performance.now();
    await icon.click();
    board = await Board.find(editor, workbench, 'sidebar');
    await eventually(() => board.states(), states);
    assert.ok((await board.clock()) * 1000 <= ms + performance.now() - shownAt);
    assert.deepEqual(await board.cursor(), [7, 1]);
  });

  it('keeps the keys after More…, whether it is dismissed, acts or fails', async () => {
    await workbench.page.evaluate(() => navigator.clipboard.writeText('no board'));
    for (const choice of [undefined, 'Zoom to Fit', 'Play the Board on the Clipboard']) {
      await board.press('m');
      await workbench.page.locator('.quick-input-list .monaco-list-row:visible').first().waitFor();
      await (choice ? workbench.pick(choice) : board.press('Escape'));
      await board.expectFocus();
    }
    await until(async () => /no board code/.test((await workbench.notifications()).join()), 'the message');
    await workbench.command('Notifications: Clear All Notifications');
  });

  it('keeps its game when the view is moved', async () => {
    const states = await board.states();
    await workbench.command('View: Move View');
    await workbench.pick('Minesweeper');
    await workbench.pick('New Panel Entry');
    await workbench.page.locator('.part.panel').waitFor();
    board = await Board.open(editor, workbench, 'sidebar');
    await eventually(() => board.states(), states);
  });

  it('moves its game to the panel', async () => {
    const states = await board.states();
    await board.button('More…').click();
    await workbench.pick('Move to the Editor Panel');
    const panel = await Board.find(editor, workbench, 'panel');
    await eventually(() => panel.states(), states);
    await panel.expectFocus();
    await board.expectStatus('ready');
    const mine = (await panel.mines()).at(-1);
    await panel.walkTo(mine);
    await panel.press('f');
    await panel.expectState(mine, 'flag');
    assert.deepEqual(await board.cellsIn('flag'), []);
  });
});
